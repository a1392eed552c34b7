import { describe, expect, it } from 'vitest';
import { validate } from '../../src/index.ts';
import { catalogXml, catalogYaml, make, REMOVE, uuid, wholePackage } from '../support/documents.mjs';
import { C0, EVERYTHING, fixed, NS, REQUIREMENT } from './support.ts';

const inMetadata = (xml) => catalogXml().replace('</oscal-version>', `</oscal-version>\n    ${xml}`);
const PARTY = `<party uuid="${uuid(1)}" type="person">`;

describe('an object keyed by identifier', () => {
  const roles = '    roles: [{id: a, title: A}, {id: b, title: B}]\n';
  const head = `${catalogYaml()}${roles}    parties: [{uuid: ${uuid(1)}, type: person}]\n`;

  it('becomes a list in YAML, with every comment', () => {
    const keyed = `    responsible-parties: # who
      # first
      a: # beside
        party-uuids: [${uuid(1)}] # inside
      # second
      b: {party-uuids: [${uuid(1)}]} # last
`;
    const { text, errors } = fixed({ 'c.yaml': head + keyed });
    expect(errors).toEqual([]);
    expect(text('c.yaml')).toBe(`${head}    responsible-parties: # who
      # first
      # beside
      - role-id: a
        party-uuids: [${uuid(1)}] # inside
      # second
      # last
      - {role-id: b, party-uuids: [${uuid(1)}]}
`);
  });

  it('is mended at every level, and hides no reference meanwhile', () => {
    const ssp = make('ssp');
    const { components } = ssp['system-security-plan']['system-implementation'];
    const byComponents = { [uuid(304)]: { uuid: uuid(309), description: 'Done monthly.' } };
    const keyed = make('ssp', {
      'system-implementation/components': Object.fromEntries(components.map(({ uuid, ...rest }) => [uuid, rest])),
      [`${REQUIREMENT}/statements`]: { 'a-1_smt': { uuid: uuid(308), 'by-components': byComponents } },
    });
    const errors = validate(JSON.stringify(keyed)).findings.filter(({ severity }) => severity === 'ERROR');
    expect(errors.map(({ data }) => data.keyedBy)).toEqual(['uuid', 'statement-id']);
    expect(JSON.parse(fixed({ ...wholePackage(), 'ssp.json': keyed }).text('ssp.json'))).toEqual(ssp);
  });

  it('is left alone where a key is given twice', () => {
    const twice = `    responsible-parties:\n      a: {remarks: One}\n      a: {party-uuids: [${uuid(1)}]}\n`;
    expect(fixed({ 'c.yaml': head + twice })).toMatchObject({ files: [], dropped: [{}] });
  });
});

it.each([
  ['JSON', 'c.json', JSON.stringify(make('catalog', { 'metadata/revisions': { version: 7 } })).replace(':7', ':1.10')],
  ['YAML', 'c.yaml', `${catalogYaml()}    revisions: {version: 1.10}\n`],
])('keeps the digits of a number that moves, in %s', (_, path, content) => {
  expect(fixed({ [path]: content }).text(path)).toContain('"1.10"');
});

describe('XML from before 1.0', () => {
  it.each([
    ['<prop name="marking">A &amp; "B"</prop>', '<prop name="marking" value="A &amp; &quot;B&quot;"/>'],
    ['<prop name="marking"><!-- why -->A</prop>', '<prop name="marking" value="A"><!-- why --></prop>'],
    [
      '<prop name="marking">A<remarks><p>B</p></remarks></prop>',
      '<prop name="marking" value="A"><remarks><p>B</p></remarks></prop>',
    ],
    [
      '<annotation name="marking" value="A"><remarks><p>B</p></remarks></annotation>',
      '<prop name="marking" value="A"><remarks><p>B</p></remarks></prop>',
    ],
    [
      '<role id="a"><title>A</title><desc>2 * 3, <em>so</em></desc></role>',
      '<role id="a"><title>A</title><description><p>2 * 3, <em>so</em></p></description></role>',
    ],
    [
      `${PARTY}<party-name>P</party-name><email>a@b.org</email><email>c@d.org</email></party>`,
      `${PARTY}<name>P</name><email-address>a@b.org</email-address><email-address>c@d.org</email-address></party>`,
    ],
  ])('%s is mended by default', (early, now) => {
    const { text, errors } = fixed({ 'c.xml': inMetadata(early) });
    expect([text('c.xml'), errors]).toEqual([inMetadata(now), []]);
  });

  it.each([
    '<prop name="marking">A <em>B</em> C</prop>',
    '<prop name="marking" value="A">B</prop>',
    '<role id="a"><title>A</title><desc>One</desc><description><p>Two</p></description></role>',
  ])('%s loses no word', (early) => {
    const words = (xml) => xml.match(/\b(?:A|B|C|One|Two)\b/g).toSorted();
    expect(words(fixed({ 'c.xml': inMetadata(early) }, EVERYTHING).text('c.xml'))).toEqual(words(early));
  });
});

it('turns `depends-on` into a link, beside those that there are', () => {
  const link = { href: 'https://example.org' };
  const { root } = fixed({
    'c.json': make('catalog', { [`${C0}/params/0/depends-on`]: 'a-2_prm', [`${C0}/params/0/links`]: [link] }),
  });
  expect(root('c.json').groups[0].controls[0].params).toEqual([
    { id: 'a-1_prm', label: 'period', links: [link, { href: '#a-2_prm', rel: 'depends-on' }] },
  ]);
});

it('adds annotations to the props that there are', () => {
  const [label, own] = [
    { name: 'label', value: 'A-1' },
    { name: 'team', ns: NS, value: 'blue' },
  ];
  const { root } = fixed({
    'c.json': make('catalog', { [`${C0}/props`]: [label], [`${C0}/annotations`]: [own, own] }),
  });
  expect(root('c.json')).toEqual(make('catalog', { [`${C0}/props`]: [label, own, own] }).catalog);
});

describe('the help for an unknown name', () => {
  it.each([
    ['catalog', { [`${C0}/parameters`]: [{ id: 'p' }] }, 'did you mean `params`?'],
    ['ssp', { [`${REQUIREMENT}/description`]: 'Done.' }, 'move it into a by-component'],
    [
      'ssp',
      { 'system-implementation/users/0/remarks': 'R', 'system-characteristics/status/description': 'D' },
      'keep what it says',
    ],
    ['poam', { 'import-ap': { href: 'plan.json' } }, 'move what it says'],
    ['catalog', { 'metadata/document-ids': [{ scheme: NS, doi: '10.1/x' }] }, 'did you mean `identifier`?'],
    ['catalog', { 'metadata/parties/0/name': REMOVE, 'metadata/parties/0/party-name': 'P' }, 'did you mean `name`?'],
  ])('in a %s with %j is one finding that says "%s"', (kind, changes, help) => {
    const errors = validate(JSON.stringify(make(kind, changes))).findings.filter(
      ({ severity }) => severity === 'ERROR',
    );
    expect(errors).toMatchObject([{ code: 'PROPERTY_UNDECLARED', help: expect.stringContaining(help) }]);
  });
});
