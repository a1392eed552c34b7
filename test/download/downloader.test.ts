import { gzipSync } from 'node:zlib';
import { MockAgent } from 'undici';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { Downloader } from '../../src/download/downloader.ts';
import { redirectTo, serve } from './server.ts';

const PUBLIC = [{ address: '93.184.215.14', family: 4 }];

beforeEach(() => {
  for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'http_proxy', 'https_proxy']) vi.stubEnv(name, '');
  return () => vi.unstubAllEnvs();
});

function downloader(options) {
  const made = new Downloader({ ...options, limits: { firstPauseMs: 1, ...options.limits } });
  onTestFinished(() => made.close());
  return (url) =>
    made.download(url).then(
      ({ bytes }) => Buffer.from(bytes).toString(),
      ({ message }) => `failed: ${message}`,
    );
}

/** A downloader with no network and no DNS: every request goes to `network`, and every name means `addresses`. */
function offline({ addresses = PUBLIC, ...options } = {}) {
  const network = new MockAgent();
  network.disableNetConnect();
  const dispatch = vi.spyOn(network, 'dispatch');
  const resolveHost = async (name) => (name.startsWith('inside.') ? [{ address: '10.0.0.7', family: 4 }] : addresses);
  return { network, dispatch, download: downloader({ dispatcher: network, resolveHost, ...options }) };
}

describe('without any request, the downloader refuses', () => {
  it.each([
    ['http://files.example/c.json', 'not https'],
    ['ftp://files.example/c.json', 'not a web address'],
    ['file:///c.json', 'not a web address'],
    ['https://user:secret@files.example/c.json', 'credentials'],
    ['https://localhost/c.json', 'this machine'],
    ['https://a.localhost./c.json', 'this machine'],
    ['https://inside.example/c.json', '10.0.0.7 is not a public address'],
    ...['127.0.0.1', '0x7f.1', '2130706433', '0.0.0.0', '10.1.2.3', '172.16.0.9', '192.168.1.9', '169.254.1.9']
      .concat(['100.64.0.9', '224.0.0.9', '[::1]', '[::]', '[fe80::9]', '[fc00::9]', '[::ffff:10.1.2.3]'])
      .concat(['[::10.1.2.3]', '[64:ff9b::10.1.2.3]', '[2002:a01:203::]'])
      .map((host) => [`https://${host}/c.json`, 'not a public address']),
  ])('%s', async (url, reason) => {
    const { download, dispatch } = offline();
    expect(await download(url)).toContain(reason);
    expect(dispatch).not.toHaveBeenCalled();
  });

  it('a name of which only one address is private', async () => {
    const { download, dispatch } = offline({ addresses: [...PUBLIC, { address: 'fd00::9', family: 6 }] });
    expect(await download('https://files.example/c.json')).toContain('not a public address');
    expect(dispatch).not.toHaveBeenCalled();
  });

  it('another port of an allowed host', async () => {
    const { download, dispatch } = offline({ allowedHosts: ['inside.example:8443'] });
    expect(await download('https://inside.example/c.json')).toContain('--allow-host inside.example permits it');
    expect(dispatch).not.toHaveBeenCalled();
  });
});

describe('the address rules hold', () => {
  it.each(['https://inside.example/c.json?token=secret', 'http://files.example/c.json', 'file:///c.json'])(
    'after a redirect to %s',
    async (location) => {
      const { network, download, dispatch } = offline();
      network.get('https://files.example').intercept({ path: '/c.json' }).reply(302, '', { headers: { location } });
      const outcome = await download('https://files.example/c.json');
      expect(outcome).toContain('failed: it redirects to');
      expect(outcome).not.toContain('secret');
      expect(dispatch).toHaveBeenCalledTimes(1);
    },
  );

  it('at connection, when a name has begun to mean this machine', async () => {
    const { server, port } = await serve({});
    const connected = vi.fn();
    server.on('connection', connected);
    const resolveHost = vi
      .fn()
      .mockResolvedValueOnce([])
      .mockResolvedValue([{ address: '127.0.0.1', family: 4 }]);
    expect(await downloader({ resolveHost })(`https://files.example:${port}/c.json`)).toBe(
      'failed: 127.0.0.1 is not a public address',
    );
    expect(connected).not.toHaveBeenCalled();
  });
});

it.each([
  ['https://github.com/o/r/blob/v1/a/c.json?plain=1#L3', 'https://raw.githubusercontent.com', '/o/r/v1/a/c.json'],
  ['https://gitlab.com/o/g/r/-/blob/v1/c.json', 'https://gitlab.com', '/o/g/r/-/raw/v1/c.json'],
])('asks for the file behind the page %s', async (page, origin, path) => {
  const { network, download } = offline();
  network.get(origin).intercept({ path }).reply(200, 'content');
  expect(await download(page)).toBe('content');
});

describe('from an allowed host, the downloader', () => {
  async function outcomeOf(route, limits = {}) {
    const { host, url, requests } = await serve({ '/c': route });
    const text = await downloader({ allowedHosts: [host], limits })(url('/c'));
    return [text, requests.length];
  }
  const failingOnce = (fail) => (response, time) => (time === 1 ? fail(response) : response.end('content'));
  const cut = (response) => response.writeHead(200, { 'content-length': 99 }).write('half', () => response.destroy());

  it('tries again after 429, 503, a cut connection or silence', async () => {
    const refuse = (status) => (response) => response.writeHead(status, { 'retry-after': '0' }).end();
    for (const fail of [refuse(429), refuse(503), cut])
      expect(await outcomeOf(failingOnce(fail))).toEqual(['content', 2]);
    expect(
      await outcomeOf(
        failingOnce(() => {}),
        { silenceMs: 200 },
      ),
    ).toEqual(['content', 2]);
  });

  it('gives up after three retries, and at once where they cannot help', async () => {
    expect(await outcomeOf(cut)).toEqual(['failed: the connection was cut', 4]);
    expect(await outcomeOf(undefined)).toEqual(['failed: the server answered HTTP 404', 1]);
    const later = (response) => response.writeHead(429, { 'retry-after': '3600' }).end();
    expect(await outcomeOf(later)).toEqual(['failed: the server answered HTTP 429, and asks to wait 60 minutes', 1]);
    expect(await outcomeOf(redirectTo('/c'))).toEqual(['failed: it redirects more than 10 times', 11]);
  });

  it('caps the size, also of what is compressed, and the time', async () => {
    const large = Buffer.alloc(2 ** 21);
    const compressed = (response) => response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(large));
    for (const route of [large, compressed]) {
      expect(await outcomeOf(route, { bytesPerFile: 2 ** 20 })).toEqual([
        'failed: it is larger than the limit of 1 MB',
        1,
      ]);
    }
    expect(await outcomeOf(large, { bytesInAll: 2 ** 20 })).toEqual([
      'failed: the limit of 1 MB for one run is used up',
      1,
    ]);
    const [endless] = await outcomeOf((response) => response.write('x'), { msPerFile: 100 });
    expect(endless).toBe('failed: the time allowed for downloading has run out');
  });

  it('returns no cookie', async () => {
    const { host, url, requests } = await serve({
      '/a': (response) => response.writeHead(302, { location: '/b', 'set-cookie': 'session=1' }).end(),
      '/b': 'content',
    });
    expect(await downloader({ allowedHosts: [host] })(url('/a'))).toBe('content');
    expect(requests.map(({ headers }) => headers.cookie ?? headers.authorization)).toEqual([undefined, undefined]);
  });
});
