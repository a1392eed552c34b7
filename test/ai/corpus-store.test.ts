import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { CorpusError, fetchCorpus, openCorpus, verifyCorpus } from '../../src/ai/corpus/index.ts';
import PAGES from '../../src/ai/corpus/pages.json' with { type: 'json' };
import { readMirrored } from '../../src/node/pinned-file.ts';
import { folderWith } from '../support/command.ts';
import { describeWithShared, projectRoot, shared } from '../support/shared.ts';

const offline = () => Promise.reject(new TypeError('fetch failed', { cause: new Error('no route') }));
const serving = (alter = (_, bytes) => bytes) =>
  vi.fn((url) => Promise.resolve(new Response(alter(url, readMirrored(shared('nist'), url)))));
/** An install with no corpus and no network. */
const install = (more = {}) => ({ packageFolder: folderWith(), cacheFolder: folderWith(), fetch: offline, ...more });

describe('without the corpus', () => {
  it('says what could not be downloaded, and what to do', async () => {
    const opening = openCorpus('1.2.3', install());
    await expect(opening).rejects.toThrow(CorpusError);
    await expect(opening).rejects.toThrow(/not available: cannot download https:.*no route.*corpus fetch --from DIR/);
  });

  it('stops at the first refusal', async () => {
    const fetch = vi.fn(() => Promise.resolve(new Response('', { status: 404 })));
    await expect(fetchCorpus(install({ fetch }))).rejects.toThrow('HTTP 404');
    expect(fetch.mock.calls.length).toBeLessThanOrEqual(8);
  });

  it('never falls back from a mirror to the network', async () => {
    const options = install({ fetch: vi.fn(offline), env: { OSCAL_VALIDATE_MIRROR: folderWith() } });
    await expect(fetchCorpus(options)).rejects.toThrow('there is no such file');
    expect(options.fetch).not.toHaveBeenCalled();
  });

  it('fails verification, and refuses an unknown release', async () => {
    await expect(verifyCorpus(install())).rejects.toThrow('not installed');
    await expect(openCorpus('9.9.9', install())).rejects.toThrow('no text for OSCAL `9.9.9`');
  });
});

describeWithShared('obtaining the corpus', () => {
  it("downloads once, into the user's cache", async () => {
    const home = folderWith();
    const options = install({ fetch: serving(), cacheFolder: undefined, env: { XDG_CACHE_HOME: home } });
    expect((await openCorpus('1.1.2', options)).version).toBe('1.1.2');
    options.fetch.mockClear();
    expect((await openCorpus(undefined, options)).search('uuid')).not.toEqual([]);
    const { path, fetched } = await fetchCorpus(options);
    expect([fetched, options.fetch.mock.calls]).toEqual([false, []]);
    expect(readdirSync(join(home, 'oscal-validate')).map((name) => join(home, 'oscal-validate', name))).toEqual([path]);
    expect(await verifyCorpus(options)).toEqual([path]);
  });

  it('keeps nothing when one file misses its hash', async () => {
    const { url } = PAGES[3];
    const options = install({ fetch: serving((asked, bytes) => (asked === url ? bytes.subarray(1) : bytes)) });
    await expect(fetchCorpus(options)).rejects.toThrow(`${url} does not match its pinned SHA-256`);
    expect(readdirSync(options.cacheFolder)).toEqual([]);
  });

  it('never uses an altered cache, and mends it from a mirror', async () => {
    const options = install();
    const { path } = await fetchCorpus({ ...options, from: shared('nist') });
    appendFileSync(path, ' ');
    await expect(verifyCorpus(options)).rejects.toThrow(`${path} does not match`);
    await expect(openCorpus('1.2.3', options)).rejects.toThrow(`${path} does not match`);
    await fetchCorpus({ ...options, env: { OSCAL_VALIDATE_MIRROR: shared('nist') } });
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
    const options = install({ from: shared('nist'), cacheFolder: join(folderWith({ file: '' }), 'file/cache') });
    expect((await openCorpus('1.2.3', options)).version).toBe('1.2.3');
    await expect(fetchCorpus(options)).rejects.toThrow('cannot write');
  });

  it('verifies a mirror', async () => {
    expect(await verifyCorpus(install({ from: shared('nist') }))).toEqual([shared('nist')]);
    await expect(verifyCorpus(install({ from: folderWith() }))).rejects.toThrow('cannot read the copy of');
  });
});
