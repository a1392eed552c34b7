import type { Report, Silenced } from '../findings/finding.ts';
import { counted, listed } from '../text/quote.ts';

export const DISCLAIMER = 'Structural conformance is no evidence that a control is implemented.';

/** One sentence: what was found, in how many files. */
export function headline({ summary, documents }: Report): string {
  const counts = [
    summary.ERROR > 0 ? counted(summary.ERROR, 'error') : 'No errors',
    summary.WARNING > 0 && counted(summary.WARNING, 'warning'),
    summary.INFO > 0 && counted(summary.INFO, 'note'),
    summary.UNVERIFIABLE > 0 && `${summary.UNVERIFIABLE} unverifiable`,
  ];
  return `${listed(
    counts.filter((count) => count !== false),
    'and',
  )} in ${counted(documents.length, 'file')}.`;
}

/** What a reader must know beside the counts: all that was left out or left open. */
export function caveats({ summary, skipped, silenced, stale }: Report): string[] {
  return [
    summary.UNVERIFIABLE > 0 && 'What is unverifiable was not checked, and is not a pass.',
    skipped && `Skipped ${counted(skipped, 'file')} that ${skipped === 1 ? 'is' : 'are'} not OSCAL.`,
    silenced?.baseline && `The baseline hides ${counted(silenced.baseline, 'finding')}.`,
    configurationCaveat(silenced),
    stale?.length &&
      `${stale.length} of the baseline's entries ${stale.length === 1 ? 'is' : 'are'} stale: write it again.`,
    summary.ERROR === 0 && DISCLAIMER,
  ].filter((caveat) => typeof caveat === 'string');
}

export function configurationCaveat(silenced: Silenced | undefined): string | undefined {
  const count = silenced?.configuration;
  return count ? `The configuration silences or lowers ${counted(count, 'finding')}.` : undefined;
}
