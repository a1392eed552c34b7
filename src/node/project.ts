import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { realPath } from './file-host.ts';

const WILDCARD = /[*?[{]/;
/** What marks the top of a repository, or of a trestle workspace. */
const TOP_MARKERS = ['.git', '.trestle'];

export function kindOf(path: string): 'folder' | 'file' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

export function isPattern(path: string): boolean {
  return WILDCARD.test(path) && kindOf(path) === undefined;
}

/** The folder that a path or pattern searches. Undefined where it names one file. */
export function searchedFolder(path: string): string | undefined {
  if (isPattern(path)) return dirname(path.slice(0, path.search(WILDCARD) + 1));
  return kindOf(path) === 'folder' ? path : undefined;
}

function* selfAndAncestors(path: string): Generator<string> {
  for (let current = path, previous; current !== previous; previous = current, current = dirname(current))
    yield current;
}

/**
 * The files that are the user's own: those in the inputs' folders, the working folder and the repositories or
 * workspaces that hold them, and those supplied for imports. Links are judged by where they lead.
 */
export class Project {
  readonly #folders: readonly string[];
  readonly #realPaths: Set<string>;
  #tops: Set<string> | undefined;

  constructor(inputs: readonly string[], supplied: readonly string[]) {
    const folders = new Set(['.', ...inputs.map((path) => searchedFolder(path) ?? dirname(path))]);
    this.#folders = [...folders].map(realPath);
    const named = [...inputs, ...supplied.map((path) => searchedFolder(path) ?? path)];
    this.#realPaths = new Set([...this.#folders, ...named.map(realPath)]);
  }

  /** Takes a real path. */
  contains(path: string): boolean {
    const holders = [...selfAndAncestors(path)];
    if (holders.some((each) => this.#realPaths.has(each))) return true;
    const tops = (this.#tops ??= new Set(this.#folders.flatMap(topsAbove)));
    return holders.some((each) => tops.has(each));
  }
}

function topsAbove(folder: string): string[] {
  const holders = [...selfAndAncestors(folder)];
  return TOP_MARKERS.flatMap((marker) => holders.find((each) => existsSync(join(each, marker))) ?? []);
}
