import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { catalogXml, catalogYaml, controlXml, make, uuid, wholePackage } from '../support/documents.mjs';
import { example, examples, json, startEditor } from './editor.ts';

describe('go to definition', () => {
  const files = {
    ...wholePackage(),
    'linked.json': make('catalog', {
      'metadata/links': [{ href: `#${uuid(102)}`, rel: 'reference' }, { href: 'ssp.json' }, { href: '#a-3' }],
    }),
    'via.json': make('profile', {
      'imports/0/href': `#${uuid(201)}`,
      modify: {
        'set-parameters': [{ 'param-id': 'a-2_prm' }],
        alters: [{ 'control-id': 'a-2', removes: [{ 'by-id': 'a-2_smt' }] }],
      },
      'back-matter': { resources: [{ uuid: uuid(201), rlinks: [{ href: 'catalog.json' }] }] },
    }),
  };

  it('crosses documents', async () => {
    const editor = await startEditor(files);
    for (const name of Object.keys(files)) await editor.open(name);
    for (const [name, needle, target, line] of [
      ['ssp.json', 'profile.json', 'profile.json', '"profile": {'],
      ['ssp.json', 'a-1"', 'catalog.json', '"id": "a-1",'],
      ['ssp.json', 'a-1_prm', 'catalog.json', '"id": "a-1_prm",'],
      ['ssp.json', 'a-1_smt', 'catalog.json', '"id": "a-1_smt",'],
      ['ssp.json', 'admin', 'ssp.json', '"id": "admin",'],
      ['ssp.json', uuid(304), 'ssp.json', `"uuid": "${uuid(304)}",`],
      ['results.json', uuid(305), 'ssp.json', `"uuid": "${uuid(305)}",`],
      ['profile.json', 'a-2', 'catalog.json', '"id": "a-2",'],
      ['components.json', 'catalog.json', 'catalog.json', '"catalog": {'],
      ['catalog.json', 'a-2_prm }}', 'catalog.json', '"id": "a-2_prm",'],
      ['catalog.json', uuid(101), 'catalog.json', `"uuid": "${uuid(101)}",`],
      ['linked.json', `#${uuid(102)}`, 'linked.json', `"uuid": "${uuid(102)}",`],
      ['linked.json', '#a-3', 'linked.json', '"id": "a-3",'],
      ['linked.json', 'ssp.json', 'ssp.json', '"system-security-plan": {'],
      ['via.json', `#${uuid(201)}`, 'catalog.json', '"catalog": {'],
      ['via.json', 'a-2_prm', 'catalog.json', '"id": "a-2_prm",'],
      ['via.json', 'a-2_smt', 'catalog.json', '"id": "a-2_smt",'],
    ]) {
      const found = await editor.ask('definition', name, { position: editor.at(name, needle) });
      const reached = found && [basename(found.uri), editor.text(found.uri).split('\n')[found.range.start.line].trim()];
      expect(reached, `${needle} in ${name}`).toEqual([target, line]);
    }
  });

  it('crosses formats, to a file that is not open, and finds nothing for other text', async () => {
    const editor = await startEditor(examples());
    await editor.open('ssp.yaml');
    const define = (needle) => editor.ask('definition', 'ssp.yaml', { position: editor.at('ssp.yaml', needle) });
    const { uri, range } = await define('ac-1\n');
    await editor.open('catalog.xml');
    expect([uri, editor.text(uri, range)]).toEqual([editor.uriOf('catalog.xml'), 'ac-1']);
    for (const needle of ['Tickets', 'control-id', 'ac-1_period', '# A system'])
      expect(await define(needle)).toBeNull();
  });
});

