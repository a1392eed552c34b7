import type { DocumentReport, Finding, Settings, Silenced } from '../findings/finding.ts';
import { renderDiagnostic } from './diagnostic.ts';
import { renderFindingList, renderSilenced } from './patch.ts';
import { PLAIN } from './style.ts';
import { constraintsCaveat } from './summary.ts';
import { renderFindings, type TextOptions } from './text.ts';

/** Two versions of a document. Removed findings are the earlier one's, with its labels; the others, the later one's. */
export interface Comparison {
  readonly before: DocumentReport;
  readonly after: DocumentReport;
  readonly added: readonly Finding[];
  readonly removed: readonly Finding[];
  readonly kept: readonly Finding[];
  readonly summary: Readonly<Record<'added' | 'removed' | 'kept', number>>;
  readonly silenced?: Silenced;
  readonly settings: Settings;
}

export function renderComparison(comparison: Comparison, { all = false, paint = PLAIN }: TextOptions): string {
  const { before, after, added, removed, kept, silenced, settings } = comparison;
  const diagnostics = renderFindings(added, all, (finding) => renderDiagnostic(finding, after.judgedBy, paint), paint);
  const releases =
    before.judgedBy === after.judgedBy
      ? ''
      : `OSCAL ${before.judgedBy} judged the first, and ${after.judgedBy} the second.\n`;
  const counts = paint('bold', `${added.length} added, ${removed.length} removed, ${kept.length} kept.`);
  return [
    added.length > 0 && `Added:\n${diagnostics.join('\n')}`,
    renderFindingList('Removed', removed, { all, paint }),
    all && renderFindingList('Kept', kept, { all, paint }),
    `${[counts, constraintsCaveat(settings)].filter(Boolean).join('\n')}\n${releases}${renderSilenced(silenced)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
