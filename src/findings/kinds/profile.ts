// What keeps a profile from being resolved as it is written.
import { MAX_REPEATS } from '../../profile/repeats.ts';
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
  /** `successors` is set where the control is withdrawn. */
  | (Named & { readonly kind: 'profile-item-not-selected'; readonly successors?: readonly string[] })
  /** `control` is not selected, but one inside it is. */
  | (Named & { readonly kind: 'profile-item-of-ancestor'; readonly control: string })
  /** `pattern` fits the group's controls. */
  | { readonly kind: 'profile-names-group'; readonly id: string; readonly pattern?: string }
  /** `href` is the import that brings the second copies. Without it, `merge/custom` inserts them twice. */
  | { readonly kind: 'profile-controls-clash'; readonly ids: readonly string[]; readonly href?: string }
  | { readonly kind: 'profile-too-large' }
  | (Named & { readonly kind: 'profile-item-absent'; readonly meant?: string; readonly edition?: Edition });

const placeOf = ({ importPath }: Named, otherwise: string) =>
  importPath === undefined ? otherwise : quote(importPath, 200);
const idsOf = (all: readonly Named[]) =>
  quotedList(
    distinct(all, ({ id }) => id),
    'and',
    1,
  );

const KEEP_ONE_COPY =
  'select each control once, or keep the first copy by adding `combine` with the method `use-first` to a `merge` that has `as-is`, `flat` or `custom`';
const TOO_LARGE = `the profile was not resolved, since it repeats controls more than ${MAX_REPEATS} times`;

function helpForWithdrawn({ item }: Named, successors: readonly string[]): string {
  const withdrawn = `${item === 'control' ? 'it' : 'its control'} is withdrawn`;
  if (successors.length === 0) return `${withdrawn} and has no successor, so this entry is no longer needed`;
  return `${withdrawn}: use ${quotedList(successors, 'and')}, which took its place`;
}

export const PROFILE_WORDINGS: Wordings<ProfileData> = {
  'profile-controls-clash': {
    explain({ ids, href }) {
      const controls = `${ids.length === 1 ? 'control' : 'the controls'} ${quotedList(ids, 'and', 3)}`;
      const source = href === undefined ? 'this structure inserts' : `the import ${quote(href, 200)} brings`;
      return {
        message: `${source} ${controls} a second time, which makes the resolved catalog invalid`,
        help: KEEP_ONE_COPY,
      };
    },
    causeSummary: () => 'a profile takes the same controls more than once',
  },
  'profile-too-large': {
    explain: () => ({ message: TOO_LARGE, help: KEEP_ONE_COPY }),
    causeSummary: () => TOO_LARGE,
  },
  'profile-names-group': {
    explain: ({ id, pattern }) => ({
      message: `${quote(id)} is a group, not a control`,
      help: `name the group's controls one by one${pattern ? `, or select them with the \`matching\` pattern ${quote(pattern)}` : ''}`,
    }),
    causeSummary: () => 'a profile names a group where a control belongs',
    causeRemedy: () => "name each group's controls",
  },
  'profile-item-of-ancestor': {
    explain: (data) => ({
      message: `${data.item === 'parameter' ? `parameter ${quote(data.id)} belongs to ` : ''}control ${quote(data.control)}${data.item === 'parameter' ? ', which' : ''} is not selected by ${placeOf(data, 'this profile')}, though a control inside it is`,
      help: `select ${quote(data.control)} too: tools differ on whether a control brings its ancestors`,
    }),
    causeSummary: () => 'a profile relies on a control bringing its ancestors',
    causeRemedy: () => 'select those ancestors too',
  },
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
      help: data.successors
        ? helpForWithdrawn(data, data.successors)
        : `${data.item === 'control' ? 'select it' : 'select its control'}, or remove this entry`,
    }),
    causeKey: ({ item, importPath, successors }) => [item, importPath, successors === undefined],
    causeSummary: (data, all) => `${placeOf(data, 'a profile')} does not select the ${data.item} ${idsOf(all)}`,
    causeRemedy: ({ successors }, all) =>
      successors && all.length > 1 ? 'these are withdrawn: use the controls that took their place' : undefined,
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
