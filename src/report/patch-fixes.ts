import type { Silenced } from '../findings/finding.ts';
import type { FixOutcome } from '../fixes/apply-fixes.ts';
import { counted, printable } from '../text/quote.ts';
import { renderFindingList, renderSilenced, renderTrial, some } from './patch.ts';
import type { TextOptions } from './text.ts';

/** `out` is where the copy was written. */
export function renderFixes(
  outcome: FixOutcome,
  out: string | undefined,
  silenced: Silenced | undefined,
  options: TextOptions,
): string {
  const { applied, dropped, trial } = outcome;
  const refusals = dropped.map(({ label, description, reason }) => `  ${label} ${description}: ${reason}`);
  const copy = out === undefined ? undefined : `Wrote ${printable(out)}${applied.length > 0 ? '' : ', unchanged'}.`;
  const closing = [
    applied.length === 0 &&
      dropped.length === 0 &&
      (trial.untouched.length > 0 ? 'No finding has one right answer.' : 'There is nothing to fix.'),
    trial.untouched.length > 0 && `${counted(trial.untouched.length, 'finding')} left for the author.`,
    copy ?? (applied.length > 0 && 'Nothing was written: --out FILE saves the copy.'),
  ];
  return [
    applied.length > 0 && renderTrial(trial, options),
    dropped.length > 0 && `Fixes that were not applied:\n${some(refusals, options.all)}`,
    renderFindingList('Left for the author', trial.untouched, options),
    `${closing.filter(Boolean).join('\n')}\n${renderSilenced(silenced)}`,
  ]
    .filter(Boolean)
    .join('\n');
}
