import { expect, it } from 'vitest';
import { catalogXml, catalogYaml, controlXml, make, wholePackage } from '../support/documents.mjs';
import { json, startEditor } from './editor.ts';

const linked = json(make('catalog', { 'metadata/links': [{ href: '#a-3' }] }));
const xml = catalogXml(controlXml('a-1').replace('</title>', '</title><prop name="label" value="A"/>'));

it.each([
  ['a fix in JSON', 'c.json', json(make('catalog')), '"organization"', '"Organization"', true],
  [
    'a fix after a byte order mark',
    'c.json',
    `\uFEFF${JSON.stringify(make('catalog'))}`,
    '"organization"',
    '"Organization"',
    true,
  ],
  ['a fix in YAML', 'c.yaml', `# Kept.\n${catalogYaml()}`, 'last-modified', 'lastModified', true],
  ['a fix in XML', 'c.xml', xml, '"label"', '"Label"', true],
  ['a value', 'c.json', json(make('catalog')), '"organization"', '"organisation"', false],
  ['a control id', 'ssp.json', json(make('ssp')), '"a-1"', '"A-01"', false],
  ['a fragment', 'c.json', linked, '#a-3', '#A-3', false],
  ['an insert in prose', 'c.json', json(make('catalog')), 'param, a-2_prm', 'param, a-2_pmr', false],
  ['a key', 'c.json', json(make('catalog')), '"rlinks"', '"rlinkz"', false],
  ['an element', 'c.xml', xml, '<title>Control</title>', '<titel>Control</titel>', false],
  ['an attribute', 'c.xml', xml, 'value="A"', 'vaule="A"', false],
])('mends %s, and touches nothing else', async (_, name, text, right, wrong, isPreferred) => {
  const editor = await startEditor(wholePackage());
  const diagnostics = await editor.open(name, text.replace(right, wrong));
  const actions = await editor.ask('codeAction', name, { range: diagnostics[0].range, context: { diagnostics } });
  expect(actions).toMatchObject([{ kind: 'quickfix', isPreferred, diagnostics }]);
  const edits = actions[0].edit.changes[editor.uriOf(name)];
  for (const { range } of edits) expect(editor.text(name, range).length).toBeLessThan(60);
  expect(await editor.apply(name, edits)).toEqual([]);
  expect(editor.text(name)).toBe(text);
});

it('offers nothing that would guess a fact or overwrite a value', async () => {
  const editor = await startEditor();
  const changes = { 'metadata/last-modified': '2026-03-01T09:30:00', 'metadata/titel': 'Another' };
  const diagnostics = await editor.open('c.json', json(make('catalog', changes)));
  expect(diagnostics).toHaveLength(2);
  for (const { range } of diagnostics)
    expect(await editor.ask('codeAction', 'c.json', { range, context: { diagnostics } })).toEqual([]);
});
