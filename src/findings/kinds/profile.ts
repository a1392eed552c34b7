// What a profile selects, sets or alters that is not there.
import { quote, quotedList } from '../../text/quote.ts';
import { describeOtherEdition, type Edition, OTHER_EDITION_REMEDY } from '../edition.ts';
import { distinct, offering, type Wordings } from '../wording.ts';

interface Named {
  readonly id: string;
  readonly item: 'control' | 'parameter';
  /** The path of the import that it is selected from. Absent for a change, which may concern any import. */
  readonly importPath?: string;
}

export type ProfileData =
  | { readonly kind: 'profile-pattern-matches-nothing'; readonly pattern: string }
  | {
      readonly kind: 'profile-change-has-no-target';
      readonly id: string;
      readonly control: string;
      readonly meant?: string;
    }
  | (Named & { readonly kind: 'profile-item-not-selected' })
  | (Named & { readonly kind: 'profile-item-absent'; readonly meant?: string; readonly edition?: Edition });

const placeOf = ({ importPath }: Named, otherwise: string) =>
  importPath === undefined ? otherwise : quote(importPath, 200);
const idsOf = (all: readonly Named[]) =>
  quotedList(
    distinct(all, ({ id }) => id),
    'and',
    1,
  );

export const PROFILE_WORDINGS: Wordings<ProfileData> = {
  'profile-pattern-matches-nothing': {
    explain: ({ pattern }) => ({
      message: `the pattern ${quote(pattern)} matches no control`,
      help: 'a pattern must fit the whole id, with `*` and `?` as wildcards',
    }),
    causeSummary: () => "a profile's pattern matches no control",
  },
  'profile-change-has-no-target': {
    explain: ({ id, control, meant }) => ({
      message: `${quote(id)} names nothing in control ${quote(control)}, so this change has no effect`,
      ...offering(meant, "use the id of one of that control's parts or parameters"),
    }),
    causeSummary: () => "a profile's change names nothing in its control, so it has no effect",
    causeRemedy: () => "use the id of one of that control's parts or parameters",
  },
  'profile-item-not-selected': {
    explain: (data) => ({
      message: `${data.item} ${quote(data.id)} is in the catalog, but not selected by ${placeOf(data, 'this profile')}`,
      help: `${data.item === 'control' ? 'select it' : 'select its control'}, or remove this entry`,
    }),
    causeKey: ({ item, importPath }) => [item, importPath],
    causeSummary: (data, all) => `${placeOf(data, 'a profile')} does not select the ${data.item} ${idsOf(all)}`,
  },
  'profile-item-absent': {
    explain: (data) => ({
      message: `${quote(data.id)} names no ${data.item} in ${placeOf(data, 'what this profile imports')}`,
      ...offering(data.meant, 'correct the id, or remove this entry'),
    }),
    causeKey: ({ item, importPath, edition, meant }) =>
      edition ? [edition.path] : [item, importPath, meant === undefined],
    causeSummary: (data, all) =>
      data.edition
        ? `${describeOtherEdition(data.edition)}, which lacks ${idsOf(all)}`
        : `no ${data.item} ${idsOf(all)} in ${placeOf(data, 'what a profile imports')}`,
    causeRemedy: ({ edition }, all) =>
      edition ? OTHER_EDITION_REMEDY : all.length > 1 ? 'correct each id' : undefined,
  },
};
