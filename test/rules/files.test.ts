// The forms that a constraint file can take, and what the report records of it.
import { createHash } from 'node:crypto';
import { dump } from 'js-yaml';
import { describe, expect, it } from 'vitest';
import { validate } from '../../src/index.ts';
import { expectXml, make, rulesXml, wholePackage } from '../support/documents.mjs';
import { brief, findingsOf } from '../support/findings.ts';

const OSCAL = 'http://csrc.nist.gov/ns/oscal/1.0';
const run = (files, given = Object.keys(files).slice(0, 1)) =>
  validate(JSON.stringify(make('catalog')), {
    constraints: given.map((path) => ({ path, text: files[path] })),
    host: { read: (path) => files[path] },
  });
const cited = (files, given) => run(files, given).findings.map(({ rules }) => rules[0].id);
const importing = (href, id) =>
  rulesXml('/catalog', expectXml(id, 'false()')).replace('<context>', `<import href="${href}"/><context>`);

describe('JSON and YAML', () => {
  const rules = [
    { 'object-type': 'expect', id: 'one', level: 'WARNING', target: '.', test: '$n = 2', message: '{$n} controls' },
    { 'object-type': 'is-unique', id: 'two', target: '//part', 'key-fields': [{ target: '@name' }] },
    { 'object-type': 'has-cardinality', id: 'three', target: 'group', 'min-occurs': 2 },
    { 'object-type': 'allowed-values', id: 'four', target: 'group/@id', enums: [{ value: 'z', remark: 'Z' }] },
  ];
  const constraints = { lets: [{ var: 'n', expression: 'count(//control)' }], rules };
  const file = (key) => ({
    $schema: 'x',
    'metaschema-meta-constraints': { [key]: [{ metapaths: [{ target: '/catalog' }], constraints }] },
  });

  it.each([
    ['rules.json', JSON.stringify(file('contexts'))],
    ['rules.yaml', dump(file('contexts'))],
    ['rules.yml', dump(file('metapath-contexts'))],
    ['rules', `\ufeff${dump(file('contexts')).replaceAll('\n', '\r\n')}`],
  ])('%s runs every kind of rule', (path, text) => {
    expect(cited({ [path]: text }).sort()).toEqual(['four', 'one', 'three', 'two', 'two']);
    expect(run({ [path]: text }).findings).toContainEqual(
      expect.objectContaining({ severity: 'WARNING', message: '3 controls' }),
    );
  });

  const yaml = (rule) => `metaschema-meta-constraints:
  contexts:
    - metapaths: [{ target: /catalog }]
      constraints:
        rules:
          - ${rule.join('\n            ')}
`;

  it('keeps the spelling of a number', () => {
    const rule = (value) =>
      yaml(['object-type: allowed-values', 'id: v', 'target: metadata/version', `enums: [{ value: ${value} }]`]);
    expect([cited({ 'r.yaml': rule('1.0') }), cited({ 'r.yaml': rule('1') })]).toEqual([[], ['v']]);
  });

  it('locates a misspelt step', () => {
    const { findings } = run({ 'r.yaml': yaml(['object-type: expect', 'test: exists(groups)']) });
    expect(findings).toMatchObject([{ path: 'r.yaml', line: 7, column: 26, suggestion: 'group' }]);
  });

  it.each([
    [['test: group'], 'r.yaml:6:13: a rule needs an `object-type`'],
    [
      ['object-type: expect', 'test: group', 'traget: group'],
      'r.yaml:6:13: <expect> has no `traget`; did you mean `target`?',
    ],
    [['object-type: expect', 'test: group', 'test: title'], 'r.yaml:8:13: the key `test` is given twice'],
    [['object-type: expect', 'test: group', 'context: //control'], 'did you mean `target`?'],
    [['object-type: expect', 'test: group', 'mesage: None.'], 'did you mean `message`?'],
    [['object-type: expect', 'test: group == 1'], 'r.yaml:7:19: in <expect>'],
    [['object-type: expect', 'test: @id'], 'r.yaml:7:'],
  ])('refuses %j where the fault is', (rule, message) => {
    expect(() => run({ 'r.yaml': yaml(rule) })).toThrow(message);
  });
});

