import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { withoutExtension } from '../document/format-name.ts';
import type { Format } from '../document/source-document.ts';
import { fileName, percentDecoded } from '../imports/paths.ts';
import { causeOf, UsageError } from '../node/errors.ts';
import { type FileHost, isWithin, portablePath, realPath } from '../node/file-host.ts';
import { formatLock, type LockEntry, parseLock } from '../node/lock-file.ts';
import { replaceFile } from '../node/output.ts';
import { sha256 } from '../node/pinned-file.ts';
import { readSettingsFile } from '../node/read-text.ts';
import { LOCK_FILE } from '../node/supplied.ts';

const MAX_NAME = 100;
const WINDOWS_DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/i;

/** A name that is one harmless step of a path on every system. */
function safeName(name: string): string {
  const safe = name.replace(/[^\p{L}\p{N}_.+-]|^[.-]/gu, '_').slice(0, MAX_NAME) || 'document';
  return WINDOWS_DEVICE.test(safe) || `${safe}.json` === LOCK_FILE ? `_${safe}` : safe;
}

/** Each URL has a folder of its own, so that files keep their names and two of one name never meet. */
export function pathOfCopy(address: string, format: Format): string {
  const { hostname, pathname } = new URL(address);
  const name = safeName(withoutExtension(percentDecoded(fileName(pathname))));
  return `${safeName(hostname)}-${sha256(address).slice(0, 12)}/${name}.${format}`;
}

export function lockFileIn(folder: string): string {
  return posix.join(portablePath(folder), LOCK_FILE);
}

/** The folder that `fetch` fills, and its lock file. Nothing is written outside it. */
export class CopiesFolder {
  readonly path: string;
  readonly entries = new Map<string, LockEntry>();

  constructor(path: string, host: FileHost) {
    this.path = portablePath(path);
    const lockFile = lockFileIn(path);
    if (!existsSync(lockFile)) return;
    for (const entry of parseLock(readSettingsFile(host, lockFile))) this.entries.set(entry.url, entry);
  }

  /** Saves a copy and then the lock file, so that a later failure loses nothing. */
  save(entry: LockEntry, bytes: Uint8Array): void {
    const earlier = this.entries.get(entry.url);
    this.#write(entry.path, bytes);
    this.entries.set(entry.url, entry);
    this.#write(LOCK_FILE, formatLock(this.entries.values()));
    const hasOtherFormat = earlier && earlier.path !== entry.path && dirname(earlier.path) === dirname(entry.path);
    if (hasOtherFormat) rmSync(join(this.path, earlier.path), { force: true });
  }

  #write(name: string, content: string | Uint8Array): void {
    const path = join(this.path, name);
    try {
      mkdirSync(dirname(path), { recursive: true });
    } catch (error) {
      throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
    }
    const target = existsSync(path) ? path : dirname(path);
    if (!isWithin(realPath(this.path), realPath(target)))
      throw new UsageError(`refusing to write ${path}: a link leads it out of ${this.path}`);
    replaceFile(path, content);
  }
}
