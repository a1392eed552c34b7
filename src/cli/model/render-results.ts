import type { AskResult } from '../../ai/commands/ask.ts';
import type { ExplainResult, Explanation } from '../../ai/commands/explain.ts';
import type { Validation } from '../../ai/commands/open-document.ts';
import type { WalkthroughGroup, WalkthroughResult } from '../../ai/commands/walkthrough.ts';
import { departureOf } from '../../ai/departure.ts';
import type { Finding } from '../../findings/finding.ts';
import { renderDiagnostic } from '../../report/diagnostic.ts';
import { renderFindingList } from '../../report/patch.ts';
import { type Paint, PLAIN } from '../../report/style.ts';
import type { TextOptions } from '../../report/text.ts';
import { counted } from '../../text/quote.ts';
import { paragraphs, renderAnswer } from './render-answer.ts';
import { NO_FINDINGS, renderClosing, renderSelection } from './render-closing.ts';

export function renderFinding({ finding, departure }: Explanation, { document }: Validation, paint: Paint): string {
  const diagnostic = renderDiagnostic(finding, document.judgedBy, paint);
  return `${paint('bold', 'The validator reports:')}\n${diagnostic}${departure ?? ''}`;
}

export function renderExplain(result: ExplainResult, { paint = PLAIN }: TextOptions): string {
  return paragraphs([
    ...result.explanations.flatMap((each) => [renderFinding(each, result, paint), renderAnswer(each, paint)]),
    renderSelection(result.selection, result),
    renderClosing(result),
  ]);
}

export function renderAsk(result: AskResult, { paint = PLAIN }: TextOptions): string {
  const { seeCommand } = result;
  return paragraphs([
    renderAnswer(result, paint),
    seeCommand &&
      `The model has no control's text. To read one from your own plan, profile or catalog, run:\n  ${seeCommand}`,
    renderClosing(result),
  ]);
}

export function renderWalkthrough(result: WalkthroughResult, options: TextOptions): string {
  const { paint = PLAIN } = options;
  const { groups, findings } = result;
  if (groups.length === 0) return paragraphs([NO_FINDINGS, renderClosing(result)]);
  const byLabel = new Map(findings.map((finding) => [finding.label, finding]));
  const omitted = new Set(result.omitted);
  const list = (group: WalkthroughGroup, isOmitted: boolean) => {
    const members = group.findings.flatMap(
      (label): Finding | [] => (omitted.has(label) === isOmitted && byLabel.get(label)) || [],
    );
    if (members.length === 0) return '';
    const extent = `cause ${group.cause}, ${counted(members.length, 'finding')}`;
    const departures = new Set(members.flatMap((finding) => departureOf(finding) ?? []));
    const notes = [`→ ${group.remedy}`, group.why, ...[...departures].map((note) => `For some of these: ${note}`)];
    return (
      renderFindingList(`${paint('bold', `${group.label} ${group.title}`)} (${extent})`, members, options) +
      notes.map((note) => `  ${paint('dim', note)}\n`).join('')
    );
  };
  const section = (heading: string, isOmitted: boolean) => {
    const lists = groups.map((group) => list(group, isOmitted));
    return lists.some(Boolean) && paragraphs([paint('bold', heading), ...lists]);
  };
  return paragraphs([
    renderAnswer(result, paint),
    section("The validator's findings, by cause", false),
    section('Not covered by the narrative', true),
    renderClosing(result),
  ]);
}
