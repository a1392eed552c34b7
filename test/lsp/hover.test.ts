import { expect, it } from 'vitest';
import { control, make, uuid, wholePackage } from '../support/documents.mjs';
import { examples, startEditor } from './editor.ts';

async function hovering(files, options) {
  const editor = await startEditor(files, options);
  return async (name, needle) => {
    await editor.open(name);
    return (await editor.askAt('hover', name, needle))?.contents.value;
  };
}

it('shows a control, a statement and a parameter with the values that the document sets', async () => {
  const hover = await hovering(wholePackage());
  expect(await hover('ssp.json', 'a-1"')).toBe('a-1 Control a-1\n\nReview every month.\n\nFrom catalog.json');
  expect(await hover('ssp.json', 'a-1_smt')).toBe(
    'a-1_smt, in Control a-1\n\nReview every month.\n\nFrom catalog.json',
  );
  expect(await hover('ssp.json', 'a-1_prm')).toContain('[Assignment: period]\nSet here to: month');
  expect(await hover('profile.json', 'a-2')).toContain('Review every [Assignment: period].');
  expect(await hover('catalog.json', 'a-3_prm }}')).toBe('parameter a-3_prm\n\n[Assignment: period]');
});

it("shows a profile's values, and a withdrawn control's successor", async () => {
  const withdrawn = control('a-2', {
    props: [{ name: 'status', value: 'withdrawn' }],
    links: [{ rel: 'moved-to', href: '#a-3' }],
  });
  const hover = await hovering({
    'catalog.json': make('catalog', { 'groups/0/controls/1': withdrawn }),
    'profile.json': make('profile', { modify: { 'set-parameters': [{ 'param-id': 'a-1_prm', values: ['year'] }] } }),
    'plan.json': make('plan'),
    'ssp.json': make('ssp'),
  });
  expect(await hover('plan.json', 'a-1')).toContain('Review every year.');
  expect(await hover('profile.json', 'a-2')).toContain('Withdrawn. See a-3.');
});

it('shows the object behind a UUID, and the document behind an import', async () => {
  const hover = await hovering(wholePackage());
  expect(await hover('results.json', uuid(305))).toBe('component (service): Component 305\n\nA part.\n\nFrom ssp.json');
  expect(await hover('ssp.json', 'profile.json')).toBe('profile: Profile\n\nVersion 1.0\n\nFrom profile.json');
  expect(await hover('ssp.json', 'Done monthly')).toBeUndefined();
});

it("lists an object's members by the names of the file's format", async () => {
  const hover = await hovering(examples());
  const requirement = await hover('ssp.yaml', 'implemented-requirements');
  expect(requirement).toMatch(/^implemented-requirements: list of objects, required\n\nuuid: uuid, required\n/);
  expect(requirement).toContain('\nby-components: list of objects\n');
  expect(await hover('ssp.yaml', 'state:')).toMatch(/^state: token, required, one of .*operational/);
  expect(await hover('profile.json', 'imports')).toContain(
    'include-all: object, required unless there is include-controls',
  );
  expect(await hover('catalog.xml', 'part id')).toContain('\n@name: token, required');
  expect(await hover('catalog.xml', 'catalog xmlns')).toContain('\nmetadata: object, required');
});

it("keeps a document's text from becoming Markdown", async () => {
  const title = '<img src="http://127.0.0.1/a"> ![b][c] **d**';
  const capabilities = { textDocument: { hover: { contentFormat: ['markdown'] } } };
  const hover = await hovering({ 'c.json': make('catalog', { 'groups/0/controls/0/title': title }) }, { capabilities });
  const [heading] = (await hover('c.json', '"a-1"')).split('\n');
  expect(heading.replaceAll(/\\./g, '')).toMatch(/^\*\*[\w ]+\*\*$/);
  expect(heading.replaceAll('\\', '')).toContain(title);
});
