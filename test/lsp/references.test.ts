import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith } from '../support/command.ts';
import { catalogXml, controlXml, make, uuid, wholePackage } from '../support/documents.mjs';
import { example, examples, json, startEditor } from './editor.ts';

const context = { includeDeclaration: true };

/** The small package, where prose and a prop also name the service component. */
const linkedPackage = () => ({
  ...wholePackage(),
  'poam.json': make('poam', {
    'poam-items/0/description': `Patch [the service](#${uuid(305)}), as ${uuid(305)} is "late": [see](#${uuid(305)}).`,
    'poam-items/0/props': [{ name: 'asset', ns: 'https://example.com', value: uuid(305) }],
  }),
  'copy/ssp.json': make('ssp', { 'import-profile/href': '../profile.json' }),
  'notes.json': { about: uuid(305) },
});

describe('find references', () => {
  it('reaches files that are not open, and only those whose id means the same object', async () => {
    const editor = await startEditor(linkedPackage());
    await editor.open('ssp.json');
    const found = await editor.askAt('references', 'ssp.json', uuid(305), { context });
    expect(found.map(({ uri }) => basename(uri))).toEqual([
      'ssp.json',
      'poam.json',
      'poam.json',
      'poam.json',
      'results.json',
    ]);
    await editor.open('poam.json');
    const inPoam = found.slice(1, 4).map(({ range }) => {
      const start = { ...range.start, character: range.start.character - 2 };
      return editor.text('poam.json', { start, end: range.end });
    });
    expect(inPoam).toEqual([`(#${uuid(305)}`, `(#${uuid(305)}`, ` "${uuid(305)}`]);
  });

  it('finds each insert and link in the prose of XML', async () => {
    const prose = '<p>a-1 and <a href="#a-1">it</a></p>\n<p><a href="#a-10">x</a>, <a href="#a-1">again</a></p>';
    const editor = await startEditor({ 'c.xml': catalogXml(controlXml('a-1', prose) + controlXml('a-10')) });
    await editor.open('c.xml');
    const found = await editor.askAt('references', 'c.xml', 'a-1">again', { context: { includeDeclaration: false } });
    const withFollowing = ({ range: { start, end } }) =>
      editor.text('c.xml', { start, end: { ...end, character: end.character + 4 } });
    expect(found.map(withFollowing)).toEqual(['a-1">it', 'a-1">ag']);
  });
});

describe('rename', () => {
  it('changes a UUID wherever it is a reference, and leaves the words around it', async () => {
    const editor = await startEditor(linkedPackage());
    await editor.open('results.json');
    const edit = await editor.askAt('rename', 'results.json', uuid(305), { newName: uuid(999) });
    expect(await editor.applyEverywhere(edit)).toEqual(['poam.json', 'results.json', 'ssp.json']);
    for (const name of ['poam.json', 'results.json', 'ssp.json']) await editor.expectCodes(name, []);
    const [item] = JSON.parse(editor.text('poam.json'))['plan-of-action-and-milestones']['poam-items'];
    expect(item.description).toBe(
      `Patch [the service](#${uuid(999)}), as ${uuid(305)} is "late": [see](#${uuid(999)}).`,
    );
    expect(editor.messages).toEqual([]);
  });

  it('changes an id in XML, JSON and YAML, unsaved text included, and touches nothing else', async () => {
    const editor = await startEditor(examples());
    await editor.open('ssp.yaml', example('ssp.yaml').replace('ac-1_period', 'ac-01_period'));
    const prepared = await editor.askAt('prepareRename', 'ssp.yaml', 'ac-01_period');
    expect([prepared.placeholder, editor.text('ssp.yaml', prepared.range)]).toEqual(['ac-01_period', 'ac-01_period']);
    await editor.applyEverywhere(await editor.askAt('rename', 'ssp.yaml', 'ac-01_period', { newName: 'period' }));
    await editor.applyEverywhere(await editor.askAt('rename', 'ssp.yaml', 'ac-1\n', { newName: 'review' }));
    for (const name of Object.keys(examples())) {
      const renamed = example(name).replaceAll(/ac-0?1_period/g, 'period');
      expect(editor.text(name)).toBe(renamed.replaceAll(/ac-1\b/g, 'review'));
    }
  });

  it.each([
    ['a-1"', 'a-2', /`a-2` already names a control in `catalog.json`/],
    ['a-1"', 'two words', /is not an id/],
    [uuid(304), '1234', /is not a UUID/],
    [uuid(304), uuid(305), /already names a component/],
  ])('refuses to make %s into %s', async (needle, newName, reason) => {
    const editor = await startEditor(wholePackage());
    await editor.open('ssp.json');
    await expect(editor.askAt('rename', 'ssp.json', needle, { newName })).rejects.toThrow(reason);
  });

  it('refuses an id that is declared outside the workspace, or nowhere', async () => {
    const elsewhere = folderWith({ 'catalog.json': make('catalog') });
    const ssp = make('ssp', {
      'import-profile/href': `${elsewhere}/catalog.json`,
      'system-implementation/users/0/role-ids': ['nobody'],
    });
    const editor = await startEditor({ 'ssp.json': ssp });
    await editor.open('ssp.json');
    await expect(editor.askAt('prepareRename', 'ssp.json', 'a-1"')).rejects.toThrow(/outside the workspace/);
    await expect(editor.askAt('prepareRename', 'ssp.json', 'nobody')).rejects.toThrow(/names nothing/);
  });

  it('names the files where it could not tell', async () => {
    const editor = await startEditor({
      'catalog.json': make('catalog'),
      'broken.json': json(make('profile')).slice(0, -5),
      'ssp.json': make('ssp', { 'import-profile/href': 'https://example.com/baseline.json' }),
    });
    await editor.open('catalog.json');
    const edit = await editor.askAt('rename', 'catalog.json', '"a-1"', { newName: 'b-1' });
    expect(await editor.applyEverywhere(edit)).toEqual(['catalog.json']);
    expect(editor.messages).toEqual([expect.stringContaining('left as it was in `broken.json` and `ssp.json`')]);
  });
});

it('answers nothing in a file that is not OSCAL', async () => {
  const editor = await startEditor(linkedPackage());
  await editor.open('notes.json');
  for (const method of ['hover', 'definition', 'references', 'prepareRename', 'rename'])
    expect(await editor.askAt(method, 'notes.json', uuid(305), { context, newName: 'x' })).toBeNull();
});
