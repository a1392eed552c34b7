// Keeps relative links true when content is written to another folder.
import { fileName, isRelativeHref, normalizePath, pathFrom } from './paths.ts';

/** Stands in for a working folder that is not known, and is deep enough for paths that start with `..`. */
const UNKNOWN_FOLDER = '/_'.repeat(32);

/** Markdown ends a link at a parenthesis, which `encodeURIComponent` leaves as it is. */
function encodedStep(step: string): string {
  return encodeURIComponent(step).replaceAll('(', '%28').replaceAll(')', '%29');
}

/** How a document at `from` links to the file `to`, as a URI reference. */
export function hrefBetween(from: string, to: string, workingFolder = UNKNOWN_FOLDER): string {
  const stepsOf = (path: string) => pathFrom(workingFolder, path.replaceAll('\\', '/')).split('/');
  const [start, end] = [stepsOf(from).slice(0, -1), stepsOf(to)];
  let shared = 0;
  while (shared < start.length && shared < end.length - 1 && start[shared] === end[shared]) shared++;
  // No relative path leads from one Windows drive to another.
  if (shared === 0) return `file:///${[end[0], ...end.slice(1).map(encodedStep)].join('/')}`;
  return '../'.repeat(start.length - shared) + end.slice(shared).map(encodedStep).join('/');
}

export function isRelativeLink(href: string): boolean {
  return isRelativeHref(href) && /^[^#?\s]/.test(href);
}

/** What a relative href of a document becomes in another, which links to the first as `documentHref`. */
export function hrefThrough(documentHref: string, href: string): string {
  const folder = documentHref.slice(0, documentHref.length - fileName(documentHref).length);
  if (folder === '') return href;
  if (!isRelativeHref(folder)) return URL.canParse(href, folder) ? new URL(href, folder).href : href;
  const [, path = '', rest = ''] = /^([^?#]*)(.*)/s.exec(href) ?? [];
  return `${normalizePath(folder + path) || '.'}${path.endsWith('/') ? '/' : ''}${rest}`;
}
