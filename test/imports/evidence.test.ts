// Which file an import means: the table in docs/imports.md.
import { describe, expect, it } from 'vitest';
import { stage } from '../cli/scenario.ts';
import { catalogOf, catalogXml, controlXml, make, profileOf, REMOVE, uuid } from '../support/documents.mjs';

const WEB = 'https://example.invalid/repo';
const catalog = make('catalog');
const asXml = catalogXml(controlXml('a-1') + controlXml('a-2'));

/** The first import of `p.json`, wherever that lies, and the codes of its findings. */
function outcome(files, ...args) {
  const { documents, findings } = stage(files).json(...args);
  const { path, imports } = documents.find((document) => document.path.endsWith('p.json'));
  return { ...imports[0], codes: findings.filter((finding) => finding.path === path).map(({ code }) => code) };
}

it('only guesses at a file whose folder has another number than the href has', () => {
  const files = { 'p.json': profileOf('rev5/a/c.json'), 'rev4/a/c.json': catalog };
  expect(outcome(files, 'p.json', 'rev4').codes).toContain('IMPORT_GUESSED');
});

describe('the file is certain', () => {
  it.each([
    ['at the href, in another format', { 'p.json': profileOf('c.json'), 'c.xml': asXml }, ['p.json'], 'c.xml'],
    [
      'where its path from a given folder ends the href',
      { 'p.json': profileOf(`${WEB}/a/c.json`), 'lib/a/c.json': catalog, 'lib/b/c.json': catalog },
      ['p.json', '--resolve', 'lib'],
      'lib/a/c.json',
    ],
    [
      'where the href starts from a folder above the importer',
      { 'one/x/p.json': profileOf('a/c.json'), 'one/a/c.json': catalog, 'two/a/c.json': catalog, 'a/c.json': catalog },
      ['.'],
      'one/a/c.json',
    ],
  ])('%s', (_, files, args, path) => {
    const found = outcome(files, ...args);
    expect(found).toMatchObject({ status: 'loaded', path, title: 'Catalog', codes: [] });
    expect(found.byName).toBeUndefined();
  });

  it('even if it is broken, so that no namesake hides that', () => {
    const files = {
      'p.json': profileOf('c.json'),
      'c.json': JSON.stringify(catalog).slice(0, 200),
      'lib/c.json': catalog,
    };
    expect(outcome(files, 'p.json', '--resolve', 'lib').codes).toEqual(['IMPORT_UNUSABLE']);
  });
});

describe('a --resolve file of that name', () => {
  const files = {
    'p.json': profileOf(`${WEB}/rev5/json/c.json`),
    'x/rev4/json/c.json': catalog,
    'x/rev5/json/c.xml': asXml,
  };

  it('is chosen by its folders, and shown as taken by name', () => {
    const args = ['p.json', '--resolve', 'x/rev4/json', '--resolve', 'x/rev5/json/c.xml'];
    expect(outcome(files, ...args)).toMatchObject({ path: 'x/rev5/json/c.xml', byName: true, codes: [] });
    expect(stage(files).cli(...args).stdout).toMatch(/by name.*Catalog.*version/);
  });

  it('settles a tie between other formats', () => {
    const twins = { 'p.json': profileOf('c.yaml'), 'c.json': catalog, 'c.xml': asXml };
    expect(outcome(twins, 'p.json')).toMatchObject({ candidates: ['c.json', 'c.xml'], codes: ['IMPORT_AMBIGUOUS'] });
    expect(outcome(twins, 'p.json', '--resolve', 'c.xml')).toMatchObject({ path: 'c.xml', codes: [] });
  });
});

describe('another input of that name', () => {
  const files = { 'p.json': profileOf(`${WEB}/c.json`), "it's here/c.json": catalogOf(['a-1']) };

  it('is reported once as a guess, with how to confirm it', () => {
    expect(outcome(files, '.')).toMatchObject({
      status: 'guessed',
      path: "it's here/c.json",
      codes: ['IMPORT_GUESSED'],
    });
    expect(stage(files).json('.').findings[0].help).toContain(String.raw`--resolve 'it'\''s here/c.json'`);
  });

  it('does not hide that the href names the wrong model', () => {
    const wrong = make('components', { 'components/0/control-implementations': REMOVE });
    const { findings } = stage({ 'p.json': profileOf('c.json'), 'c.json': wrong, 'x/c.json': catalog });
    expect(findings('ERROR', '.').map(({ code }) => code)).toEqual(['IMPORT_UNUSABLE']);
  });
});

it("blames a resource's links only if none of them could be the document", () => {
  const wrong = make('components', { 'components/0/control-implementations': REMOVE });
  const severityWith = (href) => {
    const resources = [{ uuid: uuid(5), rlinks: [{ href: 'wrong.json' }, { href }] }];
    const profile = profileOf(`#${uuid(5)}`, ['a-1'], { 'back-matter': { resources } });
    return stage({ 'p.json': profile, 'wrong.json': wrong, 'c.pdf': '%PDF' }).json('p.json').findings[0].severity;
  };
  expect(['c.pdf', `${WEB}/c.json`].map(severityWith)).toEqual(['ERROR', 'UNVERIFIABLE']);
});

it('says where a missing trestle file belongs', () => {
  const { json } = stage({ 'profiles/one/profile.json': profileOf('trestle://catalogs/all/catalog.json') });
  expect(json('.').findings[0].help).toContain('`catalogs/all/catalog.json` from the top of the trestle workspace');
});
