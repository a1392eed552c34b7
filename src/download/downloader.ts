import { setTimeout as sleep } from 'node:timers/promises';
import pRetry from 'p-retry';
import { type Dispatcher, fetch, type Response } from 'undici';
import { TOOL } from '../findings/report.ts';
import { AddressGuard, type HostResolver } from './address-guard.ts';
import { asDownloadError, DownloadError } from './failure.ts';
import { proxyAgent } from './proxy.ts';
import { rawUrl } from './raw-url.ts';

const MEGABYTE = 2 ** 20;

export const DOWNLOAD_LIMITS = {
  /** After decompression. */
  bytesPerFile: 100 * MEGABYTE,
  /** For all that one downloader receives, failed attempts included. */
  bytesInAll: 1024 * MEGABYTE,
  redirects: 10,
  retries: 3,
  /** The pause before the first retry. Each later one is twice as long. */
  firstPauseMs: 250,
  /** A server that asks for a longer pause is not tried again. */
  longestPauseMs: 60_000,
  silenceMs: 20_000,
  msPerFile: 5 * 60_000,
  msInAll: 30 * 60_000,
};

export interface DownloaderOptions {
  /** Each is `HOST` or `HOST:PORT`, and may be private or use plain http. */
  readonly allowedHosts?: readonly string[];
  readonly limits?: Partial<typeof DOWNLOAD_LIMITS>;
  readonly onBytes?: (url: string, received: number) => void;
  readonly onRetry?: (url: string, cause: string) => void;
  /** Stand in for DNS and for the network. */
  readonly resolveHost?: HostResolver;
  readonly dispatcher?: Dispatcher;
}

export interface Download {
  readonly bytes: Uint8Array;
  /** Where the content came from, after redirects. */
  readonly finalUrl: string;
}

const REDIRECTS = new Set([301, 302, 303, 307, 308]);
const TRANSIENT_STATUSES = new Set([408, 425, 429, 500, 502, 503, 504]);
const HEADERS = { 'user-agent': `${TOOL.name}/${TOOL.version}` };

/** Downloads from addresses that nobody has vouched for. It sends no credentials, and keeps no cookies. */
export class Downloader {
  readonly #options: DownloaderOptions;
  readonly #limits: typeof DOWNLOAD_LIMITS;
  readonly #guard: AddressGuard;
  readonly #forPublicHosts: Dispatcher;
  readonly #forAllowedHosts: Dispatcher;
  readonly #deadline: number;
  #received = 0;

  constructor(options: DownloaderOptions = {}) {
    this.#options = options;
    this.#limits = { ...DOWNLOAD_LIMITS, ...options.limits };
    this.#guard = new AddressGuard(options.allowedHosts ?? [], options.resolveHost);
    this.#deadline = Date.now() + this.#limits.msInAll;
    const { silenceMs } = this.#limits;
    const agent = (allowsPrivate: boolean) =>
      options.dispatcher ??
      proxyAgent({
        headersTimeout: silenceMs,
        bodyTimeout: silenceMs,
        connect: { timeout: silenceMs, lookup: this.#guard.lookupFor(allowsPrivate) },
      });
    [this.#forPublicHosts, this.#forAllowedHosts] = [agent(false), agent(true)];
  }

  /** Throws a DownloadError. */
  async download(url: string): Promise<Download> {
    const { retries, firstPauseMs, msPerFile } = this.#limits;
    const allowedMs = Math.min(msPerFile, this.#deadline - Date.now());
    const tooSlow = new DownloadError('the time allowed for downloading has run out');
    if (allowedMs <= 0) throw tooSlow;
    const signal = AbortSignal.timeout(allowedMs);
    const attempt = () => this.#attempt(url, signal).catch((error: unknown) => Promise.reject(asDownloadError(error)));
    try {
      return await pRetry(attempt, {
        retries,
        minTimeout: firstPauseMs,
        signal,
        shouldRetry: async ({ error }) => {
          const { isTransient, waitMs, message } = asDownloadError(error);
          if (!isTransient) return false;
          this.#options.onRetry?.(url, message);
          return sleep(waitMs, true, { signal });
        },
      });
    } catch (error) {
      throw signal.aborted ? tooSlow : asDownloadError(error);
    }
  }

  /** Ends the connections that are kept open for further downloads. */
  async close(): Promise<void> {
    if (!this.#options.dispatcher) await Promise.all([this.#forPublicHosts.destroy(), this.#forAllowedHosts.destroy()]);
  }

  async #attempt(address: string, signal: AbortSignal): Promise<Download> {
    let url = rawUrl(address);
    await this.#guard.check(url);
    for (let redirects = 0; redirects <= this.#limits.redirects; redirects++) {
      const dispatcher = this.#guard.isAllowed(url) ? this.#forAllowedHosts : this.#forPublicHosts;
      const response = await fetch(url, { dispatcher, signal, headers: HEADERS, redirect: 'manual' });
      if (response.status === 200) return { bytes: await this.#read(address, response), finalUrl: url.href };
      await response.body?.cancel();
      const location = REDIRECTS.has(response.status) ? response.headers.get('location') : null;
      if (location === null || !URL.canParse(location, url)) throw this.#refusal(response);
      url = rawUrl(new URL(location, url).href);
      await this.#guard.check(url).catch(({ message }: Error) => {
        throw new DownloadError(`it redirects to ${withoutSecrets(url)}, and ${message}`);
      });
    }
    throw new DownloadError(`it redirects more than ${this.#limits.redirects} times`);
  }

  #refusal({ status, headers }: Response): DownloadError {
    const answer = `the server answered HTTP ${status}`;
    if (!TRANSIENT_STATUSES.has(status)) return new DownloadError(answer);
    const waitMs = pauseAskedFor(headers.get('retry-after') ?? '');
    if (waitMs <= this.#limits.longestPauseMs) return new DownloadError(answer, { isTransient: true, waitMs });
    return new DownloadError(`${answer}, and asks to wait ${Math.ceil(waitMs / 60_000)} minutes`);
  }

  async #read(url: string, response: Response): Promise<Uint8Array> {
    const { bytesPerFile, bytesInAll } = this.#limits;
    const tooLarge = new DownloadError(`it is larger than the limit of ${bytesPerFile / MEGABYTE} MB`);
    if (Number(response.headers.get('content-length')) > bytesPerFile) {
      await response.body?.cancel();
      throw tooLarge;
    }
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      chunks.push(chunk);
      size += chunk.length;
      this.#received += chunk.length;
      if (size > bytesPerFile) throw tooLarge;
      if (this.#received > bytesInAll)
        throw new DownloadError(`the limit of ${bytesInAll / MEGABYTE} MB for one run is used up`);
      this.#options.onBytes?.(url, size);
    }
    return Buffer.concat(chunks);
  }
}

/** `Retry-After` holds seconds or a date. */
function pauseAskedFor(retryAfter: string): number {
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return ms > 0 ? ms : 0;
}

/** Servers redirect to addresses that carry an access token, which must reach no message and no lock file. */
export function withoutSecrets(address: string | URL): string {
  return Object.assign(new URL(address), { username: '', password: '', search: '', hash: '' }).href;
}
