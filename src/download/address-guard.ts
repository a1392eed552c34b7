// A document can cite any URL, so none may lead a download to the machine itself or to its private network.
import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import type { LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { UsageError } from '../node/errors.ts';
import { DownloadError } from './failure.ts';

export type HostResolver = (hostname: string) => Promise<LookupAddress[]>;

interface AllowedHost {
  readonly hostname: string;
  /** Absent where any port will do. */
  readonly port?: number;
}

/** The only part of IPv6 that is handed out for the internet. The rest includes several ways to spell an IPv4 address. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** Where a network with only IPv6 puts the IPv4 internet. */
const TRANSLATED_IPV4 = ipaddr.parseCIDR('64:ff9b::/96');

function isPublicAddress(text: string): boolean {
  const address = ipaddr.process(text);
  if (address.kind() === 'ipv4') return address.range() === 'unicast';
  if (address.match(TRANSLATED_IPV4)) return isPublicAddress(address.toByteArray().slice(12).join('.'));
  return address.range() === 'unicast' && address.match(GLOBAL_IPV6);
}

/** A URL's host name, or its IP address without brackets. */
export function hostnameOf({ hostname }: URL): string {
  return hostname.replace(/^\[|\]$/g, '');
}

function parseAllowedHost(given: string): AllowedHost {
  const url = URL.canParse(`http://${given}`) ? new URL(`http://${given}`) : undefined;
  if (!url || /[/\\@?#*]/.test(given)) throw new UsageError(`--allow-host takes HOST or HOST:PORT, not ${given}`);
  // A URL forgets its scheme's own port, so the port is read from the text.
  const port = /:(\d+)$/.exec(given)?.[1];
  return { hostname: hostnameOf(url), port: port === undefined ? undefined : Number(port) };
}

export class AddressGuard {
  readonly #allowedHosts: readonly AllowedHost[];
  readonly #resolve: HostResolver;

  constructor(allowedHosts: readonly string[], resolve: HostResolver = (name) => lookup(name, { all: true })) {
    this.#allowedHosts = allowedHosts.map(parseAllowedHost);
    this.#resolve = resolve;
  }

  /** Whether the user named this host, which may then be private and may use plain http. */
  isAllowed(url: URL): boolean {
    const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
    return this.#allowedHosts.some((host) => host.hostname === hostnameOf(url) && (host.port ?? port) === port);
  }

  /** Throws a DownloadError unless the URL may be requested. */
  async check(url: URL): Promise<void> {
    if (url.protocol !== 'https:' && url.protocol !== 'http:') throw new DownloadError('it is not a web address');
    if (url.username || url.password) throw new DownloadError('it holds credentials, and none are ever sent');
    if (this.isAllowed(url)) return;
    const refuse = (problem: string) => new DownloadError(`${problem}; --allow-host ${url.host} permits it`);
    if (url.protocol !== 'https:') throw refuse('it is not https');
    const hostname = hostnameOf(url);
    if (/(?:^|\.)localhost\.?$/.test(hostname)) throw refuse('it names this machine');
    // Behind a proxy the name may be unknown here. Without one, the connection then fails by itself.
    const addresses = ipaddr.isValid(hostname)
      ? [{ address: hostname }]
      : await this.#resolve(hostname).catch(() => []);
    const hidden = addresses.find(({ address }) => !isPublicAddress(address));
    if (hidden) throw refuse(`${hidden.address} is not a public address`);
  }

  /** For the socket itself, since a name may answer differently the second time that it is asked. */
  lookupFor(allowsPrivate: boolean): LookupFunction {
    return (hostname, { all }, done) => {
      const connectTo = (addresses: LookupAddress[]): void => {
        const hidden = allowsPrivate ? undefined : addresses.find(({ address }) => !isPublicAddress(address));
        if (hidden) done(new DownloadError(`${hidden.address} is not a public address`), []);
        else if (all) done(null, addresses);
        else done(null, addresses[0]?.address ?? '', addresses[0]?.family);
      };
      this.#resolve(hostname).then(connectTo, (error: NodeJS.ErrnoException) => done(error, []));
    };
  }
}
