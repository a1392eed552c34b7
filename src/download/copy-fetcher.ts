import { readDocument } from '../document/read.ts';
import type { SourceDocument, Unreadable } from '../document/source-document.ts';
import { placeholderIn } from '../imports/placeholder.ts';
import { type LockEntry, lockedCopy } from '../node/lock-file.ts';
import { sha256 } from '../node/pinned-file.ts';
import type { Session } from '../node/session.ts';
import type { FetchedFile } from '../report/fetch.ts';
import { scalarText } from '../text/json.ts';
import { valueAt } from '../text/pointer.ts';
import { shortened } from '../text/quote.ts';
import { type CopiesFolder, pathOfCopy } from './copies-folder.ts';
import { type Downloader, withoutSecrets } from './downloader.ts';
import { DownloadError } from './failure.ts';

const MAX_URLS = 200;
const MAX_TITLE = 200;

interface Options {
  readonly update?: boolean;
  readonly onStart?: (url: string) => void;
}

/** Turns URLs into locked copies, and tells the session's validator of each. */
export class CopyFetcher {
  /** Of every URL that was tried. */
  readonly outcomes = new Map<string, FetchedFile>();
  readonly #session: Session;
  readonly #folder: CopiesFolder;
  readonly #downloader: Downloader;
  readonly #options: Options;
  readonly #started = new Map<string, Promise<FetchedFile>>();

  constructor(session: Session, folder: CopiesFolder, downloader: Downloader, options: Options) {
    [this.#session, this.#folder, this.#downloader, this.#options] = [session, folder, downloader, options];
    if (options.update) for (const url of folder.entries.keys()) session.lockedCopies.delete(url);
  }

  /** The links of one import are forms of one document, so any will do. Gives those that failed, if none did. */
  async fetchOneOf(urls: readonly string[]): Promise<readonly string[]> {
    const locked = urls.filter((url) => this.#folder.entries.has(url));
    const candidates = locked.length > 0 ? locked : urls;
    for (const url of candidates) {
      const fetching = this.#started.get(url) ?? this.#fetch(url);
      this.#started.set(url, fetching);
      if ((await fetching).outcome !== 'failed') return [];
    }
    return candidates;
  }

  async #fetch(url: string): Promise<FetchedFile> {
    const file = await this.#download(url).catch((error: unknown): FetchedFile => {
      if (!(error instanceof DownloadError)) throw error;
      return { outcome: 'failed', url: withoutPassword(url), problem: error.message };
    });
    this.outcomes.set(url, file);
    // After a failed update, this binds the earlier copy again.
    const entry = this.#folder.entries.get(url);
    if (entry) {
      const copy = lockedCopy(entry, this.#folder.path, this.#session.host);
      this.#session.lockedCopies.set(url, copy);
      this.#session.validator.store.forget(copy.path);
    }
    return file;
  }

  async #download(url: string): Promise<FetchedFile> {
    if (this.#started.size >= MAX_URLS) throw new DownloadError(`one run tries no more than ${MAX_URLS} URLs`);
    this.#options.onStart?.(withoutPassword(url));
    const { bytes, finalUrl } = await this.#downloader.download(url);
    const result = readDocument(bytes, { name: new URL(finalUrl).pathname });
    if ('unreadable' in result) throw new DownloadError(whyNotKept(result.unreadable));

    const entry = entryFor(url, finalUrl, bytes, result.document);
    const earlier = this.#folder.entries.get(url);
    const hasChanged = earlier !== undefined && earlier.sha256 !== entry.sha256;
    if (hasChanged && !this.#options.update)
      throw new DownloadError('it has changed since it was locked; --update takes the new content');
    this.#folder.save(entry, bytes);
    if (hasChanged) return { outcome: 'changed', ...entry, before: earlier };
    return { outcome: !earlier ? 'fetched' : this.#options.update ? 'unchanged' : 'restored', ...entry };
  }
}

function entryFor(
  url: string,
  finalUrl: string,
  bytes: Uint8Array,
  { value, model, format }: SourceDocument,
): LockEntry {
  const metadata = (key: string) => {
    const text = scalarText(valueAt(value, `/${model}/metadata/${key}`));
    return text && shortened(text, MAX_TITLE);
  };
  return {
    url,
    finalUrl: finalUrl === url ? undefined : withoutSecrets(finalUrl),
    path: pathOfCopy(url, format),
    sha256: sha256(bytes),
    title: metadata('title'),
    version: metadata('version'),
  };
}

function whyNotKept({ reason, message, text }: Unreadable): string {
  if (/^\s*<(?:!doctype html|html)/i.test(text))
    return 'it is an HTML page, not OSCAL; cite the address of the file itself';
  if (placeholderIn(text) === 'lfs-pointer') return 'it is a Git LFS pointer; cite the address of its content';
  return reason === 'foreign' ? 'it is not an OSCAL document' : `it is OSCAL that cannot be read: ${message}`;
}

function withoutPassword(address: string): string {
  return Object.assign(new URL(address), { username: '', password: '' }).href;
}
