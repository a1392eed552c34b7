import type { Finding, Silenced } from '../findings/finding.ts';
import type { Deletion, PatchTrial } from '../edit/try-patch.ts';
import { listed, printable, shortened } from '../text/quote.ts';
import { placeOf, renderHeadline } from './diagnostic.ts';
import { PLAIN, type Style } from './style.ts';
import { configurationCaveat } from './summary.ts';
import { renderFindings, type TextOptions } from './text.ts';

/** A trial as JSON output shows it: without the whole copy. */
export type TrialRecord = Pick<
  PatchTrial,
  'resolved' | 'untouched' | 'introduced' | 'deletions' | 'releaseChange' | 'diff'
>;

const SHOWN = 20;
const SHOWN_DIFF_LINES = 400;
const DIFF_STYLES: Readonly<Record<string, Style>> = { '+': 'green', '-': 'red', '@': 'cyan' };

export function trialRecord({
  resolved,
  untouched,
  introduced,
  deletions,
  releaseChange,
  diff,
}: TrialRecord): TrialRecord {
  return { resolved, untouched, introduced, deletions, ...(releaseChange && { releaseChange }), diff };
}

/** The diff, then the validator's verdict on the copy. */
export function renderTrial(trial: TrialRecord, { all = false, paint = PLAIN }: TextOptions = {}): string {
  const { resolved, untouched, introduced, deletions, releaseChange } = trial;
  const switched =
    releaseChange &&
    `The patch has OSCAL ${releaseChange.to} judge the document in place of ${releaseChange.from}. What that alone takes away is not resolved.\n`;
  return [
    renderDiff(trial.diff, { all, paint }),
    renderFindingList('Resolved', resolved, { all, paint }),
    renderFindingList('Introduced, at lines of the copy', introduced, { all, paint }),
    deletions.length > 0 && `${paint('yellow', 'Deleted content:')}\n${some(deletions.map(renderDeletion), all)}`,
    switched && paint('yellow', switched),
    `${paint('bold', `${resolved.length} resolved, ${introduced.length} introduced, ${untouched.length} untouched.`)}\n`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** One line a finding, under a heading. Empty where there are none. */
export function renderFindingList(
  heading: string,
  findings: readonly Finding[],
  { all = false, paint = PLAIN }: TextOptions,
): string {
  const line = (finding: Finding) => `${renderHeadline(finding, paint)} ${paint('dim', `(${placeOf(finding)})`)}\n`;
  const lines = renderFindings(findings, all, line, paint).map((text) => `  ${text}`);
  return lines.length === 0 ? '' : `${heading}:\n${lines.join('')}`;
}

export function renderSilenced(silenced: Silenced | undefined): string {
  const caveat = configurationCaveat(silenced);
  return caveat ? `${caveat}\n` : '';
}

function renderDeletion({ location, preview, resolves }: Deletion): string {
  const labels = resolves.length > SHOWN ? [...resolves.slice(0, SHOWN), 'more'] : resolves;
  const effect =
    labels.length > 0 ? `\n    This resolves ${listed(labels, 'and')} by deleting content, not by mending it.` : '';
  return `  ${printable(shortened(location, 200))}: ${printable(preview)}${effect}`;
}

/** A unified diff, of one file or of several joined. Without `all`, only its start. */
export function renderDiff(diff: string, { all = false, paint = PLAIN }: TextOptions): string {
  const lines = diff.split(/\r?\n/).slice(0, -1);
  const shown = lines.map((line, at) => {
    if (!all && at >= SHOWN_DIFF_LINES) return line;
    const text = line.split('\t').map(printable).join('\t');
    const style = DIFF_STYLES[line.charAt(0)];
    return style ? paint(style, text) : text;
  });
  return some(shown, all, SHOWN_DIFF_LINES);
}

/** The first lines, and a count of the others. */
export function some(lines: readonly string[], all = false, most = SHOWN): string {
  const limit = all ? Infinity : most;
  const rest = lines.length > limit ? [`… and ${lines.length - limit} more; --format json has them all`] : [];
  return [...lines.slice(0, limit), ...rest].map((line) => `${line}\n`).join('');
}
