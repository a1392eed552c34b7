import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, watch } from 'node:fs';
import { join } from 'node:path';
import { applyPatch, parsePatch } from 'diff';
import jsonPatch from 'fast-json-patch';
import { describe, expect, it } from 'vitest';
import { writeInPlace } from '../../src/node/write-in-place.ts';
import { stage } from '../cli/scenario.ts';
import { COMMAND, folderWith } from '../support/command.ts';
import { catalogYaml, make, wholePackage } from '../support/documents.mjs';
import { BAD, C0, NS } from './support.ts';

const [SLIPPED, MENDED] = [catalogYaml('1.10'), catalogYaml('"1.10"')];
const onUnix = it.skipIf(process.platform === 'win32');

describe('--write', () => {
  onUnix('keeps modes, links, line ends and byte order marks', () => {
    const saved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    const { cwd, cli, text } = stage({ 'a.yaml': saved(SLIPPED), 'real.txt': SLIPPED });
    chmodSync(join(cwd, 'a.yaml'), 0o666);
    symlinkSync('real.txt', join(cwd, 'link.yaml'));
    expect(cli('fix', '.', '--write').status).toBe(0);
    expect([text('a.yaml'), text('real.txt')]).toEqual([saved(MENDED), MENDED]);
    expect(statSync(join(cwd, 'a.yaml')).mode & 0o777).toBe(0o666);
    expect(lstatSync(join(cwd, 'link.yaml')).isSymbolicLink()).toBe(true);
    expect(readdirSync(cwd).toSorted()).toEqual(['a.yaml', 'link.yaml', 'real.txt']);
  });

  it('never changes an import that is no input', () => {
    const catalog = make('catalog', { params: [] });
    const { cli, root } = stage({ 'catalog.json': catalog, 'profile.json': make('profile', { 'metadata/props': [] }) });
    cli('fix', 'profile.json', '--write');
    expect([root('catalog.json'), root('profile.json')]).toEqual([catalog.catalog, make('profile').profile]);
  });

  it('mends the files that it can read, and exits 2 for one that it cannot', () => {
    const { cli, text } = stage({ 'a.yaml': SLIPPED, 'b.json': '{"catalog": {"uuid": ', 'other.json': '{}' });
    expect(cli('fix', '.', '--write')).toMatchObject({ status: 2, stderr: expect.stringContaining('b.json') });
    expect(text('a.yaml')).toBe(MENDED);
  });

  it('labels findings as validating does, and names an empty file', () => {
    const { json, cli } = stage({ 'a.json': '', 'b.yaml': SLIPPED });
    const { resolved, untouched } = json('fix', '.');
    expect([...untouched, ...resolved]).toEqual(json('.').findings);
    expect(cli('fix', '.', '--write')).toMatchObject({ status: 0, stderr: expect.stringContaining('a.json') });
  });

  it('changes no file if one has changed meanwhile', () => {
    const cwd = folderWith({ 'a.yaml': SLIPPED, 'b.yaml': `${SLIPPED}# new\n` });
    const edits = ['a.yaml', 'b.yaml'].map((name) => ({ path: join(cwd, name), original: SLIPPED, text: MENDED }));
    expect(() => writeInPlace(edits)).toThrow('b.yaml: it has changed since it was read; no file was changed');
    expect(readdirSync(cwd).map((name) => readFileSync(join(cwd, name), 'utf8'))).toEqual([
      SLIPPED,
      `${SLIPPED}# new\n`,
    ]);
  });

  onUnix.each([
    ['SIGKILL', /\.tmp$/],
    ['SIGKILL', /\.yaml$/],
    ['SIGTERM', /\.tmp$/],
  ])('leaves every file whole after %s at the first change to %s', async (signal, trigger) => {
    const names = Array.from({ length: 60 }, (_, at) => `c${at}.yaml`);
    const cwd = folderWith(Object.fromEntries(names.map((name) => [name, SLIPPED])));
    const child = spawn(process.execPath, [COMMAND, 'fix', '.', '--write'], { cwd, stdio: 'ignore' });
    const watcher = watch(cwd, (_, name) => trigger.test(name) && child.kill(signal));
    await once(child, 'exit');
    watcher.close();
    const texts = new Set(names.map((name) => readFileSync(join(cwd, name), 'utf8')));
    expect([SLIPPED, MENDED]).toEqual(expect.arrayContaining([...texts]));
    if (signal === 'SIGTERM') expect([texts.size, readdirSync(cwd).length]).toEqual([1, names.length]);
  });
});

it('--out copies a whole package into a folder, and again', () => {
  const { cli, text, exists } = stage({
    'in/a/c.yaml': SLIPPED,
    'in/b/catalog.json': make('catalog'),
    'in/notes.txt': '',
  });
  for (const _ of [1, 2]) expect(cli('fix', 'in', '--out', 'out').status).toBe(0);
  expect([text('in/a/c.yaml'), text('out/a/c.yaml'), exists('out/b/catalog.json')]).toEqual([SLIPPED, MENDED, true]);
  expect(cli('fix', 'in', '--out', 'in')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('it is an input'),
  });
});

it.each([
  [['c.yaml', '--write', '--out', 'd.yaml'], 'not both'],
  [['-', '--write'], 'standard input'],
  [['c.yaml', '--ns', 'ours'], 'not an absolute URI'],
  [['c.yaml', '--cause', 'C9'], 'only C1'],
])('refuses fix %j', (args, message) => {
  expect(stage({ 'c.yaml': SLIPPED }).cli('fix', ...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

describe('a messy package', () => {
  const team = { name: 'team', value: 'blue' };
  const files = {
    ...wholePackage(),
    'catalog.json': make('catalog', { [`${C0}/properties`]: { ...team }, 'groups/0/props': [team, team], params: [] }),
    'ssp.json': make('ssp', { 'system-implementation/components/1/uuid': BAD }),
    'results.json': make('results', { 'results/0/observations/0/subjects/0/subject-uuid': BAD }),
  };

  it('is told which options would mend more', () => {
    const { stdout } = stage(files).cli('fix', '.');
    expect(stdout).toMatch(/--unsafe would mend up to 3 more.\n--ns URI would mend up to 2 more.\nNothing was written/);
  });

  it('has only one cause mended by --cause', () => {
    const { json } = stage(files);
    const { id } = json('.').causes.find(({ summary }) => summary.includes('`team`'));
    const { resolved } = json('fix', '.', '--unsafe', '--ns', NS, '--cause', id);
    expect(resolved.map(({ cause }) => cause)).toEqual([id, id]);
  });

  it('gets diffs and patches that both give the written files', () => {
    const { json, text, cli } = stage(files);
    const before = Object.fromEntries(Object.keys(files).map((path) => [path, text(path)]));
    const report = json('fix', '.', '--unsafe', '--ns', NS, '--write');
    expect([report.written, cli('.').status]).toEqual([['catalog.json', 'results.json', 'ssp.json'], 0]);
    for (const diff of parsePatch(report.diff))
      expect(applyPatch(before[diff.oldFileName], diff)).toBe(text(diff.oldFileName));
    for (const { path, patch } of report.files)
      expect(jsonPatch.applyPatch(JSON.parse(before[path]), patch).newDocument).toEqual(JSON.parse(text(path)));
  });
});
