import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import lockSchema from '../../schemas/lock.schema.json' with { type: 'json' };
import { folderWith, run, runJson } from '../support/command.ts';
import { catalogOf, make, profileOf, uuid } from '../support/documents.mjs';
import { describeWithShared, shared } from '../support/shared.ts';
import { redirectTo, runBeside, serve } from './server.ts';

const citing = (href) => make('ssp', { 'import-profile/href': href });
const throughResource = (...hrefs) =>
  profileOf(`#${uuid(5)}`, undefined, {
    'back-matter': { resources: [{ uuid: uuid(5), rlinks: hrefs.map((href) => ({ href })) }] },
  });

/** An SSP that cites a served profile, which reaches its catalog through back matter and a relative link. */
async function setUp(routes = {}, ssp = (url) => citing(url('/v1/profiles/low.json'))) {
  const site = await serve({
    '/v1/profiles/low.json': throughResource('../catalogs/all.xml', '../catalogs/all.json'),
    '/v1/catalogs/all.json': make('catalog'),
    ...routes,
  });
  const cwd = folderWith({ 'ssp.json': ssp(site.url) });
  const lock = () => JSON.parse(readFileSync(join(cwd, 'copies/oscal-lock.json'), 'utf8'));
  return {
    ...site,
    cwd,
    lock,
    copyOf: (name) => join(cwd, 'copies', lock().documents.find(({ url }) => url.endsWith(name)).path),
    fetch: (...args) => runBeside(['fetch', 'ssp.json', '--into', 'copies', '--allow-host', site.host, ...args], cwd),
    codes: (...args) => runJson(['ssp.json', ...args], { cwd }).report.findings.map(({ code }) => code),
    paths: () => site.requests.splice(0).map(({ path }) => path),
  };
}

