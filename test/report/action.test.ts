import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { folderWith, run } from '../support/command.ts';
import { make, wholePackage } from '../support/documents.mjs';
import { projectRoot } from '../support/shared.ts';
import { catalogWithErrors, describeWithProgram, flawedPackage, hostileFiles, logCommands } from './support.ts';

const read = (...steps) => readFileSync(join(...steps), 'utf8');
const action = parse(read(projectRoot, 'action.yml'));
const fill = (text, values) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => values[name] ?? '');
const prefixed = (prefix, entries) => Object.fromEntries(entries.map(([name, value]) => [prefix + name, value]));

describe.skipIf(process.platform === 'win32')("the Action's steps", () => {
  // A checkout of its own, without dist/, so that building disturbs no other suite.
  let checkout;
  beforeAll(() => {
    checkout = mkdtempSync(join(tmpdir(), 'oscal-action-'));
    for (const name of ['action', 'examples', 'schemas', 'scripts', 'src', 'package.json', 'tsconfig.json'])
      cpSync(join(projectRoot, name), join(checkout, name), { recursive: true });
    symlinkSync(join(projectRoot, 'node_modules'), join(checkout, 'node_modules'));
  });
  afterAll(() => rmSync(checkout, { recursive: true }));

  /** Does what a runner does with a composite action. The build step is run once for all the tests. */
  function runAction(workspace, inputs = {}) {
    const files = folderWith({ output: '', summary: '' });
    const values = prefixed(
      'inputs.',
      Object.entries(action.inputs).map(([name, input]) => [name, inputs[name] ?? input.default]),
    );
    const isBuilt = existsSync(join(checkout, 'dist'));
    let [status, log] = [0, ''];
    for (const step of action.runs.steps.slice(isBuilt ? 1 : 0)) {
      if (status !== 0) break;
      const env = {
        PATH: process.env.PATH,
        HOME: process.env.HOME,
        GITHUB_ACTION_PATH: checkout,
        GITHUB_WORKSPACE: workspace,
        GITHUB_OUTPUT: join(files, 'output'),
        GITHUB_STEP_SUMMARY: join(files, 'summary'),
        ...Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, fill(value, values)])),
      };
      const result = spawnSync('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run], {
        cwd: workspace,
        env,
        encoding: 'utf8',
      });
      [status, log] = [result.status, log + result.stdout + result.stderr];
    }
    const set = prefixed(
      'steps.validate.outputs.',
      read(files, 'output')
        .split('\n')
        .map((line) => line.split('=')),
    );
    const outputs = Object.fromEntries(
      Object.entries(action.outputs).map(([name, { value }]) => [name, fill(value, set)]),
    );
    return { status, log, outputs, summary: read(files, 'summary') };
  }

  it('hold no expression in a script', () => {
    expect(action.runs.steps.filter((step) => step.run.includes('${{'))).toEqual([]);
  });

  it('pass a clean package', () => {
    const files = wholePackage();
    const { status, log, outputs, summary } = runAction(folderWith(files));
    expect([status, logCommands(log)]).toEqual([0, []]);
    expect(outputs).toEqual({
      errors: '0',
      warnings: '0',
      info: '0',
      unverifiable: '0',
      files: String(Object.keys(files).length),
      'exit-code': '0',
    });
    expect(summary).toContain('No errors');
  });

  it('fail a broken one, with annotations, a summary and SARIF', () => {
    const workspace = folderWith({ ...flawedPackage(), 'my docs/a.json': catalogWithErrors(2) });
    const { status, log, outputs, summary } = runAction(workspace, {
      path: 'catalog.json\r\n\n  my docs\n',
      'sarif-file': 'out/oscal.sarif',
    });
    expect([status, logCommands(log)]).toEqual([1, ['error', 'error', 'error']]);
    expect(outputs).toMatchObject({ errors: '3', files: '2', 'exit-code': '1' });
    expect(summary).toContain('my docs/a.json:');
    expect(JSON.parse(read(workspace, 'out/oscal.sarif')).runs[0].results).toHaveLength(3);
  });

  it.each(['.', '', 'absent', '**/*.xml', 'package.json', '-'])('fail when %j matches no OSCAL', (path) => {
    const { status, log } = runAction(folderWith({ 'package.json': {} }), { path });
    expect([status, logCommands(log)]).toEqual([2, ['error']]);
  });

  it.each(['explain\nssp.json', 'ask\nwhy', '--help', '--output=made\nssp.json', '$(touch made)', '"; touch made; "'])(
    'take %j for paths and nothing else',
    (path) => {
      const workspace = folderWith(wholePackage());
      const { status, log } = runAction(workspace, { path });
      expect(status).toBe(2);
      expect(log).toContain(`::error file=${path.split('\n')[0]},`);
      expect([workspace, checkout].filter((folder) => existsSync(join(folder, 'made')))).toEqual([]);
    },
  );

  it('apply fail-on and resolve', () => {
    const workspace = folderWith({ 'profile.json': make('profile'), 'lib/catalog.json': make('catalog') });
    const inputs = { path: 'profile.json', 'fail-on': 'unverifiable' };
    expect(runAction(workspace, inputs).status).toBe(1);
    expect(runAction(workspace, { ...inputs, resolve: 'lib' }).status).toBe(0);
    expect(runAction(workspace, { ...inputs, 'fail-on': 'error,unverifiable' }).status).toBe(1);
    expect(runAction(workspace, { 'fail-on': 'never' }).summary).toContain('--fail-on must be');
  });

  it('apply constraints', () => {
    const workspace = join(projectRoot, 'examples');
    const counts = (constraints) => runAction(workspace, { path: 'ssp.yaml', constraints }).outputs;
    const [plain, ruled] = [counts(''), counts('house-rules.constraints.xml')];
    expect(Number(ruled.errors) + Number(ruled.warnings)).toBeGreaterThan(
      Number(plain.errors) + Number(plain.warnings),
    );
  });

  it('apply a baseline, and count what it hides', () => {
    const workspace = folderWith({ 'catalog.json': catalogWithErrors(2) });
    run(['catalog.json', '--write-baseline', 'baseline.json'], { cwd: workspace });
    const { status, summary } = runAction(workspace, { baseline: 'baseline.json' });
    expect([status, summary]).toEqual([0, expect.stringContaining('The baseline hides 2 findings.')]);
  });

  it('read nothing outside the workspace, by import or by link', () => {
    const profile = make('profile', { 'imports/0/href': '../catalog.json' });
    const outer = folderWith({ 'catalog.json': make('catalog'), 'work/profile.json': profile });
    symlinkSync('../catalog.json', join(outer, 'work/link.json'));
    expect(runAction(join(outer, 'work'), { path: 'profile.json' }).log).toContain('outside the root');
    const { status, log } = runAction(join(outer, 'work'), { path: 'link.json' });
    expect([status, log]).toEqual([2, expect.stringContaining('leads outside the workspace')]);
  });

  it('never write SARIF over an input', () => {
    const workspace = folderWith(wholePackage());
    const { status, log } = runAction(workspace, { 'sarif-file': 'ssp.json' });
    expect([status, log]).toEqual([2, expect.stringContaining('refusing to write')]);
    expect(JSON.parse(read(workspace, 'ssp.json'))).toEqual(make('ssp'));
  });

  it('never write SARIF through a link that leads outside', () => {
    const outer = folderWith({ 'kept.txt': 'kept', 'work/catalog.json': make('catalog') });
    symlinkSync('../kept.txt', join(outer, 'work/oscal.sarif'));
    expect(runAction(join(outer, 'work'), { 'sarif-file': 'oscal.sarif' }).status).toBe(2);
    expect(read(outer, 'kept.txt')).toBe('kept');
  });

  it('let no document give the runner a command', () => {
    const { log, outputs } = runAction(folderWith(hostileFiles()), { 'sarif-file': 'oscal.sarif' });
    const total = ['errors', 'warnings', 'info', 'unverifiable'].reduce((sum, name) => sum + Number(outputs[name]), 0);
    expect(total).toBeGreaterThan(50);
    expect(logCommands(log)).toHaveLength(total);
  });
});

