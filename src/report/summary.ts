import { type Report, SEVERITIES, type Severity, type Silenced } from '../findings/finding.ts';
import { counted, listed, printable, quotedList } from '../text/quote.ts';

export const DISCLAIMER = 'Structural conformance is no evidence that a control is implemented.';

const NOUNS = { ERROR: 'error', WARNING: 'warning', INFO: 'note' } as const;

export function countedFindings(count: number, severity: Severity): string {
  return severity === 'UNVERIFIABLE' ? `${count} unverifiable` : counted(count, NOUNS[severity]);
}

/** One sentence: what was found, in how many files. */
export function headline({ summary, documents }: Pick<Report, 'summary' | 'documents'>): string {
  const counts = SEVERITIES.flatMap((severity) => {
    if (summary[severity] > 0) return countedFindings(summary[severity], severity);
    return severity === 'ERROR' ? 'No errors' : [];
  });
  return `${listed(counts, 'and')} in ${counted(documents.length, 'file')}.`;
}

/** What a reader must know beside the counts: all that was left out or left open. */
export function caveats({ documents, summary, skipped, silenced, stale, settings }: Report): string[] {
  return [
    constraintsCaveat(settings),
    summary.UNVERIFIABLE > 0 && 'What is unverifiable was not checked, and is not a pass.',
    skipped && `Skipped ${counted(skipped, 'file')} that ${skipped === 1 ? 'is' : 'are'} not OSCAL.`,
    silenced?.baseline && `The baseline hides ${counted(silenced.baseline, 'finding')}.`,
    configurationCaveat(silenced),
    stale?.length &&
      `${stale.length} of the baseline's entries ${stale.length === 1 ? 'is' : 'are'} stale: write it again.`,
    ...unansweredCaveats(documents),
    summary.ERROR === 0 && DISCLAIMER,
  ].filter((caveat) => typeof caveat === 'string');
}

const MOST_UNANSWERED_LINES = 5;

/** A line for each system security plan that has no response for some of its baseline's controls. */
function unansweredCaveats(documents: Report['documents']): string[] {
  const lines = documents.flatMap(({ path, controls }) => {
    if (!controls || controls.answered === controls.total) return [];
    const share = `${controls.answered} of ${counted(controls.total, 'control')}`;
    return `${printable(path)} answers ${share}; \`oscal-validate coverage\` lists those with no response written.`;
  });
  if (lines.length <= MOST_UNANSWERED_LINES) return lines;
  const shown = lines.slice(0, MOST_UNANSWERED_LINES - 1);
  return [...shown, `${lines.length - shown.length} more plans leave controls unanswered.`];
}

export function constraintsCaveat({ constraints }: Report['settings']): string | undefined {
  const paths = constraints.map(({ path }) => path);
  return paths.length > 0 ? `Checked against the constraints in ${quotedList(paths, 'and', 4, 200)} too.` : undefined;
}

export function configurationCaveat(silenced: Silenced | undefined): string | undefined {
  const count = silenced?.configuration;
  return count ? `The configuration silences or lowers ${counted(count, 'finding')}.` : undefined;
}