describe('fetch', () => {
  it('takes a plan from unverifiable to fully checked, and asks for nothing the second time', async () => {
    const { fetch, codes, paths, lock, url, cwd } = await setUp();
    const [missing] = runJson(['ssp.json'], { cwd }).report.findings;
    expect(missing.help).toContain('`oscal-validate fetch ssp.json --into oscal-imports`');
    expect(missing.help).toContain(url('/v1/profiles/low.json'));

    expect(await fetch()).toMatchObject({ status: 0, stdout: expect.stringContaining('2 URLs: 2 fetched.') });
    expect(paths()).toEqual(['/v1/profiles/low.json', '/v1/catalogs/all.json']);
    expect(codes('--resolve', 'copies')).toEqual([]);
    expect(new Ajv().validate(lockSchema, lock())).toBe(true);
    expect(lock().documents[0]).toMatchObject({ url: url('/v1/catalogs/all.json'), title: 'Catalog' });

    expect((await fetch()).stdout).toContain('2 already there');
    expect(paths()).toEqual([]);
    const { documents } = runJson(['.', '--resolve', 'copies'], { cwd }).report;
    expect(documents.map(({ path }) => path)).toEqual(['ssp.json']);
  });

  it('starts relative links from where a redirect led', async () => {
    const { fetch, codes } = await setUp({ '/latest': redirectTo('/v1/profiles/low.json') }, (url) =>
      citing(url('/latest')),
    );
    expect((await fetch()).status).toBe(0);
    expect(codes('--resolve', 'copies')).toEqual([]);
  });

  it('tries the next link when one gives a document of the wrong model', async () => {
    const { fetch, codes } = await setUp({
      '/v1/profiles/low.json': throughResource('tools.json', '../catalogs/all.json'),
      '/v1/profiles/tools.json': make('components'),
    });
    expect((await fetch()).status).toBe(0);
    expect(codes('--resolve', 'copies')).toEqual([]);
  });

  it('follows a trestle path, and tries the next link when one fails', async () => {
    const { fetch, codes, paths } = await setUp({
      '/v1/profiles/low.json': throughResource('gone.json', 'trestle://v1/catalogs/all.json'),
    });
    expect((await fetch()).status).toBe(0);
    expect(paths()).toEqual(['/v1/profiles/low.json', '/v1/profiles/gone.json', '/v1/catalogs/all.json']);
    expect(codes('--resolve', 'copies')).toEqual([]);
  });

  it.each([
    ['a 404', undefined, 'HTTP 404'],
    ['an HTML page', '<!DOCTYPE html><html><body>Sign in</body></html>', 'an HTML page'],
    ['other JSON', { message: 'Hello' }, 'not an OSCAL document'],
    ['half a document', JSON.stringify(make('catalog')).slice(0, 300), 'cannot be read'],
  ])('names the URL of %s, keeps none of it, and loses nothing else', async (_, route, problem) => {
    const { fetch, lock, url, cwd, routes, paths } = await setUp({
      '/v1/profiles/low.json': profileOf('../catalogs/all.json'),
      '/v1/catalogs/all.json': route,
    });
    const { status, stdout } = await fetch();
    expect([status, lock().documents.length, readdirSync(join(cwd, 'copies')).length]).toEqual([1, 1, 2]);
    expect(stdout).toContain(`failed: ${url('/v1/catalogs/all.json')}`);
    expect(stdout).toContain(problem);
    routes['/v1/catalogs/all.json'] = make('catalog');
    paths();
    expect([(await fetch()).status, paths()]).toEqual([0, ['/v1/catalogs/all.json']]);
  });

  it('gets past a 429 and a cut connection', async () => {
    const flaky = (response, time) => {
      if (time === 1) response.writeHead(429, { 'retry-after': '0' }).end();
      else if (time === 2) response.writeHead(200, { 'content-length': 999 }).write('{', () => response.destroy());
      else response.end(JSON.stringify(make('catalog')));
    };
    const { status, stderr } = await (await setUp({ '/v1/catalogs/all.json': flaky })).fetch();
    expect(status).toBe(0);
    expect(stderr).toMatch(/again: the server answered HTTP 429[^]*again: the connection was cut/);
  });

  it('takes a changed file only with --update, says what changed, and keeps the copy if that fails', async () => {
    const { fetch, routes, codes, copyOf } = await setUp();
    await fetch();
    routes['/v1/catalogs/all.json'] = catalogOf(['a-1', 'a-2'], { 'metadata/version': '2027' });
    rmSync(copyOf('all.json'));
    expect(await fetch()).toMatchObject({ status: 1, stdout: expect.stringContaining('changed since it was locked') });
    expect((await fetch('--update')).stdout).toMatch(
      /changed: .*all\.json\n {2}was .*\n {2}now .*`2027`[^]*1 unchanged/,
    );
    delete routes['/v1/profiles/low.json'];
    expect((await fetch('--update')).status).toBe(1);
    expect(codes('--resolve', 'copies')).toEqual([]);
  });

  it('asks no private host unless it is allowed', async () => {
    const { cwd, requests, host } = await setUp();
    const { status, stdout } = await runBeside(['fetch', 'ssp.json'], cwd);
    expect([status, requests, existsSync(join(cwd, 'oscal-imports'))]).toEqual([1, [], false]);
    expect(stdout).toContain(`--allow-host ${host}`);
  });

  it('goes through the proxy that the environment names', async () => {
    const { cwd, host, port } = await setUp();
    const proxy = await serve({});
    const tunnels = [];
    proxy.server.on('connect', (request, client) => {
      tunnels.push(request.url);
      const origin = connect(port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
      for (const socket of [client, origin]) socket.on('error', () => {});
      client.pipe(origin).pipe(client);
    });
    const { status, stderr } = await runBeside(['fetch', 'ssp.json', '--allow-host', host], cwd, {
      HTTP_PROXY: proxy.host,
    });
    expect([status, tunnels[0]]).toEqual([0, host]);
    expect(stderr).not.toContain('Warning');
  });

  it('stops an endless chain', async () => {
    const chain = Object.fromEntries(
      Array.from({ length: 250 }, (_, at) => [`/${at}.json`, profileOf(`${at + 1}.json`)]),
    );
    const { fetch, requests } = await setUp(chain, (url) => citing(url('/0.json')));
    expect([(await fetch()).status, requests.length]).toEqual([1, 200]);
  });

  it('writes only inside its folder, whatever a URL or a link says', async () => {
    const path = '/..%2F..%2Fssp.json';
    const { fetch, cwd, copyOf } = await setUp({ [path]: make('catalog') }, (url) => citing(url(path)));
    await fetch();
    expect(readdirSync(cwd).sort()).toEqual(['copies', 'ssp.json']);
    const folder = dirname(copyOf('ssp.json'));
    rmSync(folder, { recursive: true });
    mkdirSync(join(cwd, 'elsewhere'));
    symlinkSync(join(cwd, 'elsewhere'), folder, 'junction');
    expect([(await fetch()).status, readdirSync(join(cwd, 'elsewhere'))]).toEqual([2, []]);
  });
});

describe('a locked copy', () => {
  it('that was altered is no pass, and fetch restores it', async () => {
    const { fetch, codes, copyOf, cwd } = await setUp();
    await fetch();
    writeFileSync(copyOf('all.json'), JSON.stringify(catalogOf(['a-1', 'a-2'])));
    writeFileSync(join(cwd, 'all.json'), JSON.stringify(make('catalog')));
    expect(codes('--resolve', 'copies', '--resolve', 'all.json')).toEqual(['IMPORT_UNUSABLE']);
    expect((await fetch()).stdout).toContain('1 restored');
    expect(codes('--resolve', 'copies')).toEqual([]);
  });

  it('may have had its line ends changed by Git', async () => {
    const text = JSON.stringify(make('catalog'), null, 2);
    const { fetch, codes, copyOf } = await setUp({ '/v1/catalogs/all.json': text });
    await fetch();
    writeFileSync(copyOf('all.json'), text.replaceAll('\n', '\r\n'));
    expect(codes('--resolve', 'copies')).toEqual([]);
  });

  it('is only a guess for another URL', async () => {
    const { fetch, codes, cwd, url } = await setUp();
    await fetch();
    writeFileSync(join(cwd, 'ssp.json'), JSON.stringify(citing(url('/v2/profiles/low.json'))));
    expect(codes('--resolve', 'copies')).toEqual(['IMPORT_GUESSED']);
  });

  it('imports no local file', async () => {
    const local = join(folderWith({ 'c.json': make('catalog') }), 'c.json');
    const { fetch, codes } = await setUp({ '/v1/profiles/low.json': profileOf(`file://${local}`) });
    await fetch();
    expect(codes('--resolve', 'copies')).toContain('IMPORT_NOT_SUPPLIED');
  });

  it('cannot lie outside the folder of its lock file', () => {
    const documents = [{ url: 'https://example.invalid/c.json', path: '../c.json', sha256: '0'.repeat(64) }];
    const cwd = folderWith({ 'c.json': make('catalog'), 'copies/oscal-lock.json': { lockVersion: 1, documents } });
    expect(run(['c.json', '--resolve', 'copies'], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the lock file is damaged'),
    });
  });
});

describeWithShared("fetch, from NIST's layout", () => {
  it('leaves nothing of a plan unverifiable', async () => {
    const folder = '/nist.gov/SP800-53/rev5/json/';
    const [profile, catalog] = ['NIST_SP-800-53_rev5_LOW-baseline_profile.json', 'NIST_SP-800-53_rev5_catalog.json'];
    const served = (name) => [folder + name, readFileSync(shared('documents/usnistgov/oscal-content', folder, name))];
    const { fetch, cwd } = await setUp(Object.fromEntries([profile, catalog].map(served)), (url) =>
      JSON.stringify(citing(url(folder + profile)))
        .replaceAll('a-1_prm', 'ac-1_prm_4')
        .replaceAll('"a-1', '"ac-1'),
    );
    const summary = (...args) => runJson(['ssp.json', ...args], { cwd }).report.summary;
    expect(summary().UNVERIFIABLE).toBe(2);
    expect((await fetch()).status).toBe(0);
    expect(summary('--resolve', 'copies')).toMatchObject({ ERROR: 0, UNVERIFIABLE: 0 });
  });
});
