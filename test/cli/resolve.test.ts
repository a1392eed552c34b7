import { describe, expect, it } from 'vitest';
import { convert } from '../../src/library/convert.ts';
import { resolve } from '../../src/library/resolve.ts';
import { catalogOf, catalogXml, control, make, profileOf, uuid } from '../support/documents.mjs';
import { stage } from './scenario.ts';

const ALL = { 'include-all': {} };
const modifying = (modify) => make('profile', { modify });

describe('resolve writes the catalog but exits 1', () => {
  const twice = [
    { href: 'catalog.json', ...ALL },
    { href: 'catalog.json', ...ALL },
  ];
  it.each([
    ['a with-id', profileOf('catalog.json', ['a-1', 'a-9'])],
    ['an alter', modifying({ alters: [{ 'control-id': 'a-9', adds: [{ title: 'New' }] }] })],
    ['an add', modifying({ alters: [{ 'control-id': 'a-1', adds: [{ 'by-id': 'gone', title: 'New' }] }] })],
    ['a set-parameter', modifying({ 'set-parameters': [{ 'param-id': 'gone', values: ['x'] }] })],
    ['a clash', make('profile', { imports: twice })],
    ['an insertion', make('profile', { merge: { custom: { 'insert-controls': [ALL, ALL] } } })],
  ])('when %s spoils it, also in an imported profile', (_, profile) => {
    const top = make('profile', {
      uuid: uuid(201),
      imports: [{ href: 'p.json', ...ALL }],
    });
    const { cli } = stage({ 'catalog.json': make('catalog'), 'p.json': profile, 'top.json': top });
    for (const path of ['p.json', 'top.json']) {
      const { status, stdout, stderr } = cli('resolve', path);
      expect([status, Object.keys(JSON.parse(stdout))]).toEqual([1, ['catalog']]);
      expect(stderr).toMatch(/--> (p|top).json:/);
    }
  });
});

it('keeps every relative link true from where the catalog is written', () => {
  const prose = 'See ![it](img/a.png), [that](#a-2), [more](https://example.org/x) and `[code](b.png)`.';
  const links = [
    { href: `#${uuid(102)}`, rel: 'reference' },
    { href: '../notes/?page=2#top', rel: 'reference' },
  ];
  const { cli, root } = stage({
    'my lib/catalog.json': make('catalog', {
      'groups/0/controls/0/links': links,
      'groups/0/controls/0/parts/0/prose': prose,
    }),
    'src/p.json': profileOf('../my%20lib/catalog.json', ['a-1', 'a-2'], { 'metadata/links': [{ href: 'about.md' }] }),
    'dist/.keep': '',
  });
  expect(cli('resolve', 'src/p.json', '--out', 'dist/c.json').status).toBe(0);
  const { metadata, groups, 'back-matter': back } = root('dist/c.json');
  expect(metadata.links.map(({ href }) => href)).toEqual(['../src/about.md', '../src/p.json']);
  expect(back.resources[0].rlinks).toEqual([{ href: '../my%20lib/guide.pdf' }]);
  expect(groups[0].controls[0].links.map(({ href }) => href)).toEqual([`#${uuid(102)}`, '../notes/?page=2#top']);
  expect(groups[0].controls[0].parts[0].prose).toBe(prose.replace('img/', '../my%20lib/img/'));
});

it('replaces no form of an import, not even one that it did not read', () => {
  const resources = [{ uuid: uuid(5), rlinks: [{ href: 'c.xml' }, { href: 'c.json' }] }];
  const profile = profileOf(`#${uuid(5)}`, ['a-1'], { 'back-matter': { resources } });
  const { cli, text } = stage({ 'p.json': profile, 'c.json': make('catalog'), 'c.xml': catalogXml() });
  expect([cli('resolve', 'p.json', '--out', 'c.xml').status, text('c.xml')]).toEqual([2, catalogXml()]);
});

