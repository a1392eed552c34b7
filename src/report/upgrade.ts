import type { UpgradedDocument, UpgradeOutcome } from '../fixes/upgrade/upgrade-package.ts';
import { listIn } from '../text/collections.ts';
import { counted, printable, quote } from '../text/quote.ts';
import { renderCauses } from './causes.ts';
import { renderDiagnostic } from './diagnostic.ts';
import { renderDiff } from './patch.ts';
import { PLAIN } from './style.ts';
import { headline } from './summary.ts';
import { renderFindings, type TextOptions } from './text.ts';

const SHOWN_LINES = 20;

/** Whether the command failed to move a document that is not at the release already. */
export function wasLeftBehind({ status }: UpgradedDocument): boolean {
  return status !== 'upgraded' && status !== 'current';
}

/** `saved` says what was written. */
export function renderUpgrade(outcome: UpgradeOutcome, saved: string, options: TextOptions): string {
  const { to, documents, files, needs, causes, after } = outcome;
  const { all, paint = PLAIN } = options;
  const section = (heading: string, lines: readonly string[]) => {
    const shown = all ? lines : lines.slice(0, SHOWN_LINES);
    const rest = lines.length > shown.length ? [`… and ${lines.length - shown.length} more; --all shows them`] : [];
    return lines.length > 0 && `${heading}:\n${[...shown, ...rest].map((line) => `  ${line}\n`).join('')}`;
  };
  const count = (status: UpgradedDocument['status']) => documents.filter((each) => each.status === status).length;
  const left = documents.filter(wasLeftBehind);
  const verdict = [
    `Moved ${counted(count('upgraded'), 'file')} to OSCAL ${to}.`,
    count('current') > 0 && `${count('current')} had that release already.`,
    left.length > 0 && `${left.length} stayed behind.`,
  ];
  const closing = [paint('bold', verdict.filter(Boolean).join(' ')), `After: ${headline(after)}`, saved];
  return [
    renderDiff(files.map(({ diff }) => diff).join(''), options),
    section('Changes', describeChanges(documents)),
    section(
      'Left as they are',
      left.map((document) => `${printable(document.path)} ${whyLeft(document, to)}`),
    ),
    ...renderFindings(needs, all ?? false, (finding) => renderDiagnostic(finding, to, paint), paint),
    causes.length > 0 && `What they need:\n${renderCauses(causes, paint)}`,
    `${closing.filter(Boolean).join('\n')}\n`,
  ]
    .filter(Boolean)
    .join('\n');
}

function describeChanges(documents: readonly UpgradedDocument[]): string[] {
  const counts = new Map<string, number[]>();
  for (const { description, count } of documents.flatMap(({ changes }) => changes))
    listIn(counts, description).push(count);
  return [...counts]
    .map(([description, each]) => ({ description, total: each.reduce((a, b) => a + b), files: each.length }))
    .sort((a, b) => b.total - a.total)
    .map(({ description, total, files }) => `${description} (${counted(total, 'time')} in ${counted(files, 'file')})`);
}

function whyLeft({ status, from, problem }: UpgradedDocument, to: string): string {
  if (status === 'later') return `declares ${quote(from ?? '')}, which is later than ${to}`;
  if (status === 'no-such-model') return `is of a model that OSCAL ${to} lacks`;
  if (status === 'no-metadata') return 'has no metadata in which to declare a release';
  return problem === undefined ? `would cause errors under OSCAL ${to}` : `cannot be edited: ${problem}`;
}
