import type { StaleEntry } from '../../../findings/finding.ts';
import { Sentence, Table } from '../parts.tsx';
import { Causes } from './causes.tsx';
import type { PreparedReport } from './prepare.ts';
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
export function ReportView({ prepared }: { readonly prepared: PreparedReport }) {
  const { findings, stale = [], skippedFiles = [] } = prepared.report;
  return (
    <div class="report">
      <div class="overview">
        <Verdict prepared={prepared} />
        <p class="notice filtered-only">
          <span>
            The counts follow the filters. <span data-describes-filters />
          </span>
          <button data-clears>Show everything</button>
        </p>
        <div class="columns">
          <Documents prepared={prepared} />
          {findings.length > 0 && <Causes prepared={prepared} />}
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
        <Imports prepared={prepared} />
      </div>
      {findings.length > 0 && <Findings prepared={prepared} />}
      {findings.length > 0 && <Rules prepared={prepared} />}
    </div>
  );
}
