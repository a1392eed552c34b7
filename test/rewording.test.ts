// Findings are data: a build in which every message and help is nonsense must behave as the real one does.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { installWithOwnCorpus } from './ai/own-corpus.ts';
import { json, startEditor } from './lsp/editor.ts';
import * as groups from './support/cases.mjs';
import { COMMAND, folderWith } from './support/command.ts';
import { make, REMOVE, uuid, wholePackage } from './support/documents.mjs';
import { useModelCommands } from './support/model-server.ts';
import { projectRoot } from './support/shared.ts';

const EXPLAINS = 'return wordingOf(data).explain(data, place);';
const GARBLES = "return { ...wordingOf(data).explain(data, place), message: 'reworded', help: 'reworded too' };";

let home, reworded;
beforeAll(() => {
  home = mkdtempSync(join(tmpdir(), 'oscal-reworded-'));
  for (const name of ['src', 'scripts', 'examples', 'package.json', 'tsconfig.json']) {
    cpSync(join(projectRoot, name), join(home, name), { recursive: true });
  }
  symlinkSync(join(projectRoot, 'node_modules'), join(home, 'node_modules'), 'junction');
  const file = join(home, 'src/findings/explain.ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace(EXPLAINS, GARBLES));
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { cwd: home });
  reworded = join(installWithOwnCorpus(join(home, 'installed'), { from: join(home, 'dist') }), 'oscal-validate.cjs');
});
afterAll(() => rmSync(home, { recursive: true, force: true }));

const runWith = (command, args, cwd) =>
  spawnSync(process.execPath, [command, ...args], { cwd, encoding: 'utf8', maxBuffer: 2 ** 28 }).stdout;
const inBoth = (work) => Promise.all([COMMAND, reworded].map(work));

/** Every small case, each in a folder of its own. */
function everyCase() {
  const readable = Object.values(groups)
    .flat()
    .filter(({ exit }) => exit !== 2);
  const files = readable.flatMap(({ files: own }, at) =>
    Object.entries(own).map(([name, content]) => [`${at}/${name}`, content]),
  );
  const cwd = folderWith(Object.fromEntries(files));
  cpSync(join(projectRoot, 'examples'), join(cwd, 'examples'), { recursive: true });
  return cwd;
}

it('gives the same findings and causes in other words', async () => {
  const cwd = everyCase();
  const [real, garbled] = await inBoth((command) => JSON.parse(runWith(command, ['.', '--format', 'json'], cwd)));
  expect(new Set(garbled.findings.map(({ message, help }) => `${message}, ${help}`))).toEqual(
    new Set(['reworded, reworded too']),
  );
  expect(new Set(real.findings.map(({ data }) => data.kind)).size).toBeGreaterThan(20);
  const facts = ({ findings }) => findings.map((finding) => ({ ...finding, message: '', help: '' }));
  expect(facts(garbled)).toEqual(facts(real));
});

it('writes the same baseline', async () => {
  const [real, garbled] = await inBoth((command) => {
    const cwd = everyCase();
    runWith(command, ['.', '--write-baseline', 'known.json'], cwd);
    return readFileSync(join(cwd, 'known.json'), 'utf8');
  });
  expect(real).toContain('REQUIRED_PROPERTY_MISSING');
  expect(garbled).toBe(real);
});

it('makes the same fixes', async () => {
  const cwd = everyCase();
  const args = ['fix', '.', '--unsafe', '--ns', 'https://example.org/ns', '--format', 'json'];
  const [real, garbled] = await inBoth((command) => JSON.parse(runWith(command, args, cwd)).files);
  expect(real.length).toBeGreaterThan(10);
  expect(garbled).toEqual(real);
});

const { converse } = useModelCommands();
const REQUIREMENT = 'control-implementation/implemented-requirements/0';
const byComponent = { 'component-uuid': uuid(304), uuid: uuid(77), description: 'TODO: describe it' };

it.each([
  [
    'what the finding asks for',
    { [`${REQUIREMENT}/statements`]: REMOVE },
    `${REQUIREMENT}/by-components`,
    [byComponent],
    'resolved',
  ],
  [
    'a missing member',
    { 'system-characteristics/status': REMOVE },
    'system-characteristics/status',
    { state: 'other' },
    'resolved',
  ],
  ['a claim', { uuid: 'nope' }, `${REQUIREMENT}/by-components`, [byComponent], 'refused'],
])('judges alike a draft that adds %s', async (_, changes, path, value, outcome) => {
  const files = { ...wholePackage(), 'ssp.json': make('ssp', changes) };
  const reply = { patch: [{ op: 'add', path: `/system-security-plan/${path}`, value: JSON.stringify(value) }] };
  const outcomes = await Promise.all(
    [undefined, reworded].map(async (command) => {
      const { result } = await converse(['repair', '--draft', 'ssp.json', '--format', 'json'], reply, {
        files,
        command,
      });
      return result.drafts[0].outcome;
    }),
  );
  expect(outcomes).toEqual([outcome, outcome]);
});

it('offers the same completions and quick fixes', async () => {
  const [real, garbled] = await inBoth(async (command) => {
    const editor = await startEditor(wholePackage(), { command });
    const items = await editor.complete(
      'ssp.json',
      json(make('ssp')).replace('"control-id": "a-1"', '"control-id": "|"'),
    );
    const text = json(make('catalog', { 'groups/0/controls/0/parts/0/prose': 'Each {{ insert: param, a-01_prm }}.' }));
    const [{ range }] = await editor.open('catalog.json', text);
    const [{ edit }] = await editor.ask('codeAction', 'catalog.json', { range, context: { diagnostics: [] } });
    return [
      items.map(({ label }) => label),
      Object.values(edit.changes)
        .flat()
        .map(({ newText }) => newText),
    ];
  });
  expect(real).toEqual([['a-1', 'a-2'], [expect.stringContaining('a-1_prm')]]);
  expect(garbled).toEqual(real);
});