describe('completion', () => {
  const labels = (items) => items.map(({ label }) => label);
  const ssp = json(make('ssp'));
  const STATES = ['operational', 'under-development', 'under-major-modification', 'disposition', 'other'];

  it.each(['"|",', '"a-|",', '"a|-9",', '|,', '|', '"|', '"a-|', '"|"'])('completes %s in JSON', async (typed) => {
    const editor = await startEditor(wholePackage());
    const items = await editor.complete('ssp.json', ssp.replace('"control-id": "a-1",', `"control-id": ${typed}`));
    expect(labels(items)).toEqual(['a-1', 'a-2']);
    expect(items[0].detail).toBe('control: Control a-1');
    await editor.apply('ssp.json', [items[0].textEdit]);
    expect(editor.text('ssp.json')).toMatch(/"control-id": "a-1",?\n/);
  });

  it.each(['|', 'oper|', '"|"', "'op|", '| # later'])('completes %s in YAML', async (typed) => {
    const editor = await startEditor(examples());
    const items = await editor.complete(
      'ssp.yaml',
      example('ssp.yaml').replace('state: operational', `state: ${typed}`),
    );
    expect(labels(items)).toEqual(STATES);
    const diagnostics = await editor.apply('ssp.yaml', [items[1].textEdit]);
    expect(editor.text('ssp.yaml')).toMatch(/state: (["']?)under-development\1\s/);
    expect(diagnostics).toHaveLength(2);
  });

  it.each([
    ['<link href="#|"/>', 'a-1'],
    ['<link rel="related" href="#a|', 'a-1'],
    ['<link href="#a-1" rel="|"/>', 'related'],
    ['<link href="#a-1" rel="rel|/>', 'related'],
    ["<link href='#a-1' rel='|'>", 'related'],
    ['<prop name="|', 'label'],
    ['<part name="guidance"><p><insert type="param" id-ref="|"/></p></part>', 'p-1'],
  ])('completes %s in XML', async (typed, label) => {
    const body = `${controlXml('a-1')}<control id="a-2"><title>Two</title><param id="p-1"/>\n${typed}\n</control>`;
    expect(labels(await (await startEditor()).complete('c.xml', catalogXml(body)))).toContain(label);
  });

  it.each(['|</party-uuid>', '0000|</party-uuid>', '|'])('completes the element text %s', async (typed) => {
    const people = `<role id="r"><title>R</title></role><party uuid="${uuid(1)}" type="person"><name>Ops</name></party>
      <responsible-party role-id="r"><party-uuid>${typed}\n</responsible-party></metadata>`;
    const items = await (await startEditor()).complete('c.xml', catalogXml().replace('</metadata>', people));
    expect(items).toMatchObject([{ label: uuid(1), detail: 'party: Ops' }]);
  });

  it("offers a constraint file's values", async () => {
    const rules = `<metaschema-meta-constraints xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0">
      <context><metapath target="/catalog/metadata"/><constraints>
      <allowed-values id="house" target="version"><enum value="2.0"/><enum value="draft"/></allowed-values>
      </constraints></context></metaschema-meta-constraints>`;
    const editor = await startEditor({ 'rules.xml': rules }, { args: ['--constraints', 'rules.xml'] });
    const items = await editor.complete('c.yaml', catalogYaml('|'));
    expect(labels(items)).toEqual(['2.0', 'draft']);
    expect(await editor.apply('c.yaml', [items[0].textEdit])).toEqual([]);
  });

  it('offers only what fits', async () => {
    const editor = await startEditor(wholePackage());
    const offered = async (name, kind, path) => labels(await editor.complete(name, json(make(kind, { ...path }))));
    const REQUIREMENT = 'control-implementation/implemented-requirements/0';
    const inSsp = (path, more) => offered('ssp.json', 'ssp', { [path]: '|', ...more });
    expect(await inSsp(`${REQUIREMENT}/statements/0/statement-id`)).toEqual(['a-1_smt']);
    expect(await inSsp(`${REQUIREMENT}/set-parameters/0/param-id`, { [`${REQUIREMENT}/control-id`]: 'a-2' })).toEqual([
      'a-2_prm',
      'a-1_prm',
    ]);
    expect(await inSsp(`${REQUIREMENT}/statements/0/by-components/0/component-uuid`)).toEqual(
      [304, 305, 306].map(uuid),
    );
    expect((await inSsp('system-implementation/users/0/role-ids/0'))[0]).toBe('admin');
    expect(await inSsp('metadata/title')).toEqual([]);
    expect(await offered('profile.json', 'profile', { 'imports/0/include-controls/0/with-ids/1': '|' })).toEqual([
      'a-1',
      'a-2',
      'a-3',
    ]);
    expect(await editor.complete('package.json', '{"name": "|"}')).toEqual([]);
  });
});
