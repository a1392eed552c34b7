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

export interface Withdrawal {
  readonly control: string;
  /** The ids of the controls or statements that took its place, which may be none. */
  readonly successors: readonly string[];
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
      /** Set where the control that is being answered is withdrawn. */
      readonly withdrawal?: Withdrawal;
    })
  /** The catalog has it, and the profile leaves it out. */
  | (Item & {
      readonly kind: 'not-selected';
      readonly baseline: string;
      /** The control to select. Absent where the profile has the control and removes the item. */
      readonly control?: string;
      /** Set where that control is withdrawn, so that selecting it would be wrong. */
      readonly withdrawal?: Withdrawal;
    })
  /** The profile selects a control inside this one. NIST's specification can be read as selecting this one too. */
  | (Item & { readonly kind: 'only-ancestor-of-selected'; readonly baseline: string; readonly control: string })
  | (Item & { readonly kind: 'wrong-kind-of-part'; readonly partName: string })
  | (Item & { readonly kind: 'statement-of-other-control'; readonly control: string; readonly actualControl: string });

type AbsentItem = ControlReferenceData & { readonly kind: 'not-in-baseline' };

function helpForWithdrawn({ control, successors }: Withdrawal): string {
  const withdrawn = `${quote(control)} is withdrawn`;
  return successors.length > 0
    ? `${withdrawn}: move what is said of it to ${quotedList(successors, 'and')}, which took its place`
    : `${withdrawn}, and nothing took its place: remove this entry, or import an edition that still has it`;
}

function helpForAbsent({ item, edition, withdrawal, control = '', candidates = [] }: AbsentItem): string {
  if (withdrawal) return helpForWithdrawn(withdrawal);
  // Another edition numbers things differently, so picking from its ids would put a response under the wrong one.
  if (edition) return `many of this document's ids are not there: ${OTHER_EDITION_REMEDY}`;
  return candidates.length > 0
    ? `control ${quote(control)} has ${quotedList(candidates, 'and')}`
    : `use the id of ${withArticle(item)} from that document`;
}

export const CONTROL_REFERENCE_WORDINGS: Wordings<ControlReferenceData> = {
  'not-in-baseline': {
    explain: (data) => ({
      message: data.isControl
        ? `${quote(data.id)} is a control, not ${withArticle(data.item)}`
        : `${quote(data.id)} names no ${data.item} in ${quote(data.baseline, 200)}`,
      ...offering(data.meant, helpForAbsent(data)),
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
    explain: ({ id, item, baseline, control, withdrawal }) => ({
      message: `${item} ${quote(id)} is in the catalog, but ${control === undefined ? 'removed' : 'not selected'} by this profile (${quote(baseline, 200)})`,
      help: withdrawal
        ? helpForWithdrawn(withdrawal)
        : `${control === undefined ? 'keep it' : `select ${quote(control)}`} in the profile if it applies; if it does not, remove this entry`,
    }),
    causeKey: ({ baseline, withdrawal }) => [baseline, withdrawal !== undefined],
    causeSummary: ({ baseline, withdrawal }, all) =>
      `${quote(baseline, 200)} leaves out ${withdrawal ? 'what is withdrawn: ' : ''}${quotedList(
        distinct(all, ({ id }) => id),
        'and',
        1,
      )}`,
    causeRemedy({ withdrawal }, all) {
      if (all.length === 1) return undefined;
      return withdrawal
        ? 'each finding says what took its place'
        : 'select them in the profile, or import a baseline that has them';
    },
  },
  'only-ancestor-of-selected': {
    explain: ({ id, item, baseline, control }) => ({
      message:
        item === 'control'
          ? `this profile (${quote(baseline, 200)}) selects a control inside ${quote(id)}, but not that control itself`
          : `${item} ${quote(id)} belongs to ${quote(control)}, of which this profile (${quote(baseline, 200)}) selects only a control inside`,
      help: `select ${quote(control)} in the profile, since tools differ on whether it comes with what it holds`,
    }),
    causeKey: ({ baseline }) => [baseline],
    causeSummary: ({ baseline }, all) =>
      `${quote(baseline, 200)} selects only what is inside ${quotedList(
        distinct(all, ({ control }) => control),
        'and',
        1,
      )}`,
    causeRemedy: (_, all) => (all.length > 1 ? 'select those controls in the profile too' : undefined),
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