describeWithProgram('actionlint', 'actionlint', () => {
  const lint = (cwd) => {
    const { status, stdout, stderr } = spawnSync('actionlint', [], { cwd, encoding: 'utf8' });
    return [status, stdout + stderr];
  };
  const repositoryWith = (files) => {
    const folder = folderWith({ 'action.yml': read(projectRoot, 'action.yml'), ...files });
    cpSync(join(projectRoot, '.github'), join(folder, '.github'), { recursive: true });
    execFileSync('git', ['init', '--quiet'], { cwd: folder });
    return folder;
  };

  it("passes our workflows, the manual's workflow with the Action, and the Action's own steps", () => {
    const sample = /```yaml\n(name:.*?)```/s.exec(read(projectRoot, 'docs/ci.md'))[1].replace(/OWNER\/\S+/, './');
    // actionlint reads an action's inputs and outputs but not its steps, so they are given to it as a job.
    const inputs = Object.fromEntries(Object.keys(action.inputs).map((name) => [name, { type: 'string' }]));
    const steps = {
      on: { workflow_call: { inputs } },
      jobs: { steps: { 'runs-on': 'ubuntu-latest', steps: action.runs.steps } },
    };
    expect(
      lint(repositoryWith({ '.github/workflows/sample.yml': sample, '.github/workflows/steps.yml': steps })),
    ).toEqual([0, '']);
    const [, complaint] = lint(repositoryWith({ '.github/workflows/sample.yml': sample.replace('fail-on:', 'fail:') }));
    expect(complaint).toContain('input "fail" is not defined');
  });
});

describe('the pre-commit hook', () => {
  const [{ entry, args }] = parse(read(projectRoot, '.pre-commit-hooks.yaml'));
  const statusOn = (files) =>
    run([...entry.split(' ').slice(1), ...args, ...Object.keys(files)], { cwd: folderWith(files) }).status;

  it('passes other JSON and YAML, and fails broken OSCAL whatever its name', () => {
    const others = { 'package.json': {}, 'tsconfig.json': '{ // note\n}', 'k8s.yaml': 'a: 1\n---\nb: {{ x }}: 2\n' };
    expect(statusOn(others)).toBe(0);
    expect(statusOn({ ...others, '--output=a.json': catalogWithErrors(1) })).toBe(1);
  });
});
