import { formatNamed, withoutExtension } from '../document/format-name.ts';

const TRESTLE_DEPTH = 6;
const EXTENSIONS = ['.json', '.yaml', '.yml', '.xml'];
const ROOT = /^(?:[A-Za-z]:)?\/{1,2}/;
/** At least two letters, since one is a Windows drive. */
const SCHEME = /^[A-Za-z][A-Za-z0-9+.-]+:/;

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Removes `.` and `..` steps by their spelling, as URIs do. */
export function normalizePath(path: string): string {
  const root = ROOT.exec(path)?.[0] ?? '';
  const steps: string[] = [];
  for (const step of path.slice(root.length).split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.' && (step !== '..' || root === '')) steps.push(step);
  }
  return root + steps.join('/');
}

/** Where a path leads from a folder. */
export function pathFrom(folder: string, path: string): string {
  return normalizePath(ROOT.test(path) || folder === '' ? path : `${folder.replace(/\/$/, '')}/${path}`);
}

function besides(document: string, path: string): string {
  return pathFrom(document.slice(0, document.length - fileName(document).length).replaceAll('\\', '/'), path);
}

/** The paths that differ from this one only in their format's extension. */
export function inOtherFormats(path: string): string[] {
  if (!formatNamed(path)) return [];
  return EXTENSIONS.map((extension) => withoutExtension(path) + extension).filter((other) => other !== path);
}

export function percentDecoded(path: string): string {
  try {
    return path.includes('%') ? decodeURIComponent(path) : path;
  } catch {
    return path;
  }
}

/** The path that an href spells, without query or fragment. */
export function pathOfHref(href: string): string {
  return percentDecoded(href.trim().replace(/[?#].*/s, '')).replaceAll('\\', '/');
}

export function isRelativeHref(href: string): boolean {
  const path = pathOfHref(href);
  return !SCHEME.test(path) && !ROOT.test(path);
}

/** The path that a `trestle://` href gives, which starts at the top of its workspace. */
export function workspacePath(href: string): string | undefined {
  return /^trestle:\/\/(.+)/is.exec(pathOfHref(href))?.[1];
}

/** The local files that an href may name, in the order to try them. None for a web address or a network share. */
export function localPaths(href: string, document: string, mappings: Readonly<Record<string, string>>): string[] {
  const [prefix] = Object.keys(mappings)
    .filter((url) => href.startsWith(url))
    .sort((a, b) => b.length - a.length);
  if (prefix !== undefined) {
    // Resolving from a root first keeps `..` in the address from climbing out of the folder.
    return [normalizePath(`${mappings[prefix]}${normalizePath(`/${pathOfHref(href.slice(prefix.length))}`)}`)];
  }
  const inWorkspace = workspacePath(href);
  if (inWorkspace !== undefined) {
    if (inWorkspace.startsWith('/')) return [];
    return Array.from({ length: TRESTLE_DEPTH }, (_, up) => besides(document, '../'.repeat(up) + inWorkspace));
  }
  const local = pathOfHref(href)
    .replace(/^file:(?:\/\/(?:localhost(?=\/))?(?=\/|\.\.?\/|[A-Za-z]:))?/i, '')
    .replace(/^\/(?=[A-Za-z]:\/)/, '');
  const isRemote = SCHEME.test(local) || local.startsWith('//');
  return isRemote || local === '' ? [] : [besides(document, local)];
}