describe('import', () => {
  it('reads each file once, relative to its importer, and records them all', () => {
    const files = {
      'a/top.xml': importing('../b/mid%20dle.xml', 'top'),
      'b/mid dle.xml': importing('../a/top.xml', 'middle'),
    };
    const sha256 = (path) => createHash('sha256').update(files[path]).digest('hex');
    expect(cited(files, Object.keys(files)).sort()).toEqual(['middle', 'top']);
    expect(run(files).settings.constraints).toEqual(
      ['b/mid dle.xml', 'a/top.xml'].map((path) => ({ path, sha256: sha256(path) })),
    );
  });

  it("shares the imported file's variables", () => {
    const top = importing('base.xml', 'top').replace('false()', '$n = 3');
    expect(
      cited({ 'top.xml': top, 'base.xml': rulesXml('/catalog', '<let var="n" expression="count(//control)"/>') }),
    ).toEqual([]);
  });

  it('takes a file that was given for a web address of that name', () => {
    const files = { 'top.xml': importing('https://example.org/base.xml', 'top'), 'base.xml': rulesXml('/catalog', '') };
    expect(() => run(files)).toThrow(/^top\.xml:2:\d+: cannot import .*download it/);
    expect(cited(files, ['top.xml', 'base.xml'])).toEqual(['top']);
  });

  it('refuses a file that is absent', () => {
    expect(() => run({ 'top.xml': importing('gone.xml', 'top') })).toThrow('there is no file `gone.xml`');
  });
});

describe('constraints on definitions', () => {
  const scope = (module, body) =>
    `<METASCHEMA-CONSTRAINTS xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0"><name>House</name><version>1</version>
<scope metaschema-namespace="${OSCAL}" metaschema-short-name="${module}">${body}</scope></METASCHEMA-CONSTRAINTS>`;
  const on = (kind, target) => `<${kind} target="${target}">${expectXml('house', 'false()')}</${kind}>`;
  const places = (kind, text) =>
    findingsOf(kind, {}, {}, { constraints: [{ path: 'm', text }] }).map(({ location }) =>
      location.split('/').slice(2).join('/'),
    );
  const controls = [0, 1, 2].map((at) => `groups/0/controls/${at}`);
  const components = wholePackage()['ssp.json']['system-security-plan']['system-implementation'].components.map(
    (_, at) => `system-implementation/components/${at}`,
  );

  it.each([
    ['catalog', scope('oscal-catalog', on('assembly', '/catalog/group')), ['groups/0']],
    ['catalog', scope('oscal-catalog', on('assembly', '/control')), controls],
    ['catalog', scope('oscal-metadata', on('field', '//version')), ['metadata/version']],
    ['catalog', scope('oscal-complete', on('flag', 'group/@id')), ['groups/0/id']],
    ['catalog', scope('oscal-ssp', on('assembly', 'metadata')), []],
    ['ssp', scope('oscal-ssp', on('assembly', '/system-component')), components],
  ])('reach every use of the definition, in a %s (%#)', (kind, text, expected) => {
    expect(places(kind, text)).toEqual(expected);
  });

  it('may be written in YAML', () => {
    const constraints = [
      { 'object-type': 'assembly', target: '/control', rules: [{ 'object-type': 'expect', test: 'false()' }] },
    ];
    const scopes = [{ 'metaschema-namespace': OSCAL, 'metaschema-short-name': 'oscal-catalog', constraints }];
    expect(places('catalog', dump({ 'METASCHEMA-CONSTRAINTS': { name: 'House', version: 1, scopes } }))).toEqual(
      controls,
    );
  });

  it('may be a definition-context', () => {
    const context = `<definition-context name="control" namespace="${OSCAL}"><constraints>${expectXml('house', 'false()')}</constraints></definition-context>`;
    expect(places('catalog', `<metaschema-meta-constraints>${context}</metaschema-meta-constraints>`)).toEqual(
      controls,
    );
  });

  it('say so where their module is not one of OSCAL', () => {
    const { findings } = run({ 'm.xml': scope('oscal-catalgo', on('assembly', '/control')) });
    expect(findings).toMatchObject([{ severity: 'UNVERIFIABLE', path: 'm.xml', suggestion: 'oscal-catalog' }]);
  });
});

it('a report speaks where its test is true, by default as a note', () => {
  const rule = `<report id="seen" target="//control" test="@id = 'a-2'"><message>\\{{@id}\\} {{ map{1: 2}?1 }}</message></report>`;
  const { findings } = run({ 'r.xml': rulesXml('/catalog', rule) });
  expect(brief(findings)).toEqual(['INFO CONSTRAINT_EXPECTATION_FAILED groups/0/controls/1']);
  expect(findings[0].message).toBe('{a-2} 2');
});
