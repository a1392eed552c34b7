import type { VNode } from 'preact';
import { findingsByCause } from '../../../findings/causes.ts';
import { SEVERITIES } from '../../../findings/finding.ts';
import { isFatal } from '../../../findings/report.ts';
import { fileName } from '../../../imports/paths.ts';
import { compareText } from '../../../text/quote.ts';
import { headline } from '../../summary.ts';
import { folderOf, Sentence } from '../parts.tsx';
import { renderedNow } from '../to-html.ts';
import { SEVERITY_NAMES } from '../words.ts';
import { CauseCounts, FixButton } from './causes.tsx';
import type { PreparedReport } from './prepare.ts';
import { commonFolder } from './documents.tsx';
import { FindingCard } from './finding-card.tsx';
import { verdictOf } from './verdict.tsx';

/** The browser lays a batch out only when it nears the screen, which keeps a long page quick with or without script. */
const BATCH_SIZE = 25;

function Filters({ prepared: { report, fileNumbers } }: { readonly prepared: PreparedReport }) {
  const codes = [...new Set(report.findings.map(({ code }) => code))].sort(compareText);
  const paths = [...fileNumbers.keys()];
  const root = commonFolder(paths);
  return (
    <form id="filters" class="panel" role="search" aria-label="Filter the findings" autocomplete="off" hidden>
      <div class="fields">
        <div>
          <label for="text">Search</label>
          <input type="search" id="text" placeholder="Any words" />
        </div>
        <div>
          <label for="file">File</label>
          <select id="file">
            <option value="">All files</option>
            {paths.map((path) => (
              <option value={path} data-number={fileNumbers.get(path)}>
                {fileName(path)}
                {folderOf(path) !== root && ` (${folderOf(path).slice(root.length, -1)})`}
              </option>
            ))}
          </select>
        </div>
        <div>
          <label for="cause">Cause</label>
          <select id="cause">
            <option value="">All causes</option>
            {report.causes.map(({ id, summary }) => (
              <option value={id}>
                {id}: {summary.replaceAll('`', '')}
              </option>
            ))}
          </select>
        </div>
        <div>
          <label for="code">Code</label>
          <select id="code">
            <option value="">All codes</option>
            {codes.map((code) => (
              <option>{code}</option>
            ))}
          </select>
        </div>
      </div>
      <div class="switches">
        <fieldset>
          <legend>Severity</legend>
          {SEVERITIES.filter((severity) => report.summary[severity] > 0).map((severity) => (
            <label class={severity}>
              <input type="checkbox" name="severity" value={severity} checked /> {SEVERITY_NAMES[severity].many}
            </label>
          ))}
        </fieldset>
        <p id="shown" role="status" />
        <button type="button" data-clears>
          Clear filters
        </button>
      </div>
    </form>
  );
}

/** Each cause's heading, then its cards. Files that could not be read come first, as they may hide anything. */
function headingsAndCards(prepared: PreparedReport): VNode[] {
  const { causes, findings } = prepared.report;
  const byCause = findingsByCause(findings);
  return causes
    .toSorted((a, b) => Number(isFatal(b)) - Number(isFatal(a)))
    .flatMap((cause) => [
      <div id={cause.id} class="cause-heading">
        <h3>
          <Sentence text={cause.summary} />
        </h3>
        <p class="counts">
          <span>Cause {cause.id}</span> <CauseCounts cause={cause} />
          <FixButton cause={cause} prepared={prepared} />
        </p>
      </div>,
      ...(byCause.get(cause.id) ?? []).map((finding) => <FindingCard finding={finding} prepared={prepared} />),
    ]);
}

function Batches({ items }: { readonly items: readonly VNode[] }) {
  return Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, at) => {
    const batch = items.slice(at * BATCH_SIZE, (at + 1) * BATCH_SIZE);
    return (
      <div
        class={at > 0 && batch.length === BATCH_SIZE ? 'batch deferred' : 'batch'}
        dangerouslySetInnerHTML={renderedNow(<>{batch}</>)}
      />
    );
  });
}

export function Findings({ prepared }: { readonly prepared: PreparedReport }) {
  return (
    <section aria-labelledby="findings" class="findings">
      <h2 id="findings" tabindex={-1}>
        <span class="unfiltered-only">
          Findings <small>by cause, in the order to mend them</small>
        </span>
        <span class="filtered-only" data-describes-filters />
      </h2>
      <p class="filtered-only muted">
        Part of an OSCAL validation report. {verdictOf(prepared)}. {headline(prepared.report)}
      </p>
      <Filters prepared={prepared} />
      <p id="notice" class="notice" role="alert" hidden />
      <div id="no-match" class="panel empty" hidden>
        <p>No finding matches these filters.</p>
        <button data-clears>Show all findings</button>
      </div>
      <Batches items={headingsAndCards(prepared)} />
    </section>
  );
}
