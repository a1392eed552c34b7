import { causeOf } from '../../node/errors.ts';
import { type PinnedFile, readMirrored, verifiedText } from '../../node/pinned-file.ts';
import { CorpusError } from './error.ts';

export interface SourceOptions {
  /** A folder that holds `https://HOST/PATH` as `HOST/PATH`. With one, the network is never used. */
  readonly from?: string;
  readonly fetch?: (url: string, init: { signal: AbortSignal }) => Promise<Response>;
  /** Called before the first file is read, and after each. */
  readonly onProgress?: (done: number, total: number) => void;
}

const AT_ONCE = 8;
const TIMEOUT_MS = 60_000;

async function bytesOf(url: string, { from, fetch: get = fetch }: SourceOptions): Promise<Uint8Array> {
  try {
    if (from) return readMirrored(from, url);
    const response = await get(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    if (from) throw new CorpusError(`cannot read the copy of ${url} in ${from}: ${causeOf(error)}`);
    const cause = causeOf(error instanceof Error ? (error.cause ?? error) : error);
    throw new CorpusError(
      `cannot download ${url}: ${cause}. Without a network, run \`oscal-validate corpus fetch --from DIR\` on a mirror of NIST's files`,
    );
  }
}

async function textOf(pin: PinnedFile, options: SourceOptions): Promise<string> {
  const bytes = await bytesOf(pin.url, options);
  try {
    return verifiedText(pin, bytes);
  } catch (error) {
    throw new CorpusError(`${causeOf(error)}, so nothing from ${options.from || 'the download'} was used`);
  }
}

/** The text of each file by its URL. The first that is missing or altered stops the rest. */
export async function readSources(pins: readonly PinnedFile[], options: SourceOptions): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const waiting = pins.toReversed();
  let hasFailed = false;
  const work = async (): Promise<void> => {
    for (let pin = waiting.pop(); pin && !hasFailed; pin = waiting.pop()) {
      texts.set(pin.url, await textOf(pin, options));
      if (!hasFailed) options.onProgress?.(texts.size, pins.length);
    }
  };
  options.onProgress?.(0, pins.length);
  await Promise.all(Array.from({ length: AT_ONCE }, work)).catch((error: unknown) => {
    hasFailed = true;
    throw error;
  });
  return texts;
}
