import { SEVERITIES } from '../../../findings/finding.ts';
import { fileName } from '../../../imports/paths.ts';
import { printable, shortened } from '../../../text/quote.ts';
import { writeAddress } from '../address.ts';
import { FoldedList, folderOf } from '../parts.tsx';
import { amount, figure, MODEL_TITLES, SEVERITY_NAMES } from '../words.ts';
import { Count } from './count.tsx';
import type { PreparedReport, ListedDocument } from './prepare.ts';

const ROWS_SHOWN = 6;

const OUTCOME_BADGES = {
  unchecked: { text: 'Not checked', tone: 'ERROR' },
  fails: { text: 'Fails', tone: 'ERROR' },
  incomplete: { text: 'Partly checked', tone: 'UNVERIFIABLE' },
  passes: { text: 'Passes', tone: 'good' },
} as const;

/** The folder that holds all the paths, with its last slash. */
export function commonFolder(paths: readonly string[]): string {
  let folder = folderOf(paths[0] ?? '');
  for (const path of paths) while (!path.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
  return folder;
}

function describe({ model, format, declaredVersion, judgedBy }: ListedDocument): string | undefined {
  if (!model) return undefined;
  const declared = declaredVersion === judgedBy ? '' : ` (declares ${shortened(declaredVersion ?? 'none', 40)})`;
  return `${MODEL_TITLES[model]} · ${format?.toUpperCase()} · OSCAL ${judgedBy}${declared}`;
}

interface RowProps {
  readonly document: ListedDocument;
  readonly number: number | undefined;
  readonly root: string;
}

function DocumentRow({ document, number, root }: RowProps) {
  const { path, counts, outcome, controls } = document;
  const severities = SEVERITIES.filter((severity) => counts[severity] > 0);
  const badge = OUTCOME_BADGES[outcome];
  return (
    <li data-row={`file ${number}`}>
      <p class="row-title">
        <a href={severities.length > 0 ? writeAddress({ file: printable(path) }) : undefined}>{fileName(path)}</a>{' '}
        <b class={`badge ${badge.tone}`}>{document.model ? badge.text : 'Not checked'}</b>
      </p>
      <p class="counts">
        {severities.map((severity) => (
          <>
            <Count
              class={severity}
              of={`file ${number} ${severity}`}
              value={counts[severity]}
              noun={SEVERITY_NAMES[severity]}
            />{' '}
          </>
        ))}
        <span>{describe(document)}</span>{' '}
        {controls && (
          <span>
            answers {figure(controls.answered)} of {amount(controls.total, 'control')}
          </span>
        )}
      </p>
      <p class="folder">{folderOf(path).slice(root.length)}</p>
    </li>
  );
}

export function Documents({ prepared }: { readonly prepared: PreparedReport }) {
  const root = commonFolder([...prepared.documents.keys()]);
  const rows = [...prepared.documents.values()].map((document) => (
    <DocumentRow document={document} number={prepared.fileNumbers.get(document.path)} root={root} />
  ));
  return (
    <section aria-labelledby="documents" class="documents">
      <div class="section-title">
        <h2 id="documents">Documents{rows.length > 1 && <small> worst first</small>}</h2>
        {rows.length > ROWS_SHOWN && (
          <input type="search" id="document-search" aria-label="Find a document" placeholder="Find a document" hidden />
        )}
      </div>
      <FoldedList rows={rows} shown={ROWS_SHOWN} />
      {root && (
        <p class="note">
          In the folder <span class="path">{root}</span>
        </p>
      )}
    </section>
  );
}
