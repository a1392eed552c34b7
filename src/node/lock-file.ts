// The record that `fetch` keeps of what it downloaded, and that binds each URL to its copy.
import { posix } from 'node:path';
import { type LockedCopy, webAddress } from '../imports/urls.ts';
import { asString, isObject, type JsonValue } from '../text/json.ts';
import { compareText } from '../text/quote.ts';
import { type FileHost, stampOf } from './file-host.ts';
import { sha256 } from './pinned-file.ts';
import { parseSettings, type SettingsFile } from './settings-file.ts';

export interface LockEntry {
  readonly url: string;
  /** Where the content came from, if that is another address. */
  readonly finalUrl?: string;
  /** From the lock file's folder, which it never leaves. */
  readonly path: string;
  readonly sha256: string;
  readonly title?: string;
  readonly version?: string;
}

const VERSION = 1;

export function parseLock(file: SettingsFile): LockEntry[] {
  const { value, reject } = parseSettings(file);
  const damaged = (pointer: string) =>
    reject(pointer, 'the lock file is damaged here; restore it, or remove it and fetch again');
  if (!isObject(value) || value.lockVersion === undefined) return damaged('');
  if (value.lockVersion !== VERSION)
    return reject('/lockVersion', `this tool reads only version ${VERSION} of the lock file`);
  if (!Array.isArray(value.documents)) return damaged('/documents');
  return value.documents.map((entry, at) => entryOf(entry) ?? damaged(`/documents/${at}`));
}

function entryOf(given: JsonValue): LockEntry | undefined {
  if (!isObject(given)) return undefined;
  const [url, finalUrl] = [given.url, given.finalUrl].map((each) => webAddress(asString(each) ?? ''));
  const [path, hash, title, version] = [given.path, given.sha256, given.title, given.version].map(asString);
  if (url === undefined || hash === undefined || path === undefined || !staysInFolder(path)) return undefined;
  return { url, finalUrl, path, sha256: hash, title, version };
}

function staysInFolder(path: string): boolean {
  return !/[\\:]/.test(path) && path.split('/').every((step) => step !== '' && !step.startsWith('.'));
}

export function formatLock(entries: Iterable<LockEntry>): string {
  const documents = [...entries].sort((a, b) => compareText(a.url, b.url));
  return `${JSON.stringify({ lockVersion: VERSION, documents }, undefined, 2)}\n`;
}

/** Git may turn the line ends of a committed copy into Windows's, which changes nothing in the document. */
function matchesEntry(content: string | Uint8Array, entry: LockEntry): boolean {
  if (sha256(content) === entry.sha256) return true;
  const withUnixLineEnds = Buffer.from(content).toString('latin1').replaceAll('\r\n', '\n');
  return sha256(Buffer.from(withUnixLineEnds, 'latin1')) === entry.sha256;
}

/** `folder` is that of the lock file. A copy is hashed again only when its file has changed. */
export function lockedCopy(entry: LockEntry, folder: string, host: FileHost): LockedCopy {
  const path = posix.join(folder, entry.path);
  let checked: { stamp: string; isIntact: boolean } | undefined;
  const matches = (): boolean => {
    try {
      const content = host.read(path);
      return content !== undefined && matchesEntry(content, entry);
    } catch {
      return false;
    }
  };
  return {
    path,
    baseUrl: entry.finalUrl ?? entry.url,
    isIntact() {
      const stamp = stampOf(path);
      if (checked?.stamp !== stamp) checked = { stamp, isIntact: matches() };
      return checked.isIntact;
    },
  };
}
