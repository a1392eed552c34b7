// Obtains NIST's files. Each is kept under its hash as it arrives, so an interrupted run resumes.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Downloader, type DownloaderOptions } from '../../download/downloader.ts';
import { causeOf } from '../../node/errors.ts';
import { type PinnedFile, readMirrored, sha256, verifiedText } from '../../node/pinned-file.ts';
import { writeToCache } from '../cache.ts';
import { CorpusError } from './error.ts';

export interface SourceOptions {
  /** A folder that holds `https://HOST/PATH` as `HOST/PATH`. With one, the network is never used. */
  readonly from?: string;
  /** The folder in which files are kept. Without one, none is. */
  readonly keptIn?: string;
  readonly network?: DownloaderOptions;
}

const AT_ONCE = 8;

function readKept({ sha256: hash }: PinnedFile, folder: string): Uint8Array | undefined {
  try {
    const bytes = readFileSync(join(folder, hash));
    return sha256(bytes) === hash ? bytes : undefined;
  } catch {
    return undefined;
  }
}

async function obtain(url: string, { from }: SourceOptions, downloader: Downloader | undefined): Promise<Uint8Array> {
  try {
    return downloader ? (await downloader.download(url)).bytes : readMirrored(from ?? '', url);
  } catch (error) {
    if (from) throw new CorpusError(`cannot read the copy of ${url} in ${from}: ${causeOf(error)}`);
    throw new CorpusError(
      `cannot download ${url}: ${causeOf(error)}. What has arrived is kept, so another run resumes. ` +
        "Without a network, run `oscal-validate corpus fetch --from DIR` on a mirror of NIST's files",
    );
  }
}

async function textOf(pin: PinnedFile, options: SourceOptions, downloader: Downloader | undefined): Promise<string> {
  const { from, keptIn } = options;
  const kept = keptIn ? readKept(pin, keptIn) : undefined;
  const bytes = kept ?? (await obtain(pin.url, options, downloader));
  try {
    const text = verifiedText(pin, bytes);
    if (keptIn && !kept) writeToCache(join(keptIn, pin.sha256), bytes);
    return text;
  } catch (error) {
    throw new CorpusError(`${causeOf(error)}, so that file from ${from || 'the download'} was not used`);
  }
}

/** The text of each file by its URL. The first that is missing or altered stops the rest. */
export async function readSources(pins: readonly PinnedFile[], options: SourceOptions): Promise<Map<string, string>> {
  const byHash = new Map<string, string>();
  // Releases share many files, and each is downloaded once.
  const waiting = options.from ? [...pins] : [...new Map(pins.map((pin) => [pin.sha256, pin])).values()];
  const downloader = options.from ? undefined : new Downloader(options.network);
  const failures: unknown[] = [];
  const work = async (): Promise<void> => {
    for (let pin = waiting.shift(); pin && failures.length === 0; pin = waiting.shift()) {
      byHash.set(pin.sha256, await textOf(pin, options, downloader));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch((error: unknown) => failures.push(error))));
  await downloader?.close();
  if (failures.length > 0) throw failures[0];
  return new Map(pins.map(({ url, sha256: hash }) => [url, byHash.get(hash) ?? '']));
}