it('refuses profiles that double at every step, and passes nothing that builds on them', () => {
  const doubling = (at) => make('profile', { imports: [1, 2].map(() => ({ href: `p${at}.json`, ...ALL })) });
  const files = Object.fromEntries(Array.from({ length: 30 }, (_, at) => [`p${at + 1}.json`, doubling(at)]));
  const { cli, findings } = stage({
    ...files,
    'p0.json': make('catalog'),
    'ssp.json': make('ssp', { 'import-profile/href': 'p30.json' }),
  });
  expect(cli('resolve', 'p30.json')).toMatchObject({ status: 1, stdout: '' });
  for (const path of ['p12.json', 'p30.json', 'ssp.json'])
    expect(findings('UNVERIFIABLE', path)).toMatchObject([
      { message: expect.stringContaining('more than 10000 times') },
    ]);
});

it('selects by many patterns just what each selects alone', () => {
  const ids = Array.from({ length: 300 }, (_, at) => `c${at % 7}-${at}.x`);
  const patterns = Array.from({ length: 40 }, (_, at) => `*-${at + 100}.?`).concat('c3-?.x', '*299*', 'c1-2*9.x', 'z*');
  const profile = make('profile', {
    'imports/0/include-controls': [{ matching: patterns.map((pattern) => ({ pattern })) }],
  });
  const { text } = resolve(JSON.stringify(profile), { host: { read: () => JSON.stringify(catalogOf(ids)) } });
  const expressions = patterns.map(
    (each) => new RegExp(`^${each.replaceAll('.', '\\.').replaceAll('?', '.').replaceAll('*', '.*')}$`),
  );
  expect(JSON.parse(text).catalog.groups[0].controls.map(({ id }) => id)).toEqual(
    ids.filter((id) => expressions.some((expression) => expression.test(id))),
  );
});

describe("a profile's help", () => {
  const first = (catalog, profile) => stage({ 'catalog.json': catalog, 'p.json': profile }).json('p.json').findings[0];
  const altering = (id, selected) =>
    profileOf('catalog.json', selected, { modify: { alters: [{ 'control-id': id, adds: [{ title: 'New' }] }] } });

  it('names the successor of a withdrawn control', () => {
    const gone = {
      id: 'a-1',
      title: 'Gone',
      props: [{ name: 'status', value: 'withdrawn' }],
      links: [{ rel: 'moved-to', href: '#a-3' }],
    };
    expect(first(make('catalog', { 'groups/0/controls/0': gone }), altering('a-1', ['a-2'])).help).toMatch(
      /withdrawn.*`a-3`/,
    );
  });

  it("offers a pattern for a group's id", () => {
    expect(first(make('catalog'), profileOf('catalog.json', ['a'])).help).toContain('`a-*`');
  });

  it('only warns of a change to an ancestor of what is selected', () => {
    const nested = make('catalog', { 'groups/0/controls': [control('a-0', { controls: [control('a-1')] })] });
    expect(first(nested, altering('a-0', ['a-1']))).toMatchObject({ severity: 'WARNING', data: { control: 'a-0' } });
  });
});

describe('the library', () => {
  const files = { 'catalog.json': JSON.stringify(make('catalog')), 'profile.json': JSON.stringify(make('profile')) };
  const host = { read: (path) => files[path] };

  it('resolves and converts to the bytes that the command gives', () => {
    const { cli } = stage(files);
    expect(resolve(files['profile.json'], { path: 'profile.json', host, to: 'xml' })).toMatchObject({
      status: 'resolved',
      text: cli('resolve', 'profile.json', '--to', 'xml').stdout,
    });
    expect(convert(files['catalog.json'], { to: 'yaml' })).toEqual({
      text: cli('convert', 'catalog.json', '--to', 'yaml').stdout,
    });
  });

  it('says why it cannot', () => {
    const statuses = ['{', files['catalog.json'], files['profile.json']].map((text) => resolve(text).status);
    expect(statuses).toEqual(['unreadable', 'not-a-profile', 'blocked']);
    expect(convert('{', { to: 'xml' })).toMatchObject({ findings: [{ code: 'DOCUMENT_UNREADABLE' }] });
    expect(convert(JSON.stringify(make('catalog', { odd: 1 })), { to: 'xml' })).toMatchObject({
      losses: [{ pointer: '/catalog/odd', line: 1 }],
    });
  });
});
