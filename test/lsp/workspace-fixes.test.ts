import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from '../support/command.ts';
import { catalogXml, catalogYaml, make, uuid, wholePackage } from '../support/documents.mjs';
import { json, startEditor } from './editor.ts';

const ASKS_LATER = { textDocument: { codeAction: { dataSupport: true, resolveSupport: { properties: ['edit'] } } } };
const ALL = /^Fix all like this/;

async function actionsFor(editor, name, text) {
  const diagnostics = await editor.open(name, text);
  return editor.ask('codeAction', name, { range: diagnostics[0].range, context: { diagnostics } });
}

async function choose(editor, actions, title) {
  const action = actions.find((each) => title.test(each.title));
  const { edit } = action.edit ? action : await editor.connection.sendRequest('codeAction/resolve', action);
  return editor.applyEverywhere(edit);
}

const ownProp = { 'metadata/props': [{ name: 'dataset', value: 'x' }] };
const withOwnProps = () => ({
  'a.json': make('catalog', ownProp),
  'b.yaml': `# Kept.\n${catalogYaml()}    props:\n      - name: dataset\n        value: y\n`,
  'c.xml': catalogXml().replace('</metadata>', '  <prop name="dataset" value="z"/>\n  </metadata>'),
  'other-cause.json': make('catalog', { 'metadata/parties/0/type': 'Organization' }),
  'package.json': { name: 'dataset' },
});

it.each([
  ['asks for edits later', ASKS_LATER],
  ['needs them at once', {}],
])('fixes all findings of one cause in every file, for an editor that %s', async (_, capabilities) => {
  const initializationOptions = { ns: 'https://example.com/ns' };
  const editor = await startEditor(withOwnProps(), { capabilities, initializationOptions });
  const unsaved = json(make('catalog', { ...ownProp, 'metadata/title': 'Not saved' }));
  const actions = await actionsFor(editor, 'a.json', unsaved);
  expect(await choose(editor, actions, ALL)).toEqual(['a.json', 'b.yaml', 'c.xml']);
  for (const name of ['a.json', 'b.yaml', 'c.xml']) {
    await editor.expectCodes(name, []);
    expect(editor.text(name)).toContain('https://example.com/ns');
  }
  expect([editor.text('a.json'), editor.text('b.yaml')]).toEqual([
    expect.stringContaining('Not saved'),
    expect.stringContaining('# Kept.'),
  ]);
});

it('fixes one finding alone, and invents no namespace', async () => {
  const options = { capabilities: ASKS_LATER, initializationOptions: { ns: 'https://example.com/ns' } };
  const editor = await startEditor(withOwnProps(), options);
  expect(await choose(editor, await actionsFor(editor, 'a.json'), /^Add `ns`/)).toEqual(['a.json']);
  const without = await startEditor(withOwnProps(), { capabilities: ASKS_LATER });
  expect(await actionsFor(without, 'a.json')).toEqual([]);
});

it('follows no link out of the workspace', async () => {
  const options = { capabilities: ASKS_LATER, initializationOptions: { ns: 'https://example.com/ns' } };
  const editor = await startEditor({ 'a.json': make('catalog', ownProp) }, options);
  symlinkSync(folderWith(withOwnProps()), join(editor.folder, 'elsewhere'), 'junction');
  expect(await choose(editor, await actionsFor(editor, 'a.json'), ALL)).toEqual(['a.json']);
});

it('gives a malformed UUID a new one, which references in other files follow', async () => {
  const spoil = (kind) => json(make(kind)).replaceAll(uuid(305), '1-2-3-4-5');
  const files = { ...wholePackage(), 'ssp.json': spoil('ssp'), 'results.json': spoil('results') };
  const editor = await startEditor(files, { capabilities: ASKS_LATER });
  const actions = await actionsFor(editor, 'ssp.json');
  expect(await choose(editor, actions, /UUID/)).toEqual(['results.json', 'ssp.json']);
  for (const name of ['ssp.json', 'results.json']) await editor.expectCodes(name, []);
});

it('refuses a fix that was offered for an earlier text', async () => {
  const editor = await startEditor(withOwnProps(), { capabilities: ASKS_LATER });
  const actions = await actionsFor(editor, 'other-cause.json');
  await editor.replace('other-cause.json', 'Example Org', 'Another');
  await expect(choose(editor, actions, ALL)).rejects.toThrow(/has changed/);
});
