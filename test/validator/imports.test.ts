import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it, vi } from 'vitest';
import { validate } from '../../src/index.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { catalogXml, controlXml, make, REMOVE, uuid, wholePackage } from '../support/documents.mjs';
import { brief, findingsOf } from '../support/findings.ts';

const HREF = 'imports/0/href';
const importing = (href, more = {}) => make('profile', { [HREF]: href, ...more });
const throughResource = (resource) =>
  importing(`#${uuid(1)}`, { 'back-matter': { resources: [{ uuid: uuid(1), ...resource }] } });
const catalog = make('catalog');

function findingsIn(files, ...args) {
  const cwd = typeof files === 'string' ? files : folderWith(files);
  return brief(runJson(args, { cwd }).report.findings);
}

describe('an import is followed', () => {
  it.each([
    ['a relative path', '../b/c%20d.json', 'b/c d.json'],
    ['a file: URL with a dot', 'file://./c.json', 'a/c.json'],
    ['a path with a query', 'c.json?raw=true', 'a/c.json'],
    ['a trestle workspace path', 'trestle://catalogs/c/catalog.json', 'catalogs/c/catalog.json'],
  ])('through %s', (_, href, file) => {
    expect(findingsIn({ 'a/p.json': importing(href), [file]: catalog }, 'a/p.json')).toEqual([]);
  });

  it('through an absolute file: URL', () => {
    const href = pathToFileURL(join(folderWith({ 'c.json': catalog }), 'c.json')).href;
    expect(findingsIn({ 'p.json': importing(href) }, 'p.json')).toEqual([]);
  });

  it.each([
    ['C:\\work\\plans\\p.json', '../c.json', 'C:/work/c.json'],
    ['C:/work/p.json', '..\\..\\c.json', 'C:/c.json'],
    ['p.json', 'file:///D:/My%20Files/c.json', 'D:/My Files/c.json'],
  ])('the Windows way, from %s through %s', (path, href, expected) => {
    const read = vi.fn();
    validate(JSON.stringify(importing(href)), { path, host: { read } });
    expect(read.mock.calls[0]).toEqual([expected]);
  });

  it('into base64', () => {
    const base64 = { value: Buffer.from(catalogXml(controlXml('a-1') + controlXml('a-2'))).toString('base64') };
    expect(findingsIn({ 'p.json': throughResource({ base64 }) }, 'p.json')).toEqual([]);
  });

  it('past an rlink that is not OSCAL', () => {
    const files = {
      'p.json': throughResource({ rlinks: [{ href: 'c.pdf' }, { href: 'c.json' }] }),
      'c.pdf': '%PDF',
      'c.json': catalog,
    };
    expect(findingsIn(files, 'p.json')).toEqual([]);
  });

  it('by name, to a --resolve file, preferring the same extension', () => {
    const files = {
      'p.json': importing('https://example.invalid/c.json'),
      'x/c.json': catalog,
      'y/c.xml': catalogXml(),
    };
    expect(findingsIn(files, 'p.json', '--resolve', '.')).toEqual([]);
  });

  it('never by name to the importer itself', () => {
    expect(findingsIn({ 'p.json': importing('https://example.invalid/p.json') }, 'p.json')[0]).toContain(
      'IMPORT_NOT_SUPPLIED',
    );
  });

  it('reading each file once', () => {
    const files = {
      ...wholePackage(),
      'profile.json': make('profile', { 'imports/1': { href: './catalog.json', 'include-all': {} } }),
    };
    const read = vi.fn((path) => JSON.stringify(files[path]));
    const { documents } = validate(JSON.stringify(files['results.json']), { path: 'results.json', host: { read } });
    expect(read.mock.calls.flat()).toEqual(['plan.json', 'ssp.json', 'profile.json', 'catalog.json']);
    expect(documents[0].imports).toMatchObject([
      { path: 'plan.json', status: 'loaded', imports: [{ path: 'ssp.json' }] },
    ]);
  });
});

describe('an import that cannot be used is reported once', () => {
  it('when two files match', () => {
    const files = { 'p.json': importing('https://example.invalid/c.json'), 'x/c.json': catalog, 'y/c.json': catalog };
    expect(findingsIn(files, 'p.json', '--resolve', 'x', '--resolve', 'y')).toEqual([
      `UNVERIFIABLE IMPORT_AMBIGUOUS ${HREF}`,
    ]);
    expect(findingsIn(files, '.', '--resolve', 'x')).toEqual([]);
  });

  it.each([
    ['is cut short', JSON.stringify(catalog).slice(0, 300), 'UNVERIFIABLE IMPORT_UNUSABLE'],
    [
      'hides its controls',
      make('catalog', { groups: REMOVE, gruops: catalog.catalog.groups }),
      'UNVERIFIABLE IMPORT_UNUSABLE',
    ],
    ['has a harmless error', make('catalog', { 'metadata/version': 1 }), 'INFO IMPORT_HAS_ERRORS'],
    ['leads back', importing('profile.json'), 'ERROR IMPORT_CIRCULAR'],
  ])('when the catalog under a plan %s', (_, content, expected) => {
    expect(brief(findingsOf('ssp', {}, { 'catalog.json': content }))).toEqual([`${expected} import-profile/href`]);
  });

  it('when it is the wrong model', () => {
    expect(brief(findingsOf('ssp', { 'import-profile/href': 'plan.json' }))).toEqual([
      'ERROR IMPORT_UNUSABLE import-profile/href',
    ]);
  });

  it('when the chain is too deep', () => {
    const chain = Object.fromEntries(
      Array.from({ length: 5000 }, (_, at) => [`${at}.json`, importing(`${at + 1}.json`)]),
    );
    expect(findingsOf('profile', { [HREF]: '0.json' }, chain)).toMatchObject([
      { code: 'IMPORT_UNUSABLE', message: expect.stringContaining('50 imports deep') },
    ]);
  });
});

describe('what is read', () => {
  it('is never shown unless it is OSCAL', () => {
    for (const content of ['password: hunter2\n  oops: [', '{"token": hunter2}', '<hunter2>']) {
      const { stdout } = run(['p.json', '--format', 'json'], {
        cwd: folderWith({ 'p.json': importing('secret'), secret: content }),
      });
      expect(stdout).toContain('IMPORT_UNUSABLE');
      expect(stdout).not.toContain('hunter2');
    }
  });

  it.skipIf(process.platform === 'win32')('is never a pipe', () => {
    const folder = folderWith({ 'p.json': importing('pipe') });
    execFileSync('mkfifo', [join(folder, 'pipe')]);
    expect(findingsIn(folder, 'p.json')).toEqual([`UNVERIFIABLE IMPORT_UNUSABLE ${HREF}`]);
  });

  it.each(['//host.invalid/share/c.json', 'file://host.invalid/c.json', '%5C%5Chost.invalid%5Cc.json'])(
    'is never the share %s',
    (href) => {
      const read = vi.fn();
      validate(JSON.stringify(importing(href)), { host: { read } });
      expect(read).not.toHaveBeenCalled();
    },
  );

  it('stays inside --root, through links too', () => {
    const folder = folderWith({
      'in/up.json': importing('../c.json'),
      'in/linked.json': importing('link.json'),
      'c.json': catalog,
    });
    symlinkSync('../c.json', join(folder, 'in/link.json'));
    for (const path of ['in/up.json', 'in/linked.json']) {
      expect(findingsIn(folder, path)).toEqual([]);
      expect(findingsIn(folder, path, '--root', 'in')).toEqual([`UNVERIFIABLE IMPORT_UNUSABLE ${HREF}`]);
    }
  });
});
