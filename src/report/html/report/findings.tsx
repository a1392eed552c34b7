import { SEVERITIES } from '../../../findings/finding.ts';
import { fileName } from '../../../imports/paths.ts';
import { compareText } from '../../../text/quote.ts';
import { type FixGroup, groupInFixOrder } from '../../fix-order.ts';
import { headline } from '../../summary.ts';
import { folderOf } from '../parts.tsx';
import { SEVERITY_NAMES } from '../words.ts';
import { Count } from './count.tsx';
import type { Digest } from './digest.ts';
import { commonFolder } from './documents.tsx';
import { FindingCard } from './finding-card.tsx';

/** The browser lays a batch out only when it nears the screen, which keeps a long page quick with or without script. */
const BATCH_SIZE = 25;
const FINDINGS = { one: 'finding', many: 'findings' };

function Filters({ digest: { report, fileNumbers } }: { readonly digest: Digest }) {
  const codes = [...new Set(report.findings.map(({ code }) => code))].sort(compareText);
  const paths = [...fileNumbers.keys()];
  const root = commonFolder(paths);
  return (
    <form id="filters" class="panel" role="search" aria-label="Filter the findings" autocomplete="off" hidden>
      <div class="fields">
        <div>
          <label for="text">Search</label>
          <input type="search" id="text" placeholder="Message, source or path" />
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

function Group({ group, digest }: { readonly group: FixGroup; readonly digest: Digest }) {
  const { label, title, why, findings } = group;
  const isLong = digest.report.findings.length > BATCH_SIZE * 4;
  const batches = Array.from({ length: Math.ceil(findings.length / BATCH_SIZE) }, (_, at) =>
    findings.slice(at * BATCH_SIZE, (at + 1) * BATCH_SIZE),
  );
  return (
    <section id={label} class="group">
      <h3>
        {title} <Count class="small" of={label} value={findings.length} noun={FINDINGS} />
      </h3>
      <p class="muted">{why}</p>
      {batches.map((batch) => (
        <div class={isLong && batch.length === BATCH_SIZE ? 'batch deferred' : 'batch'}>
          {batch.map((finding) => (
            <FindingCard finding={finding} digest={digest} />
          ))}
        </div>
      ))}
    </section>
  );
}

export function Findings({ digest }: { readonly digest: Digest }) {
  return (
    <section aria-labelledby="findings" class="findings">
      <h2 id="findings" tabindex={-1}>
        <span class="unfiltered-only">
          Findings <small>in the order to mend them</small>
        </span>
        <span class="filtered-only" data-describes-filters />
      </h2>
      <p class="filtered-only muted">
        This is part of an OSCAL validation report. The whole: {headline(digest.report)}
      </p>
      <Filters digest={digest} />
      <p id="notice" class="notice" role="alert" hidden />
      <div id="no-match" class="panel empty" hidden>
        <p>No finding matches these filters.</p>
        <button data-clears>Show all findings</button>
      </div>
      {groupInFixOrder(digest.report.findings).map((group) => (
        <Group group={group} digest={digest} />
      ))}
    </section>
  );
}
