import { fileName, pathOfHref } from '../../../imports/paths.ts';
import { listed } from '../../../text/quote.ts';
import { FilePath, FoldedList, Table } from '../parts.tsx';
import { amount, figure, MODEL_TITLES } from '../words.ts';
import type { PreparedReport } from './prepare.ts';
import { type Box, cutToPicture, importNetwork, type Link } from './import-network.ts';
import { gapAnchor, ImportPicture, STATUS_NAMES } from './import-picture.tsx';

const BOXES_UNFOLDED = 12;
const GAPS_SHOWN = 4;
const IMPORTERS_NAMED = 3;

function adviceOn({ status, name, via }: Box, hasActions: boolean): string {
  const download = !hasActions && name.startsWith('https:') ? ' The fetch command can download it.' : '';
  const supply = hasActions ? 'add it here' : 'give it to --resolve';
  const file = fileName(pathOfHref(name));
  const model = listed(
    (via?.expects ?? []).map((each) => MODEL_TITLES[each]),
    'or',
  );
  switch (status) {
    case 'circular':
      return 'The imports lead back to this document. Point one of them elsewhere.';
    case 'guessed':
      return `Only its name agrees with the import ${via?.href}. Its title is “${via?.title ?? ''}”, version ${via?.version ?? 'not stated'}. If it is the right one, ${hasActions ? 'confirm it' : supply}.`;
    case 'ambiguous':
      return `Several files match it: ${listed(via?.candidates ?? [], 'and')}. Choose the right one, and ${supply}.`;
    case 'unusable':
      return 'This file is broken, or is the wrong kind of document. Mend it, or correct the import.';
    default:
      return file
        ? `Get a copy of the ${model} ${file}, in any format, and ${supply}.${download}`
        : 'This import leads to no file. Point it at one.';
  }
}

function GapRow({ box, prepared }: { readonly box: Box; readonly prepared: PreparedReport }) {
  const names = [...box.importers].map(({ name }) => fileName(name));
  const others = names.length - IMPORTERS_NAMED;
  const importers = others > 1 ? [...names.slice(0, IMPORTERS_NAMED), `${figure(others)} more`] : names;
  return (
    <li id={gapAnchor(box)}>
      <p class="row-title">
        <FilePath path={box.name} /> <b class="badge UNVERIFIABLE">{STATUS_NAMES[box.status]}</b>
      </p>
      <p>{adviceOn(box, prepared.hasActions)}</p>
      <p class="note">Imported by {listed(importers, 'and')}</p>
      {prepared.hasActions && box.status === 'guessed' && (
        <button data-action="confirm" data-subject={box.name}>
          It is the right file
        </button>
      )}{' '}
      {prepared.hasActions && box.status !== 'circular' && (
        <button data-action="supply" data-subject={box.via?.href}>
          Choose the file…
        </button>
      )}
    </li>
  );
}

function LinkRow({ from, to: { href, status, path, model, byName, title, version } }: Link) {
  return (
    <tr>
      <td class="path">{from}</td>
      <td class="path">{href}</td>
      <td class="path">
        {path}
        {(byName || status === 'guessed') && (
          <p class="note">
            Matched by name: {title ?? 'no title'}, version {version ?? 'not stated'}
          </p>
        )}
      </td>
      <td>{status === 'loaded' ? model && MODEL_TITLES[model] : <b class="UNVERIFIABLE">{STATUS_NAMES[status]}</b>}</td>
    </tr>
  );
}

/** Nothing, where no document imports another. */
export function Imports({ prepared }: { readonly prepared: PreparedReport }) {
  const { boxes, links } = importNetwork(prepared.report.documents);
  if (links.length === 0) return null;
  const broken = links.filter(({ to }) => to.status !== 'loaded');
  const found = links.filter(({ to }) => to.status === 'loaded');
  const gaps = boxes.filter(({ status }) => status !== 'loaded').map((box) => GapRow({ box, prepared }));
  const drawn = cutToPicture(boxes);
  const undrawn = boxes.length - drawn.reduce((total, { count }) => total + count, 0);
  return (
    <section aria-labelledby="imports" class="imports">
      <h2 id="imports">
        Imports{' '}
        <small>
          {broken.length > 0
            ? `${figure(broken.length)} of ${figure(links.length)} could not be followed`
            : 'all found'}
        </small>
      </h2>
      {gaps.length > 0 && <FoldedList rows={gaps} shown={GAPS_SHOWN} />}
      {found.some(({ to }) => to.byName) && (
        <p class="note">Some files were matched by name only. The table gives the title and version of each.</p>
      )}
      <details open={drawn.length <= BOXES_UNFOLDED}>
        <summary>As a picture</summary>
        <ImportPicture boxes={drawn} prepared={prepared} />
        <p class="note">
          An arrow leads from a document to one that it imports.
          {undrawn > 0 && ` The picture leaves out ${amount(undrawn, 'document')}; the table has them all.`}
        </p>
      </details>
      <details>
        <summary>Every import, as a table</summary>
        <Table label="Every import" headings={['Document', 'Imports', 'Found at', 'Result']}>
          {[...broken, ...found].map(LinkRow)}
        </Table>
      </details>
    </section>
  );
}
