import ipaddr from 'ipaddr.js';
import { Agent, type Dispatcher, EnvHttpProxyAgent, fetch as undiciFetch } from 'undici';
import { UsageError } from '../node/errors.ts';
import { hostnameOf } from './address-guard.ts';

/** The proxy that the environment names. As with curl, `host:port` will do. */
function proxyNamedBy(variable: string): string | undefined {
  const given = (process.env[variable.toLowerCase()] || process.env[variable])?.trim();
  if (!given) return '';
  const url = given.includes('://') ? given : `http://${given}`;
  // The value may hold a password, so the message leaves it out.
  if (!URL.canParse(url) || !/^https?:/i.test(url)) throw new UsageError(`${variable} is not an http or https URL`);
  return url;
}

/** Connects through the proxy that HTTPS_PROXY, HTTP_PROXY and NO_PROXY give for each request. */
export function proxyAgent(options: Agent.Options): Dispatcher {
  const proxies = { httpProxy: proxyNamedBy('HTTP_PROXY'), httpsProxy: proxyNamedBy('HTTPS_PROXY') };
  // undici warns that this class is experimental, which is our concern and not the user's.
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => {};
  try {
    return new EnvHttpProxyAgent({ ...options, ...proxies });
  } finally {
    process.emitWarning = emitWarning;
  }
}

function isThisMachine(url: URL): boolean {
  const hostname = hostnameOf(url);
  return hostname === 'localhost' || (ipaddr.isValid(hostname) && ipaddr.process(hostname).range() === 'loopback');
}

/**
 * A `fetch` that honours proxies, for an address that the user configured and not one that a document gave. It has no
 * retries, timeouts or address rules of its own, and reaches this machine directly.
 */
export function createProxiedFetch(): typeof fetch {
  const untimed = { headersTimeout: 0, bodyTimeout: 0 };
  const [direct, proxied] = [new Agent(untimed), proxyAgent(untimed)];
  const proxiedFetch = (url: string | URL, init?: Parameters<typeof undiciFetch>[1]) =>
    undiciFetch(url, { ...init, dispatcher: isThisMachine(new URL(url)) ? direct : proxied });
  return proxiedFetch as unknown as typeof fetch;
}
