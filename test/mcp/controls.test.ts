import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { validate } from '../../src/index.ts';
import { folderWith } from '../support/command.ts';
import { catalogOf, make, wholePackage } from '../support/documents.mjs';
import { connect } from './client.ts';

const MANY = Array.from({ length: 120 }, (_, at) => `a-${at + 1}`);

it("describes an object's shape, by name or by pointer, in the release asked for", async () => {
  const { call } = await connect(folderWith());
  const membersOf = async (input) => (await call('shape', input)).shapes[0].members;
  expect(await membersOf({ object: 'by-components' })).toEqual(
    expect.arrayContaining([
      { name: 'component-uuid', xmlName: '@component-uuid', type: 'uuid', isRequired: true, isList: false },
    ]),
  );
  expect((await membersOf({ object: '/system-security-plan/system-characteristics/status/state' }))[0].allowed).toEqual(
    { values: expect.arrayContaining(['operational', 'other']), isOpen: false },
  );
  const needsUsers = async (oscalVersion) =>
    (await membersOf({ object: 'system-implementation', oscalVersion })).find(({ name }) => name === 'users')
      .isRequired;
  expect([await needsUsers('1.0.4'), await needsUsers('1.2.3')]).toEqual([true, false]);
  expect(
    (await call('shape', { object: 'control', model: 'catalog' })).shapes[0].valueLists.flatMap(({ values }) => values),
  ).toContain('sort-id');
  expect((await call('shape', { object: 'by-componnet' })).error).toMatch(/did you mean `by-component`/);
});

it("gives a control's text, and coverage a family at a time", async () => {
  const { call } = await connect(
    folderWith({ 'catalog.json': catalogOf(MANY), 'ssp.json': make('ssp', { 'import-profile/href': 'catalog.json' }) }),
  );
  expect((await call('control', { path: 'ssp.json', id: 'a-1' })).matches).toMatchObject([
    { statement: [{ text: 'Review every month.' }], responses: [{ text: 'Done monthly.' }] },
  ]);
  const whole = await call('coverage', { path: 'ssp.json' });
  expect([whole.controls.missing.length, whole.groups[0].controls]).toEqual([50, { total: 120, answered: 1 }]);
  expect(whole.caveats.join()).toMatch(/stops at 50.*no evidence that a control is implemented/);
  expect((await call('coverage', { path: 'ssp.json', family: 'a' })).groups[0].controls.missing).toEqual(MANY.slice(1));
});

it('pages through changes', async () => {
  const { call } = await connect(folderWith({ ...wholePackage(), 'next.json': catalogOf(MANY) }));
  const page = (number) => call('changes', { old: 'catalog.json', new: 'next.json', impact: 'ssp.json', page: number });
  expect(await page(1)).toMatchObject({
    controls: { added: MANY.slice(3) },
    totalDetails: 117,
    totalImpact: 117,
    nextPage: 2,
  });
  expect((await page(3)).details.map(({ control }) => control)).toEqual(MANY.slice(103));
  expect((await page(4)).error).toMatch(/no page 4/);
});

it('starts a document without writing it', async () => {
  const folder = folderWith({ 'catalog.json': make('catalog') });
  const { text } = await (
    await connect(folder)
  ).call('init', { model: 'ssp', path: 'plans/ssp.yaml', import: 'catalog.json' });
  const host = { read: (path) => (path === 'catalog.json' ? JSON.stringify(make('catalog')) : undefined) };
  expect(validate(text, { path: 'plans/ssp.yaml', host })).toMatchObject({
    findings: [],
    documents: [{ format: 'yaml', controls: { total: 3 } }],
  });
  expect(readdirSync(folder)).toEqual(['catalog.json']);
});

it('holds every path of these tools, and their imports, to the root', async () => {
  const inside = {
    'root/catalog.json': make('catalog'),
    'root/ssp.json': make('ssp', { 'import-profile/href': '../catalog.json' }),
  };
  const { call } = await connect(join(folderWith({ ...inside, 'catalog.json': make('catalog') }), 'root'));
  const outside = '../catalog.json';
  const calls = [
    ['coverage', { path: outside }],
    ['control', { path: outside, id: 'a-1' }],
    ['changes', { old: outside, new: 'catalog.json' }],
    ['changes', { old: 'catalog.json', new: outside }],
    ['changes', { old: 'catalog.json', new: 'catalog.json', impact: outside }],
    ['init', { model: 'ssp', path: 'new.json', import: outside }],
  ];
  for (const [name, input] of calls) expect((await call(name, input)).error, name).toMatch(/outside the root/);
  expect(await call('coverage', { path: 'ssp.json' })).toMatchObject({ controls: null, groups: [] });
});
