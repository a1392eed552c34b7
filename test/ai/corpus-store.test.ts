import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { MockAgent } from 'undici';
import { describe, expect, it } from 'vitest';
import { CorpusError, fetchCorpus, openCorpus, verifyCorpus } from '../../src/ai/corpus/index.ts';
import PAGES from '../../src/ai/corpus/pages.json' with { type: 'json' };
import { readMirrored } from '../../src/node/pinned-file.ts';
import { folderWith, run } from '../support/command.ts';
import { describeWithShared, projectRoot, shared } from '../support/shared.ts';

/** Stands in for the network. `answer` gives the bytes for a URL, or an HTTP status. */
function network(answer = (url) => readMirrored(shared('nist'), url)) {
  const dispatcher = new MockAgent();
  dispatcher.disableNetConnect();
  dispatcher.close = async () => {};
  const asked = [];
  const reply = ({ origin, path }) => {
    asked.push(origin + path);
    const given = answer(origin + path);
    return typeof given === 'number' ? { statusCode: given, data: '' } : { statusCode: 200, data: Buffer.from(given) };
  };
  dispatcher
    .get(() => true)
    .intercept({ path: () => true })
    .reply(reply)
    .persist();
  return { dispatcher, resolveHost: async () => [], limits: { firstPauseMs: 1 }, asked };
}

/** An install with no corpus, whose network has nothing. */
const install = ({ env, ...more } = {}) => ({
  packageFolder: folderWith(),
  env: { XDG_CACHE_HOME: folderWith(), ...env },
  network: network(() => 404),
  ...more,
});

describe('without the corpus', () => {
  it('says what could not be downloaded and what to do, and stops at the first refusal', async () => {
    const options = install();
    const opening = openCorpus('1.2.3', options);
    await expect(opening).rejects.toThrow(CorpusError);
    await expect(opening).rejects.toThrow(/not available: cannot download https:.*404.*corpus fetch --from DIR/);
    expect(options.network.asked.length).toBeLessThanOrEqual(8);
  });

  it('never falls back from a mirror to the network', async () => {
    const options = install({ env: { OSCAL_VALIDATE_MIRROR: folderWith() } });
    await expect(fetchCorpus(options)).rejects.toThrow('there is no such file');
    expect(options.network.asked).toEqual([]);
  });

  it('fails verification, and refuses an unknown release', async () => {
    await expect(verifyCorpus(install())).rejects.toThrow('not installed');
    await expect(openCorpus('9.9.9', install())).rejects.toThrow('no text for OSCAL `9.9.9`');
    await expect(fetchCorpus(install(), '9.9.9')).rejects.toThrow('no text for OSCAL `9.9.9`');
  });
});

describeWithShared('obtaining the corpus', () => {
  it('downloads only what one release needs, once, and makes the same passages of it', async () => {
    const options = install({ network: network() });
    const { asked } = options.network;
    const { passages } = await openCorpus('1.1.2', options);
    expect(asked.filter((url) => /\/v1\.(?!1\.2\/)/.test(url) && url.includes('/metaschema/oscal'))).toEqual([]);
    expect(asked.splice(0).length).toBeLessThan(60);
    await openCorpus('1.1.2', options);
    expect(asked).toEqual([]);
    expect(await verifyCorpus(options)).toHaveLength(1);

    const { path } = await fetchCorpus(options);
    expect(new Set(asked).size).toBe(asked.length);
    expect(await verifyCorpus(options)).toEqual([path]);
    expect(await fetchCorpus(options)).toEqual({ path, fetched: false });
    expect(new Set((await openCorpus('1.1.2', options)).passages)).toEqual(new Set(passages));
  });

  it('retries a passing failure, and resumes after a lasting one', async () => {
    const failures = new Map([
      [PAGES[0].url, [503]],
      [PAGES[20].url, [404]],
    ]);
    const options = install({
      network: network((url) => failures.get(url)?.pop() ?? readMirrored(shared('nist'), url)),
    });
    await expect(fetchCorpus(options, '1.2.3')).rejects.toThrow(PAGES[20].url);
    const first = options.network.asked.splice(0);
    await fetchCorpus(options, '1.2.3');
    expect(options.network.asked.filter((url) => first.includes(url))).toEqual([PAGES[20].url]);
  });

  it('does not keep a file that misses its hash', async () => {
    const { url, sha256 } = PAGES[3];
    const options = install({
      network: network((asked) => readMirrored(shared('nist'), asked).subarray(Number(asked === url))),
    });
    await expect(fetchCorpus(options)).rejects.toThrow(`${url} does not match its pinned SHA-256`);
    expect(readdirSync(options.env.XDG_CACHE_HOME, { recursive: true }).join()).not.toContain(sha256);
  });

  it('serves the command', () => {
    const env = { XDG_CACHE_HOME: folderWith() };
    const exitOf = (...args) => run(['corpus', ...args], { env }).status;
    expect(exitOf('fetch', '--from', folderWith())).toBe(3);
    expect(exitOf('fetch', '--from', shared('nist'), '--oscal-version', '1.1.2')).toBe(0);
    expect(exitOf('verify')).toBe(0);
    expect(exitOf('burn')).toBe(2);
  });

  it('never uses an altered cache, and mends it from a mirror', async () => {
    const options = install();
    const { path } = await fetchCorpus({ ...options, from: shared('nist') });
    appendFileSync(path, ' ');
    await expect(verifyCorpus(options)).rejects.toThrow(`${path} does not match`);
    await expect(openCorpus('1.2.3', options)).rejects.toThrow(`${path} does not match`);
    await fetchCorpus({ ...options, env: { ...options.env, OSCAL_VALIDATE_MIRROR: shared('nist') } });
    expect(await verifyCorpus(options)).toEqual([path]);
  });

  it('uses what the build packaged, until that is altered', async () => {
    const cwd = folderWith();
    const script = [join(projectRoot, 'node_modules/tsx/dist/cli.mjs'), join(projectRoot, 'scripts/build-corpus.ts')];
    execFileSync(process.execPath, script, { cwd, env: { ...process.env, OSCAL_VALIDATE_MIRROR: shared('nist') } });
    const options = install({ packageFolder: join(cwd, 'dist/corpus') });
    expect((await openCorpus('1.0.4', options)).passages.length).toBeGreaterThan(1000);
    const [path] = await verifyCorpus(options);
    appendFileSync(path, ' ');
    await expect(openCorpus('1.0.4', options)).rejects.toThrow(`${path} does not match`);
    await expect(verifyCorpus(options)).rejects.toThrow('Install oscal-validate again');
  });

  it('opens without a usable cache, though fetching says that it cannot write', async () => {
    const options = install({ from: shared('nist'), env: { XDG_CACHE_HOME: join(folderWith({ file: '' }), 'file') } });
    expect((await openCorpus('1.2.3', options)).release.version).toBe('1.2.3');
    await expect(fetchCorpus(options)).rejects.toThrow('cannot write');
  });

  it('verifies a mirror', async () => {
    expect(await verifyCorpus(install({ from: shared('nist') }))).toEqual([shared('nist')]);
    await expect(verifyCorpus(install({ from: folderWith() }))).rejects.toThrow('cannot read the copy of');
  });
});
