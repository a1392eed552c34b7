import type { Finding } from '../../findings/finding.ts';
import { renderDiagnostic } from '../../report/diagnostic.ts';
import { renderFindingList, renderSilenced, renderTrial, some } from '../../report/patch.ts';
import { PLAIN } from '../../report/style.ts';
import type { TextOptions } from '../../report/text.ts';
import { counted, listed, printable, shortened } from '../../text/quote.ts';
import type { AskResult } from '../../ai/commands/ask.ts';
import type { ExplainResult, Explanation } from '../../ai/commands/explain.ts';
import type { CheckedPatch, Draft, RepairResult } from '../../ai/commands/repair.ts';
import type { Validation } from '../../ai/commands/subject.ts';
import type { WalkthroughGroup, WalkthroughResult } from '../../ai/commands/walkthrough.ts';
import { departureOf } from '../../ai/departure.ts';
import { NO_FINDINGS, paragraphs, renderAnswer, renderClosing, renderSelection } from './render-answer.ts';

function renderFinding(
  { finding, departure }: Explanation,
  { document }: Validation,
  { paint = PLAIN }: TextOptions,
): string {
  return renderDiagnostic(finding, document.judgedBy, paint) + (departure ?? '');
}

export function renderExplain(result: ExplainResult, options: TextOptions): string {
  return paragraphs([
    ...result.explanations.flatMap((each) => [
      renderFinding(each, result, options),
      renderAnswer(each, options.paint ?? PLAIN),
    ]),
    renderSelection(result.selection, result),
    renderSilenced(result.silenced) + renderClosing(result),
  ]);
}

export function renderAsk(result: AskResult, { paint = PLAIN }: TextOptions): string {
  return paragraphs([renderAnswer(result, paint), renderSilenced(result.silenced) + renderClosing(result)]);
}

export function renderWalkthrough(result: WalkthroughResult, options: TextOptions): string {
  const { paint = PLAIN } = options;
  const { groups, findings } = result;
  if (groups.length === 0) return paragraphs([NO_FINDINGS, renderSilenced(result.silenced)]);
  const byLabel = new Map(findings.map((finding) => [finding.label, finding]));
  const omitted = new Set(result.omitted);
  const list = (group: WalkthroughGroup, isOmitted: boolean) => {
    const members = group.findings.flatMap(
      (label): Finding | [] => (omitted.has(label) === isOmitted && byLabel.get(label)) || [],
    );
    const heading = `${paint('bold', `${group.label} ${group.title}`)} (${counted(members.length, 'finding')})`;
    const notes = [group.why, ...new Set(members.flatMap((finding) => departureOf(finding) ?? []))];
    const lines = renderFindingList(heading, members, options);
    return (
      lines &&
      lines + notes.map((note, at) => `  ${paint('dim', at > 0 ? `For some of these: ${note}` : note)}\n`).join('')
    );
  };
  const section = (heading: string, isOmitted: boolean) => {
    const lists = groups.map((group) => list(group, isOmitted));
    return lists.some(Boolean) && paragraphs([paint('bold', heading), ...lists]);
  };
  return paragraphs([
    renderAnswer(result, paint),
    section("The validator's findings, in fix order", false),
    section('Not covered by the narrative', true),
    renderSilenced(result.silenced) + renderClosing(result),
  ]);
}

/** `out` is the copy that was asked for, written or not. */
export function renderRepair(result: RepairResult, out: string | undefined, options: TextOptions): string {
  const { paint = PLAIN } = options;
  const { drafts, combined } = result;
  const conflicts = combined?.conflicts ?? [];
  const isJoined = drafts.filter(({ outcome }) => outcome === 'resolved').length > 1;
  const written = combined
    ? `Wrote ${printable(out ?? '')} with the clean drafts only.`
    : 'No draft is clean, so nothing was written.';
  return paragraphs([
    ...drafts.flatMap((draft) => [
      renderFinding(draft, result, options),
      (draft.outcome === 'resolved' || draft.refused) && renderAnswer(draft, paint),
      hasPatch(draft) && renderPatch(draft, options),
      paint(draft.outcome === 'resolved' ? 'green' : 'red', verdictOn(draft)),
    ]),
    combined &&
      isJoined &&
      `${paint('bold', 'The clean drafts, validated together')}\n${renderPatch(combined, options)}`,
    conflicts.length > 0 &&
      `Left out, since they conflict with other drafts: ${listed(conflicts, 'and')}. Run repair again on the copy.`,
    renderSelection(result.selection, result),
    out !== undefined && written,
    combined &&
      `This is a draft: read it before you use it. ${printable(result.document.path)} is unchanged${out === undefined ? '; --out writes a copy' : ''}.`,
    renderSilenced(result.silenced) + renderClosing(result),
  ]);
}

function hasPatch(draft: Draft): draft is Draft & CheckedPatch {
  return draft.patch !== undefined;
}

function renderPatch(checked: CheckedPatch, options: TextOptions): string {
  const lines = checked.placeholders.map(
    ({ location, value }) => `  ${printable(`${shortened(location, 200)}: ${shortened(JSON.stringify(value), 120)}`)}`,
  );
  return paragraphs([
    renderTrial(checked, options),
    lines.length > 0 && `Placeholders that only the author can fill or confirm:\n${some(lines, options.all)}`,
  ]);
}

function verdictOn({ finding: { label }, outcome, reason, tries, resolved }: Draft): string {
  const draft = `The ${tries > 1 ? 'second try' : 'draft'} for ${label}`;
  if (outcome === 'resolved') return `${draft} resolves it, and introduces nothing.`;
  if (outcome === 'refused') return `${draft} was refused whole: ${reason}.`;
  if (outcome === 'unusable') return `There is no usable draft for ${label}: ${reason}.`;
  return `${draft} failed: ${resolved?.some((each) => each.label === label) ? 'it introduces findings' : 'the finding is still there'}.`;
}
