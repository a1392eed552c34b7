import type { CheckedPatch, DraftPatch, RepairResult } from '../../ai/commands/repair.ts';
import { renderTrial, some } from '../../report/patch.ts';
import { PLAIN, type Style } from '../../report/style.ts';
import type { TextOptions } from '../../report/text.ts';
import { listed, printable, shortened } from '../../text/quote.ts';
import { paragraphs, renderAnswer } from './render-answer.ts';
import { renderClosing, renderSelection } from './render-closing.ts';
import { renderFinding } from './render-results.ts';

const LONGEST_LOCATION = 200;
const LONGEST_VALUE = 120;
const COLOURS: Readonly<Partial<Record<DraftPatch['outcome'], Style>>> = {
  resolved: 'green',
  accepted: 'green',
  undecided: 'yellow',
};

/** `out` is the copy that was asked for, written or not. */
export function renderRepair(result: RepairResult, out: string | undefined, options: TextOptions): string {
  const { paint = PLAIN } = options;
  const { drafts, combined } = result;
  const labelsOf = (...outcomes: DraftPatch['outcome'][]) =>
    drafts.filter(({ outcome }) => outcomes.includes(outcome)).map(({ finding }) => finding.label);
  const conflicts = combined?.conflicts ?? [];
  const undecided = labelsOf('undecided');
  const taken = labelsOf('accepted').length > 0 ? 'clean and accepted drafts' : 'clean drafts';
  const written = combined
    ? `Wrote ${printable(out ?? '')} with the ${taken} only.`
    : 'No draft is clean or accepted, so nothing was written.';
  return paragraphs([
    ...drafts.flatMap((draft) => [
      renderFinding(draft, result, paint),
      (draft.text !== '' || draft.refused) && renderAnswer(draft, paint),
      hasPatch(draft) && renderPatch(draft, options),
      paint(COLOURS[draft.outcome] ?? 'red', verdictOn(draft)) + renderDecisions(draft, options),
    ]),
    combined &&
      labelsOf('resolved', 'accepted').length > 1 &&
      `${paint('bold', `The ${taken}, validated together`)}\n${renderPatch(combined, options)}`,
    conflicts.length > 0 &&
      `Left out, since they conflict with other drafts: ${listed(conflicts, 'and')}. Run repair again on the copy.`,
    renderSelection(result.selection, result),
    out !== undefined && written,
    undecided.length > 0 &&
      `To take a draft that awaits your decision, run the same command with ${undecided.map((label) => `--accept ${label}`).join(' ')}.`,
    combined &&
      `This is a draft: read it before you use it. ${printable(result.document.path)} is unchanged${out === undefined ? '; --out writes a copy' : ''}.`,
    renderClosing(result),
  ]);
}

function hasPatch(draft: DraftPatch): draft is DraftPatch & CheckedPatch {
  return draft.patch !== undefined;
}

function renderPatch(checked: CheckedPatch, options: TextOptions): string {
  const lines = checked.placeholders.map(({ location, value }) =>
    printable(`  ${shortened(location, LONGEST_LOCATION)}: ${shortened(JSON.stringify(value), LONGEST_VALUE)}`),
  );
  return paragraphs([
    renderTrial(checked, options),
    lines.length > 0 && `Placeholders that only the author can fill or confirm:\n${some(lines, options.all)}`,
  ]);
}

function renderDecisions({ decisions = [] }: DraftPatch, { all }: TextOptions): string {
  const lines = decisions.map(({ description, location }) =>
    printable(`  - ${description} (at ${shortened(location, LONGEST_LOCATION)})`),
  );
  return `\n${some(lines, all)}`;
}

function verdictOn({ finding: { label }, outcome, reason, tries }: DraftPatch): string {
  const draft = `The ${tries > 1 ? 'better of two drafts' : 'draft'} for ${label}`;
  switch (outcome) {
    case 'resolved':
      return `${draft} resolves it, and introduces nothing.`;
    case 'undecided':
      return `${draft} awaits your decision, since only you know whether this is right. It:`;
    case 'accepted':
      return `${draft} is accepted${tries === 0 ? ', as it was shown to you before' : ''}. It:`;
    case 'refused':
      return `${draft} was refused whole: ${reason}.`;
    case 'failed':
      return `${draft} failed: ${printable(reason ?? '')}.`;
    case 'unusable':
      return `There is no usable draft for ${label}: ${reason}.`;
  }
}
