import { describe, expect, it } from 'vitest';
import { fix } from '../../src/library/fix.ts';
import { asXml, asYaml, commentsIn, read, withXmlComments, withYamlComments } from '../edit/support.ts';
import { catalogXml, catalogYaml, make, REMOVE, wholePackage } from '../support/documents.mjs';
import { C0, EVERYTHING, fixed, NS, REQUIREMENT } from './support.ts';

const withProps = (...props) => make('catalog', { [`${C0}/props`]: props });
const propsIn = (result, path = 'c.json') => result.root(path).groups[0].controls[0].props;
const TEAM = { name: 'team', value: 'blue' };
const THEIRS = 'https://example.com/ns';

describe('--ns', () => {
  it.each([
    ['c.json', (value) => JSON.stringify(value, null, 2)],
    ['c.yaml', (value) => withYamlComments(asYaml(value))],
    ['c.xml', (value) => withXmlComments(asXml(value))],
  ])('names the namespace in %s, and keeps the comments', (path, write) => {
    const given = write(withProps(TEAM));
    expect(fixed({ [path]: given }, { unsafe: true }).files).toEqual([]);
    const text = fixed({ [path]: given }, { ns: NS }).text(path);
    expect(read(text).value).toEqual(withProps({ ...TEAM, ns: NS }));
    expect(commentsIn(text)).toEqual(commentsIn(given));
  });

  it('keeps a YAML alias whose anchor is mended', () => {
    const control = (id, prop) => `    - {id: ${id}, title: T, props: [${prop}], parts: [{name: statement}]}\n`;
    const yaml = `${catalogYaml()}  controls:\n${control('a', '&team {name: team, value: b}')}${control('b', '*team')}`;
    expect(fixed({ 'c.yaml': yaml }, { ns: NS }).text('c.yaml')).toBe(
      yaml.replace('team, value', `team, ns: ${NS}, value`),
    );
  });

  it("gives a near miss NIST's name", () => {
    expect(propsIn(fixed({ 'c.json': withProps({ name: 'lable', value: 'A-1' }) }, { ns: NS }))).toEqual([
      { name: 'label', value: 'A-1' },
    ]);
  });

  it("leaves a near miss whose value does not go with NIST's name", () => {
    expect(
      fixed(
        {
          'c.json': make('catalog', {
            'metadata/oscal-version': '1.1.2',
            [`${C0}/props`]: [{ name: 'states', value: 'Ohio' }],
          }),
        },
        EVERYTHING,
      ),
    ).toMatchObject({
      files: [],
      dropped: [{ reason: expect.stringContaining('`Ohio`') }],
    });
  });

  it.each([
    ['team', [THEIRS], THEIRS],
    ['lable', [THEIRS], THEIRS],
    ['part-id', [], NS],
    ['parking', [], NS],
    ['team', [THEIRS, `${THEIRS}/2`], NS],
  ])('gives `%s`, which the package has in %j, the namespace %s', (name, known, ns) => {
    const other = withProps(
      { ...TEAM, name: 'other', ns: THEIRS },
      ...known.map((each) => ({ name, ns: each, value: 'x' })),
    );
    expect(propsIn(fixed({ 'c.json': withProps({ name, value: 'x' }), 'other.json': other }, { ns: NS }))).toEqual([
      { name, ns, value: 'x' },
    ]);
  });

  it.each(['example.org', 'http://csrc.nist.gov/ns/oscal'])('refuses %s', (ns) => {
    expect(() => fix([], { ns })).toThrow(RangeError);
  });
});

