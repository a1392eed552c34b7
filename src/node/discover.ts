import { readdirSync } from 'node:fs';
import { formatNamed } from '../document/format-name.ts';
import { compareText } from '../text/quote.ts';
import { causeOf } from './errors.ts';
import { type FileHost, portablePath } from './file-host.ts';
import { isPattern, kindOf } from './project.ts';

export const STANDARD_INPUT = '-';

export interface Input {
  readonly path: string;
  /** The user gave this very path, so it is never skipped. */
  readonly isNamed: boolean;
  /** Why it cannot be read, where that is known already. */
  readonly problem?: string;
}

export interface Discovery {
  readonly inputs: readonly Input[];
  /** Files left out for their extension. */
  readonly skippedFiles: readonly string[];
  /** Links to folders or possible documents that were not followed, because they lead out of the project. */
  readonly linksOut: readonly string[];
}

const NEVER_SEARCHED = new Set(['.git', 'node_modules']);

/** Expands folders and globs into files, each once, in a fixed order. */
export async function discover(
  paths: readonly string[],
  host: FileHost,
  { staysInProject = false } = {},
): Promise<Discovery> {
  const found: Input[] = [];
  const searched = new Set<string>();
  const skipped = new Set<string>();
  const linksOut = new Set<string>();
  const leavesProject = (path: string) => staysInProject && host.isOutsideProject(path);

  const add = (path: string): void => {
    if (!formatNamed(path)) skipped.add(path);
    else if (leavesProject(path)) linksOut.add(path);
    else found.push({ path, isNamed: false });
  };
  const search = (folder: string): void => {
    const identity = host.identify(folder);
    if (searched.has(identity)) return;
    searched.add(identity);
    try {
      const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => compareText(a.name, b.name));
      for (const entry of entries) {
        const path = folder === '.' ? entry.name : `${folder.replace(/\/+$/, '')}/${entry.name}`;
        const isLinkedFolder = entry.isSymbolicLink() && kindOf(path) === 'folder';
        if (!entry.isDirectory() && !isLinkedFolder) add(path);
        else if (NEVER_SEARCHED.has(entry.name) || (isLinkedFolder && !host.isInsideRoot(path))) continue;
        else if (isLinkedFolder && leavesProject(path)) linksOut.add(path);
        else search(path);
      }
    } catch (error) {
      found.push({ path: folder, isNamed: true, problem: causeOf(error) });
    }
  };

  for (const path of paths.map(portablePath)) {
    if (path !== STANDARD_INPUT && kindOf(path) === 'folder') search(path);
    else if (!isPattern(path)) found.push({ path, isNamed: true });
    else {
      const matches = (await import('./glob.ts')).matchingFiles(path);
      if (matches.length === 0) found.push({ path, isNamed: true, problem: 'the pattern matches no file' });
      matches.forEach(add);
    }
  }
  found.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || compareText(a.path, b.path));
  const distinct = new Map(found.toReversed().map((input) => [host.identify(input.path), input]));
  const inputs = [...distinct.values()].sort((a, b) => compareText(a.path, b.path));
  for (const { path } of inputs) skipped.delete(path);
  return { inputs, skippedFiles: [...skipped], linksOut: [...linksOut] };
}
