import { readdirSync, statSync } from 'node:fs';
import { formatNamed } from '../document/format-name.ts';
import { compareText } from '../text/quote.ts';
import { causeOf } from './errors.ts';
import { type FileHost, portablePath } from './file-host.ts';

export const STANDARD_INPUT = '-';

export interface Input {
  readonly path: string;
  /** The user gave this very path, so it is never skipped. */
  readonly isNamed: boolean;
  /** Why it cannot be read, where that is known already. */
  readonly problem?: string;
}

const NEVER_SEARCHED = new Set(['.git', 'node_modules']);

function kindOf(path: string): 'folder' | 'file' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** Expands folders and globs into files, each once, in a fixed order. `skipped` counts those of other extensions. */
export async function discover(
  paths: readonly string[],
  host: FileHost,
): Promise<{ inputs: Input[]; skipped: number }> {
  const found: Input[] = [];
  const searched = new Set<string>();
  let skipped = 0;

  const add = (path: string): void => {
    if (formatNamed(path)) found.push({ path, isNamed: false });
    else skipped++;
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
        else if (!NEVER_SEARCHED.has(entry.name) && (!isLinkedFolder || host.isInsideRoot(path))) search(path);
      }
    } catch (error) {
      found.push({ path: folder, isNamed: true, problem: causeOf(error) });
    }
  };

  for (const path of paths.map(portablePath)) {
    const kind = path === STANDARD_INPUT ? 'file' : kindOf(path);
    if (kind === 'folder') search(path);
    else if (kind === 'file' || !/[*?[{]/.test(path)) found.push({ path, isNamed: true });
    else {
      const matches = (await import('./glob.ts')).matchingFiles(path);
      if (matches.length === 0) found.push({ path, isNamed: true, problem: 'the pattern matches no file' });
      matches.forEach(add);
    }
  }
  found.sort((a, b) => Number(b.isNamed) - Number(a.isNamed) || compareText(a.path, b.path));
  const distinct = new Map(found.toReversed().map((input) => [host.identify(input.path), input]));
  return { inputs: [...distinct.values()].sort((a, b) => compareText(a.path, b.path)), skipped };
}
