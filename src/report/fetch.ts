import { asArgument } from '../findings/kinds/import-help.ts';
import { counted, printable, quote } from '../text/quote.ts';

interface Copy {
  /** From the folder of copies. */
  readonly path: string;
  readonly sha256: string;
  readonly title?: string;
  readonly version?: string;
}

export type FetchedFile = { readonly url: string } & (
  | /** `locked`: it was there already, so no request was made. `restored`: the copy was gone or altered. */
    (Copy & { readonly outcome: 'fetched' | 'locked' | 'unchanged' | 'restored' })
  | (Copy & { readonly outcome: 'changed'; readonly before: Copy })
  | { readonly outcome: 'failed'; readonly problem: string }
);

export interface FetchReport {
  readonly folder: string;
  readonly files: readonly FetchedFile[];
  /** The imports that are still unmet and that give no URL. `path` is the importing document. */
  readonly notByUrl: readonly { readonly path: string; readonly href: string }[];
  readonly unreadable: readonly { readonly path: string; readonly problem: string }[];
}

const OUTCOMES = {
  fetched: 'fetched',
  changed: 'changed',
  restored: 'restored',
  unchanged: 'unchanged',
  locked: 'already there',
  failed: 'failed',
} as const;
const SHOWN_NOT_BY_URL = 10;

function describeCopy({ title, version, sha256 }: Copy): string {
  return `${quote(title ?? 'untitled', 200)}, version ${quote(version ?? 'unknown')}, SHA-256 ${sha256.slice(0, 12)}`;
}

function linesFor(file: FetchedFile): string[] {
  const heading = `${OUTCOMES[file.outcome]}: ${file.url}`;
  if (file.outcome === 'failed') return [heading, `  ${file.problem}`];
  if (file.outcome !== 'changed') return [heading, `  ${describeCopy(file)}`];
  return [heading, `  was ${describeCopy(file.before)}`, `  now ${describeCopy(file)}`];
}

export function renderFetch({ folder, files, notByUrl, unreadable }: FetchReport): string {
  const counts = Object.entries(OUTCOMES).flatMap(([outcome, word]) => {
    const { length } = files.filter((file) => file.outcome === outcome);
    return length > 0 ? [`${length} ${word}`] : [];
  });
  const local = notByUrl.slice(0, SHOWN_NOT_BY_URL);
  const lines = [
    ...files.flatMap(linesFor),
    ...unreadable.map(({ path, problem }) => `not read: ${path}: ${problem}`),
    ...local.map(({ path, href }) => `no URL to fetch: ${quote(href, 200)}, which ${quote(path, 200)} imports`),
    notByUrl.length > local.length && `… and ${counted(notByUrl.length - local.length, 'more import')} without a URL`,
    files.length > 0 ? `${counted(files.length, 'URL')}: ${counts.join(', ')}.` : 'No import needs downloading.',
    files.some(({ outcome }) => outcome !== 'failed') && `To use the copies, add: --resolve ${asArgument(folder)}`,
  ];
  return lines.map((line) => (line ? `${printable(line)}\n` : '')).join('');
}
