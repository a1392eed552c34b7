import { remedyOf } from '../findings/remedy.ts';
import type { Finding, Report } from '../findings/finding.ts';
import { counted, printable } from '../text/quote.ts';
import { renderCauses } from './causes.ts';
import { renderDiagnostic } from './diagnostic.ts';
import { renderImportTrees } from './import-tree.ts';
import { type Paint, PLAIN } from './style.ts';
import { caveats, headline } from './summary.ts';

export interface TextOptions {
  /** Shows every finding and import, however many are alike. */
  readonly all?: boolean;
  readonly paint?: Paint;
}

/** So few findings are all shown. */
const FEW_FINDINGS = 20;
const FEW_CAUSES = 5;
const EXAMPLES_OF_FEW_CAUSES = 3;
const SHOWN_STALE = 12;

/** Examples of each cause, the imports, the causes and the summary. What matters most comes last, by the prompt. */
export function renderText(report: Report, { all = false, paint = PLAIN }: TextOptions = {}): string {
  const releases = new Map(report.documents.map(({ path, judgedBy }) => [path, judgedBy]));
  const render = (finding: Finding) => renderDiagnostic(finding, releases.get(finding.path), paint);
  const section = (heading: string, body: string) => (body ? [`${heading}:\n${body}`] : []);
  const list = (lines: readonly string[]) => lines.map((line) => `  ${printable(line)}\n`).join('');
  const stale = (report.stale ?? []).map(({ path, code, message }) => `${path}: ${code}: ${message}`);
  return [
    ...renderFindings(report.findings, all, render, paint),
    ...section('Stale baseline entries', list(all ? stale : stale.slice(0, SHOWN_STALE))),
    ...section('Skipped', list(all ? (report.skippedFiles ?? []) : [])),
    ...section('Imports', renderImportTrees(report.documents, all, paint)),
    ...section('Causes', renderCauses(report.causes, paint)),
    `${[paint('bold', headline(report)), ...caveats(report), ...nextSteps(report)].join('\n')}\n`,
  ].join('\n');
}

function nextSteps({ findings, causes: [first] }: Report): string[] {
  const needs = findings.flatMap((finding) => remedyOf(finding) ?? []).map((remedy) => remedy.needs);
  const safe = needs.filter(({ length }) => length === 0).length;
  const options = new Set(needs.flat());
  const flags = [options.has('unsafe') && '--unsafe', options.has('ns') && '--ns URI'].filter(Boolean).join(' ');
  return [
    safe > 0 && `${safe} can be mended by: oscal-validate fix PATH --write`,
    flags &&
      `${safe > 0 ? `${needs.length - safe} more` : needs.length} may be mended by: oscal-validate fix PATH ${flags}`,
    first && `For details: oscal-validate rule ${first.code}`,
  ].filter((line): line is string => Boolean(line));
}

/** Shows the first findings of each cause, and counts the rest. */
export function renderFindings(
  findings: readonly Finding[],
  all: boolean,
  render: (finding: Finding) => string,
  paint: Paint,
): string[] {
  if (all || findings.length <= FEW_FINDINGS) return findings.map(render);
  const totals = new Map<string, number>();
  for (const { cause } of findings) totals.set(cause, (totals.get(cause) ?? 0) + 1);
  const examples = totals.size <= FEW_CAUSES ? EXAMPLES_OF_FEW_CAUSES : 1;
  const seen = new Map<string, number>();
  return findings.flatMap((finding) => {
    const { cause } = finding;
    const count = (seen.get(cause) ?? 0) + 1;
    if (count > examples) return [];
    seen.set(cause, count);
    const rest = count === examples ? (totals.get(cause) ?? 0) - count : 0;
    const more = `… and ${counted(rest, 'more finding')} with this cause (${cause}); --all shows them`;
    return `${render(finding)}${rest > 0 ? `${paint('dim', more)}\n` : ''}`;
  });
}
