import { type DocumentReport, type Finding, type Report, SEVERITIES, type Severity } from '../../findings/finding.ts';
import { isFatal, summarize } from '../../findings/report.ts';
import { counted, shortened } from '../../text/quote.ts';
import type { FixGroup } from '../fix-order.ts';
import { caveats, headline } from '../summary.ts';
import { type Markup, markup, prose, SEVERITY_NAMES, table } from './markup.ts';

const MAX_UNFOLDED_ROWS = 12;

const MEANINGS: Readonly<Record<Severity, string>> = {
  ERROR: 'Breaks a stated rule',
  WARNING: 'Deserves a look',
  INFO: 'Worth knowing; no defect',
  UNVERIFIABLE: 'Not checked; not a pass',
};

export function summarySection(report: Report, groups: readonly FixGroup[]): Markup {
  const tiles = SEVERITIES.map((severity) => {
    const count = report.summary[severity];
    return markup`<li class="panel${count > 0 && ` ${severity}`}"><b>${count}</b> <span>${SEVERITY_NAMES[severity][count === 1 ? 'one' : 'many']}</span> <small>${MEANINGS[severity]}</small></li>`;
  });
  const notes = caveats(report).map((caveat) => markup`<li>${caveat}</li>`);
  const steps = groups.map(
    ({ label, title, findings }, at) =>
      markup`<li><a href="#${label}"><span class="step">${at + 1}</span> ${title} <small>${findings.length}</small></a></li>`,
  );
  return markup`<p class="eyebrow">OSCAL validation report</p>
<h1>${headline(report)}</h1>
${notes.length > 0 && markup`<ul class="caveats">${notes}</ul>`}
<ul class="tiles">${tiles}</ul>
${steps.length > 0 && markup`<nav aria-labelledby="order"><p id="order" class="eyebrow">Mend in this order</p><ol>${steps}</ol></nav>`}`;
}

function documentRow(document: DocumentReport, findings: readonly Finding[]): Markup {
  const { path, model, format, declaredVersion, judgedBy } = document;
  const counts = summarize(findings);
  const cells = SEVERITIES.map((severity) =>
    counts[severity] > 0
      ? markup`<td class="count"><b class="${severity}">${counts[severity]}</b></td>`
      : markup`<td class="count">${findings.some(isFatal) ? '–' : 0}</td>`,
  );
  const declared =
    judgedBy && declaredVersion !== judgedBy && ` (declares ${shortened(declaredVersion ?? 'none', 40)})`;
  const kind = model ? `${model}, ${format?.toUpperCase()}` : markup`<b class="ERROR">not checked</b>`;
  return markup`<tr><th scope="row" class="path">${path}</th><td>${kind}</td><td>${judgedBy}${declared}</td>${cells}</tr>\n`;
}

export function documentsSection({ documents, findings, stale = [] }: Report): Markup {
  const findingsIn = new Map<string, Finding[]>(documents.map(({ path }) => [path, []]));
  for (const finding of findings) findingsIn.get(finding.path)?.push(finding);
  const rows = documents.map((document) => documentRow(document, findingsIn.get(document.path) ?? []));
  const headings = ['File', 'Model', 'Judged by OSCAL', ...SEVERITIES.map((severity) => SEVERITY_NAMES[severity].many)];
  const staleRows = stale.map(
    ({ path, code, message }) =>
      markup`<tr><td class="path">${path}</td><td>${code}</td><td>${prose(message)}</td></tr>\n`,
  );
  return markup`<section aria-labelledby="documents"><h2 id="documents">Documents</h2>
<div class="documents">${table(counted(rows.length, 'file'), rows.length <= MAX_UNFOLDED_ROWS, headings, rows)}</div>
${staleRows.length > 0 && table('Stale baseline entries', false, ['File', 'Code', 'Message'], staleRows)}</section>`;
}