describe('--unsafe', () => {
  const STATE = 'results/0/findings/0/target/status/state';
  const inPackage = (kind, changes) => ({ ...wholePackage(), [`${kind}.json`]: make(kind, changes) });

  it.each([
    ['results', { [STATE]: 'not-satisifed' }, {}],
    ['ssp', { [`${REQUIREMENT}/control-id`]: 'a-01', [`${REQUIREMENT}/statements/0/statement-id`]: 'a-1_stmt' }, {}],
    ['profile', { 'imports/0/include-controls/0/with-ids/1': 'A-02' }, {}],
    ['catalog', { [`${C0}/parts/0/prose`]: 'Review every {{ insert: param, a-01_prm }}.' }, {}],
    ['catalog', { [`${C0}/title`]: REMOVE, [`${C0}/titel`]: 'Control a-1' }, {}],
    ['catalog', { [`${C0}/title`]: 'Control\n  a-1' }, {}],
    [
      'catalog',
      { 'metadata/parties/0/addresses': [{ 'addr-lines': ['', 'One', '', 'Two'], city: '' }] },
      { 'metadata/parties/0/addresses': [{ 'addr-lines': ['One', 'Two'] }] },
    ],
    [
      'catalog',
      { [`${C0}/owner`]: 'Ops', [`${C0}/rank`]: 2 },
      {
        [`${C0}/props`]: [
          { name: 'owner', ns: NS, value: 'Ops' },
          { name: 'rank', ns: NS, value: '2' },
        ],
      },
    ],
    [
      'catalog',
      { [`${C0}/props`]: [{ name: 'ui:lang', value: 'de' }] },
      { [`${C0}/props`]: [{ name: 'ui-lang', ns: NS, value: 'de' }] },
    ],
    ['catalog', { 'metadata/links': ['https://example.org'] }, { 'metadata/links': [{ href: 'https://example.org' }] }],
  ])('mends a %s with %j, which nothing else does', (kind, slips, meant) => {
    expect(fixed(inPackage(kind, slips), { ns: NS }).files).toEqual([]);
    expect(JSON.parse(fixed(inPackage(kind, slips), EVERYTHING).text(`${kind}.json`))).toEqual(make(kind, meant));
  });

  it.each([
    ['results', { [STATE]: 'unsatisfied' }],
    ['ssp', { [`${REQUIREMENT}/control-id`]: 'a-4' }],
    ['ssp', { 'metadata/roles/0/id': 'isso', 'system-implementation/users/0/role-ids': ['issm'] }],
    [
      'ssp',
      {
        'metadata/roles': ['admin-ann', 'admin-ana'].map((id) => ({ id, title: id })),
        'system-implementation/users/0/role-ids': ['admin-any'],
      },
    ],
    ['ssp', { [`${REQUIREMENT}/set-parameters/1`]: { 'param-id': 'a-01_prm', values: ['year'] } }],
    ['poam', { 'import-ssp': REMOVE, 'import-ap': { href: 'plan.json' } }],
    ['catalog', { [`${C0}/titel`]: 'Another title' }],
    ['catalog', { [`${C0}/extra`]: { nested: 'words' }, [`${C0}/description`]: 'Prose.' }],
    ['catalog', { 'metadata/last-modified': '2026-03-01T09:30:00' }],
  ])('guesses nothing in a %s with %j', (kind, slips) => {
    expect(fixed(inPackage(kind, slips), EVERYTHING).files).toEqual([]);
  });

  it('renames a misspelt XML element with all that it holds', () => {
    const xml = catalogXml(
      '<controll id="a"><!-- why --><titel>A</titel><part name="statement"><p>B</p></part></controll>',
    );
    expect(fixed({ 'c.xml': xml }, EVERYTHING).text('c.xml')).toBe(
      xml.replaceAll('controll', 'control').replaceAll('titel', 'title'),
    );
  });

  it('keeps a number as it was typed when it becomes a prop', () => {
    expect(fixed({ 'c.yaml': `${catalogYaml()}    build: 1.10\n` }, EVERYTHING).text('c.yaml')).toContain(
      'value: "1.10"',
    );
  });
});

it('mends base64 of any length', () => {
  const value = 'QUJD'.repeat(5000);
  const catalog = (text) => make('catalog', { 'back-matter/resources/0/base64': { filename: 'a', value: text } });
  expect(JSON.parse(fixed({ 'c.json': catalog(value.replace(/.{76}/g, '$&\n')) }).text('c.json'))).toEqual(
    catalog(value),
  );
});

it('gives bytes back in their encoding', () => {
  const utf16 = (text) => Uint8Array.from(Buffer.from(`\uFEFF${text}`, 'utf16le'));
  expect(fix([{ path: 'c.yaml', content: utf16(catalogYaml('1.10')) }]).files[0].content).toEqual(
    utf16(catalogYaml('"1.10"')),
  );
});
