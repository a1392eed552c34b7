import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { runJson } from '../support/command.ts';
import { expectXml, make, REMOVE, rulesXml } from '../support/documents.mjs';
import { describeWithShared, shared } from '../support/shared.ts';
import { stage } from './scenario.ts';

const untitled = (...positions) =>
  make('catalog', Object.fromEntries(positions.map((at) => [`groups/0/controls/${at}/title`, REMOVE])));

/** A folder `docs` with a baseline `known.json` of its findings. */
function withBaseline(files) {
  const place = stage(files);
  place.cli('docs', '--write-baseline', 'known.json');
  const save = (path, content) =>
    writeFileSync(join(place.cwd, path), typeof content === 'string' ? content : JSON.stringify(content));
  const against = (...args) => place.cli('docs', '--baseline', 'known.json', ...args).status;
  return { ...place, save, against };
}

it('fails on a stale entry only if asked to, also that of a deleted file', () => {
  const { save, against, cwd } = withBaseline({ 'docs/a.json': untitled(0), 'docs/b.json': untitled(0) });
  expect(against('--fail-on-stale')).toBe(0);
  save('docs/a.json', untitled());
  expect([against(), against('--fail-on-stale')]).toEqual([0, 1]);
  save('docs/a.json', untitled(0));
  rmSync(join(cwd, 'docs/b.json'));
  expect([against(), against('--fail-on-stale')]).toEqual([0, 1]);
});

it.each([[[]], [['--baseline', 'known.json']]])('keeps a reason when it is rewritten with %j', (args) => {
  const { save, cli, text, json, cwd } = withBaseline({ 'docs/a.json': untitled(1) });
  save('known.json', text('known.json').replace('"severity"', '"reason":"Agreed in May","severity"'));
  save('docs/a.json', untitled(0, 1));
  renameSync(join(cwd, 'docs/a.json'), join(cwd, 'docs/a.yaml'));
  expect(cli('docs', ...args, '--write-baseline', 'known.json').status).toBe(0);
  expect(JSON.parse(text('known.json')).documents[0].findings.map(({ reason }) => reason)).toEqual([
    undefined,
    'Agreed in May',
  ]);
  save('docs/a.yaml', untitled(0));
  expect(json('docs', '--baseline', 'known.json').stale).toMatchObject([{ reason: 'Agreed in May' }]);
});

it('keeps the entries of a rule that is switched off, and does not call them stale', () => {
  const { cli, text, against } = withBaseline({
    'docs/a.json': untitled(0),
    'off.json': { levels: { REQUIRED_PROPERTY_MISSING: 'off' } },
  });
  const before = text('known.json');
  expect(against('--config', 'off.json', '--fail-on-stale')).toBe(0);
  for (const args of [[], ['--baseline', 'known.json']]) {
    cli('docs', ...args, '--config', 'off.json', '--write-baseline', 'known.json');
    expect(text('known.json')).toBe(before);
  }
});

it("tells OSCAL's namespace from another, unless the entry records none", () => {
  const lacking = (at) =>
    make('catalog', {
      'groups/0/controls/0/props': [{}, { ns: 'https://a.invalid' }].map((ns, n) => ({
        name: 'label',
        ...ns,
        ...(n !== at && { value: 'v' }),
      })),
    });
  const { save, against, text } = withBaseline({ 'docs/a.json': lacking(0) });
  save('docs/a.json', lacking(1));
  expect(against()).toBe(1);
  save('known.json', text('known.json').replace('"ns":"",', ''));
  expect(against()).toBe(0);
});

it('leaves only the causes of what it does not hide', () => {
  const { save, json } = withBaseline({ 'docs/a.json': untitled(0) });
  save('docs/a.json', untitled(0, 1));
  expect(json('docs', '--baseline', 'known.json').causes).toMatchObject([{ count: 1 }]);
});

describeWithShared('a baseline and a configuration from release 0.1', () => {
  it.each([
    [[], { baseline: 2519 }],
    [['--config', 'config-1.yaml'], { baseline: 2477, configuration: 60 }],
  ])('hide what they hid with %j', (args, silenced) => {
    const folders = ['../documents/GSA', '../documents/dfetch-org'];
    const { status, report } = runJson([...folders, '--baseline', 'baseline-1.json', ...args], {
      cwd: shared('stored'),
    });
    expect({ status, silenced: report.silenced, stale: report.stale }).toEqual({ status: 0, silenced, stale: [] });
  });
});

it('keeps the entries of a house rule that can no longer run, with their reasons', () => {
  const rules = (context) => rulesXml(context, expectXml('house', 'false()'));
  const { cli, json, text, cwd } = stage({
    'a.json': make('catalog'),
    'good.xml': rules('//group'),
    'typo.xml': rules('//groups'),
  });
  cli('a.json', '--constraints', 'good.xml', '--write-baseline', 'known.json');
  const recorded = text('known.json').replace('"severity"', '"reason":"Agreed in May","severity"');
  writeFileSync(join(cwd, 'known.json'), recorded);
  expect(json('a.json', '--constraints', 'typo.xml', '--baseline', 'known.json').stale).toEqual([]);
  cli('a.json', '--constraints', 'typo.xml', '--write-baseline', 'known.json');
  expect(JSON.parse(text('known.json'))).toMatchObject(JSON.parse(recorded));
});
