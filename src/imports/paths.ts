const TRESTLE_DEPTH = 6;

export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Removes `.` and `..` steps by their spelling, as URIs do. */
export function normalizePath(path: string): string {
  const root = /^(?:[A-Za-z]:)?\/{1,2}/.exec(path)?.[0] ?? '';
  const steps: string[] = [];
  for (const step of path.slice(root.length).split('/')) {
    if (step === '..' && steps.length > 0 && steps.at(-1) !== '..') steps.pop();
    else if (step !== '' && step !== '.' && (step !== '..' || root === '')) steps.push(step);
  }
  return root + steps.join('/');
}

function besides(document: string, path: string): string {
  const isAbsolute = /^(?:[A-Za-z]:)?\//.test(path);
  return normalizePath(
    isAbsolute ? path : document.slice(0, document.length - fileName(document).length).replaceAll('\\', '/') + path,
  );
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

/** The local files that an href may name, in the order to try them. None for a web address or a network share. */
export function localPaths(href: string, document: string, mappings: Readonly<Record<string, string>>): string[] {
  const [prefix] = Object.keys(mappings)
    .filter((url) => href.startsWith(url))
    .sort((a, b) => b.length - a.length);
  if (prefix !== undefined) {
    // Resolving from a root first keeps `..` in the address from climbing out of the folder.
    return [normalizePath(`${mappings[prefix]}${normalizePath(`/${pathOfHref(href.slice(prefix.length))}`)}`)];
  }
  const path = pathOfHref(href);
  const inWorkspace = /^trestle:\/\/(.+)/is.exec(path)?.[1];
  if (inWorkspace !== undefined) {
    if (inWorkspace.startsWith('/')) return [];
    return Array.from({ length: TRESTLE_DEPTH }, (_, up) => besides(document, '../'.repeat(up) + inWorkspace));
  }
  const local = path
    .replace(/^file:(?:\/\/(?:localhost(?=\/))?(?=\/|\.\.?\/|[A-Za-z]:))?/i, '')
    .replace(/^\/(?=[A-Za-z]:\/)/, '');
  const isRemote = /^[A-Za-z][A-Za-z0-9+.-]+:/.test(local) || local.startsWith('//');
  return isRemote || local === '' ? [] : [besides(document, local)];
}
