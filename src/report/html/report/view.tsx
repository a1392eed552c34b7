import type { StaleEntry } from '../../../findings/finding.ts';
import { Sentence, Table } from '../parts.tsx';
import { Causes } from './causes.tsx';
import type { Digest } from './digest.ts';
import { Documents } from './documents.tsx';
import { Findings } from './findings.tsx';
import { Imports } from './imports.tsx';
import { Rules } from './rules.tsx';
import { Verdict } from './verdict.tsx';

function StaleEntries({ entries }: { readonly entries: readonly StaleEntry[] }) {
  const label = 'Baseline entries that match no finding any more';
  return (
    <details>
      <summary>{label}</summary>
      <Table label={label} headings={['File', 'Code', 'Message']}>
        {entries.map(({ path, code, message }) => (
          <tr>
            <td class="path">{path}</td>
            <td>{code}</td>
            <td>
              <Sentence text={message} />
            </td>
          </tr>
        ))}
      </Table>
    </details>
  );
}

/** The whole report. It is complete without a script, and ../browser/report.ts makes its filters work. */
export function ReportView({ digest }: { readonly digest: Digest }) {
  const { findings, stale = [], skippedFiles = [] } = digest.report;
  return (
    <div class="report">
      <div class="overview">
        <Verdict digest={digest} />
        <p class="notice filtered-only">
          <span>
            The counts follow the filters. <span data-describes-filters />
          </span>
          <button data-clears>Show everything</button>
        </p>
        <div class="columns">
          <Documents digest={digest} />
          {findings.length > 0 && <Causes digest={digest} />}
        </div>
        {skippedFiles.length > 0 && (
          <details>
            <summary>Skipped, as not OSCAL</summary>
            <ul class="path skipped">
              {skippedFiles.map((path) => (
                <li>{path}</li>
              ))}
            </ul>
          </details>
        )}
        {stale.length > 0 && <StaleEntries entries={stale} />}
        <Imports digest={digest} />
      </div>
      {findings.length > 0 && <Findings digest={digest} />}
      {findings.length > 0 && <Rules digest={digest} />}
    </div>
  );
}
