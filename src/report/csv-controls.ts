import type { Change, Changes, Impact } from '../controls/changes/result.ts';
import type { CoverageRow } from '../controls/coverage/coverage.ts';
import { isAnswered } from '../controls/coverage/items.ts';
import { type Cell, renderTable } from './csv.ts';

/** A row for each control, statement and parameter. `cause` says why it counts as answered or not. */
export function renderCoverageCsv(rows: readonly CoverageRow[]): string {
  return renderTable(
    ['control', 'family', 'title', 'kind', 'id', 'answered', 'cause', 'file', 'line', 'location', 'baseline'],
    rows.map((row) => {
      const { control, family, title, kind, id, state, path, line, location, baseline } = row;
      return [
        control,
        family.id,
        title,
        kind,
        id,
        isAnswered(row) ? 'yes' : 'no',
        state,
        path,
        line,
        location,
        baseline,
      ];
    }),
  );
}

/** A row for each place that needs another look, and then for each change. */
export function renderChangesCsv({ details, impact = [] }: Changes): string {
  return renderTable(
    ['control', 'family', 'kind', 'cause', 'subject', 'before', 'after', 'note', 'file', 'line', 'location'],
    [...impact.map(impactRow), ...details.map(changeRow)],
  );
}

function changeRow(change: Change): Cell[] {
  const { control, family, kind, subject, before, after, withdrawnTo } = change;
  const place = change.new ?? change.old;
  const note = withdrawnTo && `withdrawn${withdrawnTo.length > 0 ? `, now part of ${withdrawnTo.join(', ')}` : ''}`;
  return [control, family, 'change', kind, subject, before, after, note, place?.path, place?.line, place?.location];
}

function impactRow({ control, family, cause, reason, isStub, path, line, location }: Impact): Cell[] {
  return [control, family, 'impact', cause, isStub ? 'stub' : '', '', '', reason, path, line, location];
}
