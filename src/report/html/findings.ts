import { type Finding, type Position, type Report, type RuleCitation, SEVERITIES } from '../../findings/finding.ts';
import { compareText, counted } from '../../text/quote.ts';
import { placeOf } from '../diagnostic.ts';
import type { FixGroup } from '../fix-order.ts';
import { type Markup, markup, prose, SEVERITY_NAMES } from './markup.ts';

/** The browser lays a batch out only when it nears the screen, which keeps a long page quick with or without script. */
export const BATCH_SIZE = 25;

function source(position: Position, note?: string): Markup {
  const { line, excerpt } = position;
  const part = (from: number, to?: number) => excerpt?.text.slice(from, to).replaceAll('\t', ' ');
  const code =
    excerpt?.text &&
    markup`<pre data-line="${line}"><code>${part(0, excerpt.start)}<mark>${part(excerpt.start, excerpt.end)}</mark>${part(excerpt.end)}</code></pre>`;
  return markup`<div class="source${note !== undefined && ' related'}"><p>${placeOf(position)}${note && markup` <span>${prose(note)}</span>`}</p>${code}</div>`;
}

function citation({ id, url, source, errata }: RuleCitation): Markup {
  // The address of a constraints file is the user's text, so it never becomes a link.
  if (source === 'constraints') return markup`${id} (${url})`;
  const notes = [source === 'oscal-validate' && "this tool's own", errata && `with our erratum ${errata.join(', ')}`];
  return markup`<a href="${url}">${id}</a>${notes.map((note) => note && ` (${note})`)}`;
}

function card(finding: Finding, file: number | undefined): Markup {
  const { label, severity, code, message, help, location, related, rules, fix } = finding;
  const row = (term: string, value: Markup) => markup`<dt>${term} </dt><dd>${value} </dd>`;
  const facts = [
    row('Help', prose(help)),
    fix && row('Fix', markup`${prose(fix.description)} (<code>oscal-validate fix</code> drafts it)`),
    location && row('Path', markup`<span class="pointer">${location}</span>`),
    rules.length > 0 && row('Rule', markup`${rules.map((rule, at) => [at > 0 && ', ', citation(rule)])}`),
  ];
  return markup`<article id="${label}" class="${severity}" data-code="${code}" data-file="${file}">
<p class="tags"><a href="#${label}">${label}</a> <b>${SEVERITY_NAMES[severity].one}</b> ${code}</p>
<h4>${prose(message)}</h4>
${source(finding)}${related.map((other) => source(other, other.message))}
<dl>${facts}</dl></article>\n`;
}

function filters({ findings, summary }: Report, files: readonly string[]): Markup {
  const codes = [...new Set(findings.map(({ code }) => code))].sort(compareText);
  const severities = SEVERITIES.filter((severity) => summary[severity] > 0).map(
    (severity) =>
      markup`<label class="${severity}"><input type="checkbox" name="severity" value="${severity}" checked> ${SEVERITY_NAMES[severity].many}</label>`,
  );
  return markup`<form id="filters" class="panel" role="search" aria-label="Filter the findings" autocomplete="off" hidden>
<div class="fields">
<div><label for="text">Search</label><input type="search" id="text" placeholder="Message, source, path or rule"></div>
<div><label for="file">File</label><select id="file"><option value="">All files</option>${files.map((path, at) => markup`<option value="${at}">${path}</option>`)}</select></div>
<div><label for="code">Code</label><select id="code"><option value="">All codes</option>${codes.map((code) => markup`<option>${code}</option>`)}</select></div>
</div>
<div class="switches"><fieldset><legend>Severity</legend>${severities}</fieldset><p id="shown" role="status"></p><button type="reset">Clear filters</button></div>
</form>`;
}

export function findingsSection(report: Report, groups: readonly FixGroup[]): Markup {
  const files = [...new Set(report.findings.map(({ path }) => path))];
  const fileNumbers = new Map(files.map((path, at) => [path, at]));
  const sections = groups.map(({ label, title, why, findings }, at) => {
    const batches = Array.from({ length: Math.ceil(findings.length / BATCH_SIZE) }, (_, batch) => {
      const members = findings.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE);
      const isDeferred = report.findings.length > BATCH_SIZE * 8 && members.length === BATCH_SIZE;
      return markup`<div class="batch${isDeferred && ' deferred'}">${members.map((each) => card(each, fileNumbers.get(each.path)))}</div>`;
    });
    return markup`<section id="${label}" class="group">
<h3><span class="step">${at + 1}</span> ${title} <small>${counted(findings.length, 'finding')}</small></h3>
<p class="why">${why}</p>
${batches}</section>\n`;
  });
  return markup`<section aria-labelledby="findings"><h2 id="findings">Findings, in the order to mend them</h2>
${filters(report, files)}
${sections}</section>`;
}
