import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { fileName, normalizePath } from '../imports/paths.ts';
import type { LockedCopy } from '../imports/urls.ts';
import { discover } from './discover.ts';
import { UsageError } from './errors.ts';
import type { FileHost } from './file-host.ts';
import { readSettingsFile } from './read-text.ts';

export const LOCK_FILE = 'oscal-lock.json';

/** What `--resolve` brings. */
export interface Supplied {
  /** The files that may be taken for an import of their name. A locked copy is one only if the user named it. */
  readonly files: readonly string[];
  readonly lockedCopies: Map<string, LockedCopy>;
  /** The real paths of the folders that hold lock files. */
  readonly lockFolders: readonly string[];
}

export async function findSupplied(paths: readonly string[], host: FileHost): Promise<Supplied> {
  const { inputs } = await discover(paths, host);
  for (const { path, isNamed, problem } of inputs) {
    const cause = problem ?? (isNamed && !existsSync(path) ? 'there is no such file or folder' : undefined);
    if (cause !== undefined) throw new UsageError(`cannot resolve imports from ${path}: ${cause}`);
    host.touched.add(host.identify(path));
  }
  const lockedCopies = new Map<string, LockedCopy>();
  const lockedPaths = new Set<string>();
  const lockFiles = inputs.map(({ path }) => path).filter((path) => fileName(path) === LOCK_FILE);
  for (const path of lockFiles) {
    const { lockedCopy, parseLock } = await import('./lock-file.ts');
    for (const entry of parseLock(readSettingsFile(host, path))) {
      const copy = lockedCopy(entry, posix.dirname(path), host);
      if (!lockedCopies.has(entry.url)) lockedCopies.set(entry.url, copy);
      lockedPaths.add(copy.path);
    }
  }
  const offered = inputs.filter(({ path, isNamed }) => isNamed || !lockedPaths.has(normalizePath(path)));
  const lockFolders = lockFiles.map((path) => host.identify(posix.dirname(path)));
  return { files: offered.map(({ path }) => path), lockedCopies, lockFolders };
}
