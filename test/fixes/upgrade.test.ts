import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { REWRITES } from '../../src/fixes/upgrade/rewrites.ts';
import { upgrade } from '../../src/index.ts';
import { RELEASES } from '../../src/model/release.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { make, wholePackage } from '../support/documents.mjs';

const NEWEST = RELEASES.at(-1).version;
const RMF = 'http://csrc.nist.gov/ns/rmf';
const CONTROL = 'groups/0/controls/0';
const at = (version, kind, changes = {}) => make(kind, { 'metadata/oscal-version': version, ...changes });
const inMemory = (files) =>
  Object.entries(files).map(([path, value]) => ({ path, content: JSON.stringify(value, null, 2) }));
const upgraded = (files, options) => {
  const result = upgrade(inMemory(files), options);
  const roots = Object.fromEntries(result.files.map(({ path, text }) => [path, Object.values(JSON.parse(text))[0]]));
  return { ...result, roots, statuses: result.documents.map(({ status }) => status) };
};
const oldParts = {
  [`${CONTROL}/parts/1`]: { name: 'objective', prose: 'Determine it.' },
  [`${CONTROL}/parts/2`]: {
    name: 'assessment',
    props: [{ name: 'method', value: 'TEST' }],
    parts: [{ name: 'objects', prose: 'Logs.' }],
  },
};

describe('upgrade', () => {
  it('renames what NIST renamed', () => {
    const { roots, report } = upgraded({ 'c.json': at('1.0.0', 'catalog', oldParts) });
    expect(roots['c.json'].groups[0].controls[0].parts.slice(1)).toEqual([
      { name: 'assessment-objective', prose: 'Determine it.' },
      {
        name: 'assessment-method',
        props: [{ name: 'method', value: 'TEST', ns: RMF }],
        parts: [{ name: 'assessment-objects', prose: 'Logs.' }],
      },
    ]);
    expect([roots['c.json'].metadata['oscal-version'], report.findings]).toEqual([NEWEST, []]);
  });

  it('turns the `depends-on` that a profile sets into a link', () => {
    const modify = { 'set-parameters': [{ 'param-id': 'a-1_prm', 'depends-on': 'a-2_prm' }] };
    const { roots } = upgraded({ 'p.json': at('1.0.0', 'profile', { modify }) });
    expect(roots['p.json'].modify['set-parameters']).toEqual([
      { 'param-id': 'a-1_prm', links: [{ href: '#a-2_prm', rel: 'depends-on' }] },
    ]);
  });

  it("keeps a name that a profile removes by, and a name of the author's own", () => {
    const own = { name: 'assessment', ns: 'https://example.org/ns', prose: 'Ours.' };
    const { roots } = upgraded({
      'catalog.json': at('1.0.0', 'catalog', { ...oldParts, [`${CONTROL}/parts/2`]: own }),
      'profile.json': at('1.0.0', 'profile', {
        modify: { alters: [{ 'control-id': 'a-1', removes: [{ 'by-name': 'objective' }] }] },
      }),
    });
    expect(roots['catalog.json'].groups[0].controls[0].parts.slice(1).map(({ name }) => name)).toEqual([
      'objective',
      'assessment',
    ]);
  });

  it.each([
    ['1.1.3', 'http://ietf.org/rfc/rfc4122'],
    [NEWEST, 'http://datatracker.ietf.org/doc/html/rfc4122'],
  ])('makes only the changes that %s has', (oscalVersion, expected) => {
    const ssp = at('1.0.2', 'ssp', {
      'system-characteristics/system-ids/0/identifier-type': 'https://ietf.org/rfc/rfc4122',
    });
    const { roots } = upgraded({ 'ssp.json': ssp }, { oscalVersion });
    expect(roots['ssp.json']['system-characteristics']['system-ids'][0]['identifier-type']).toBe(expected);
  });

  it('renames a key that the tables spell differently', () => {
    const props = [{ name: 'x', ns: 'https://example.org/ns', value: 'y' }];
    const { roots } = upgraded({ 'r.json': at('1.0.1', 'results', { 'results/0/prop': props }) });
    expect([roots['r.json'].results[0].prop, roots['r.json'].results[0].props]).toEqual([undefined, props]);
  });

  it('moves a document that has an error already, and leaves that error to fix', () => {
    const { statuses, report } = upgraded({
      'c.json': at('1.0.0', 'catalog', { [`${CONTROL}/parts/0/name`]: 'guidance' }),
    });
    expect([statuses, report.summary.ERROR]).toEqual([['upgraded'], 1]);
  });

  it('moves the rest when one document would gain an error', () => {
    const { statuses, files, needs } = upgraded({
      'catalog.json': at('1.0.0', 'catalog', { 'metadata/props': [{ name: 'team', value: 'blue' }] }),
      'profile.json': at('1.0.0', 'profile'),
    });
    expect([statuses, files.map(({ path }) => path)]).toEqual([['blocked', 'upgraded'], ['profile.json']]);
    expect(needs.map(({ path, code }) => `${path} ${code}`)).toEqual(['catalog.json CONSTRAINT_VALUE_NOT_ALLOWED']);
  });

  it.each([
    [NEWEST, undefined, 'current'],
    ['9.0.0', undefined, 'later'],
    ['1.1.2', '1.0.4', 'later'],
    ['1.0.0-rc2', '1.0.0', 'upgraded'],
    ['1.0.7', undefined, 'upgraded'],
  ])('finds %s, moved to %s, %s', (version, oscalVersion, status) => {
    expect(upgraded({ 'c.json': at(version, 'catalog') }, { oscalVersion }).statuses).toEqual([status]);
  });

  it.each(['yaml', 'xml'])('changes only what it must in %s, and nothing the second time', (to) => {
    const source = folderWith({ 'c.json': at('1.0.0', 'catalog', { [`${CONTROL}/parts/1`]: { name: 'objective' } }) });
    const text = run(['convert', 'c.json', '--to', to], { cwd: source }).stdout;
    const cwd = folderWith({ [`c.${to}`]: text });
    expect(run(['upgrade', '.', '--write'], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, `c.${to}`), 'utf8')).toBe(
      text.replace('1.0.0', NEWEST).replace('objective', 'assessment-objective'),
    );
    expect(runJson(['upgrade', '.', '--write'], { cwd }).report.written).toEqual([]);
  });

  it('writes nothing unless asked, and refuses a release that it does not hold', () => {
    const cwd = folderWith(wholePackage());
    const before = readFileSync(join(cwd, 'ssp.json'), 'utf8');
    expect(run(['upgrade', '.', '--oscal-version', NEWEST], { cwd }).status).toBe(0);
    expect(readFileSync(join(cwd, 'ssp.json'), 'utf8')).toBe(before);
    expect(run(['upgrade', '.', '--oscal-version', '7'], { cwd })).toMatchObject({ status: 2, stdout: '' });
  });

  it('has a rewrite for each value that the tables deprecate, but for the one that needs a decision', () => {
    const deprecated = RELEASES.at(-1)
      .definitions()
      .flatMap(({ rules }) => rules.flatMap((rule) => rule.deprecated ?? []));
    expect([...new Set(deprecated)].filter((value) => !REWRITES.some(({ from }) => from === value))).toEqual(['merge']);
  });
});
