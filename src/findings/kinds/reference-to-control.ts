// References to controls, parameters, statements and objectives.
import type { ControlItemKind } from '../../symbols/kinds.ts';
import { quote, quotedList, withArticle } from '../../text/quote.ts';
import { describeOtherEdition, type Edition, OTHER_EDITION_REMEDY } from '../edition.ts';
import { distinct, offering, type Wordings } from '../wording.ts';

interface Item {
  readonly id: string;
  /** What it should name. */
  readonly item: ControlItemKind;
}

export type ControlReferenceData =
  | (Item & {
      readonly kind: 'not-in-baseline';
      /** The path of the baseline. */
      readonly baseline: string;
      /** Set where so many of the document's ids are absent that it seems written for another edition than this. */
      readonly edition?: Edition;
      /** The id that it nearly is, or the top part of the control that it names. */
      readonly meant?: string;
      readonly isControl?: boolean;
      /** The control that is being answered, and its own items of this kind. */
      readonly control?: string;
      readonly candidates?: readonly string[];
    })
  /** The catalog has it, and the profile leaves it out. */
  | (Item & {
      readonly kind: 'not-selected';
      readonly baseline: string;
      /** The control to select. Absent where the profile has the control and removes the item. */
      readonly control?: string;
    })
  | (Item & { readonly kind: 'wrong-kind-of-part'; readonly partName: string })
  | (Item & { readonly kind: 'statement-of-other-control'; readonly control: string; readonly actualControl: string });

export const CONTROL_REFERENCE_WORDINGS: Wordings<ControlReferenceData> = {
  'not-in-baseline': {
    explain: ({ id, item, baseline, meant, isControl, control = '', candidates = [] }) => ({
      message: isControl
        ? `${quote(id)} is a control, not ${withArticle(item)}`
        : `${quote(id)} names no ${item} in ${quote(baseline, 200)}`,
      ...offering(
        meant,
        candidates.length > 0
          ? `control ${quote(control)} has ${quotedList(candidates, 'and')}`
          : `use the id of ${withArticle(item)} from that document`,
      ),
    }),
    causeKey: ({ item, baseline, edition, meant, isControl }) =>
      edition ? [baseline] : [baseline, item, meant === undefined, isControl],
    causeSummary({ item, baseline, edition, isControl }, all) {
      const ids = quotedList(
        distinct(all, ({ id }) => id),
        'and',
        1,
      );
      if (edition) return `${describeOtherEdition(edition)}, which lacks ${ids}`;
      return isControl
        ? `a control is named in place of ${withArticle(item)}: ${ids}`
        : `no ${item} ${ids} in ${quote(baseline, 200)}`;
    },
    causeRemedy: ({ item, edition }, all) =>
      edition
        ? OTHER_EDITION_REMEDY
        : all.length > 1
          ? `use the id of ${withArticle(item)} that the baseline has`
          : undefined,
  },
  'not-selected': {
    explain: ({ id, item, baseline, control }) => ({
      message: `${item} ${quote(id)} is in the catalog, but ${control === undefined ? 'removed' : 'not selected'} by this profile (${quote(baseline, 200)})`,
      help: `remove this entry, or ${control === undefined ? 'keep it' : `select ${quote(control)}`} in the profile`,
    }),
    causeKey: ({ baseline }) => [baseline],
    causeSummary: ({ baseline }, all) =>
      `${quote(baseline, 200)} leaves out ${quotedList(
        distinct(all, ({ id }) => id),
        'and',
        1,
      )}`,
    causeRemedy: (_, all) =>
      all.length > 1 ? 'select them in the profile, or import a baseline that has them' : undefined,
  },
  'wrong-kind-of-part': {
    explain: ({ id, item, partName }) => ({
      message: `${quote(id)} is ${withArticle(quote(partName))} part, not ${withArticle(item)}`,
      help: `use the id of ${withArticle(item)}`,
    }),
    causeKey: ({ item, partName }) => [item, partName],
    causeSummary: ({ item, partName }) =>
      `${withArticle(quote(partName))} part is named in place of ${withArticle(item)}`,
  },
  'statement-of-other-control': {
    explain: ({ id, control, actualControl }) => ({
      message: `${quote(id)} is a statement of control ${quote(actualControl)}, not of ${quote(control)}`,
      help: `move it under ${quote(actualControl)}, or correct the id`,
    }),
    causeSummary: () => 'a statement is answered under another control than its own',
    causeRemedy: () => 'move each under its own control, or correct its id',
  },
};
