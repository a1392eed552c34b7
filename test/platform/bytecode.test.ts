import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMAND_BUNDLES } from '../../scripts/build/bundles.ts';
import { COMMAND, folderWith, run } from '../support/command.ts';
import { make } from '../support/documents.mjs';
import { projectRoot } from '../support/shared.ts';

/** Says on standard error what V8 made of the bytecode that it was given. */
const OBSERVER = `
  const vm = require('node:vm');
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      console.error(options.cachedData ? (this.cachedDataRejected ? 'rejected' : 'accepted') : 'not offered');
    }
  };`;

function copyOfBuild() {
  const folder = folderWith({ 'observer.cjs': OBSERVER });
  cpSync(join(projectRoot, 'dist'), folder, { recursive: true });
  const runCopy = (...args) => {
    const script = ['--require', join(folder, 'observer.cjs'), join(folder, 'oscal-validate.cjs')];
    const { stdout, stderr } = spawnSync(process.execPath, [...script, ...args], { encoding: 'utf8' });
    return { stdout, bytecode: stderr.trim() };
  };
  return { folder, runCopy };
}

describe('saved bytecode', () => {
  it('starts a command of each bundle', () => {
    const { runCopy } = copyOfBuild();
    for (const command of ['validate', 'coverage', 'query', 'lsp', 'explain']) {
      expect(runCopy(command, '--help').bytecode, command).toBe('accepted');
    }
  });

  it('is not used for a bundle that has changed, though its length has not', () => {
    const { folder, runCopy } = copyOfBuild();
    const bundle = join(folder, 'command.cjs');
    writeFileSync(bundle, readFileSync(bundle, 'utf8').replace('Print the version', 'PRINT THE VERSION'));
    expect(runCopy('--help')).toEqual({
      stdout: expect.stringContaining('PRINT THE VERSION'),
      bytecode: 'not offered',
    });
  });

  it.each([process.version, process.arch])('is not used when it was made by other than %s', (ours) => {
    const { folder, runCopy } = copyOfBuild();
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.bytecode'))) {
      renameSync(join(folder, name), join(folder, name.replace(ours, 'other')));
    }
    expect(runCopy('--help')).toEqual({ stdout: run(['--help']).stdout, bytecode: 'not offered' });
  });
});

const REHEARSALS = [...new Set(COMMAND_BUNDLES.flatMap(({ rehearsals }) => rehearsals))].map((line) => line.split(' '));

it('rehearses only command lines that work', () => {
  for (const args of REHEARSALS) expect(run(args).status, args.join(' ')).toBeLessThan(2);
});

// .ci/install-tools puts these in place.
describe.each(['20.12', '22', '24'])('this build under Node %s', (version) => {
  const node = join(projectRoot, '.cache/nodes', version, 'bin/node');
  const runUnder = (args) => spawnSync(node, args, { cwd: projectRoot, encoding: 'utf8' });

  it.skipIf(!existsSync(node))('gives the same output from every bundle', () => {
    // `init` writes the time and new UUIDs.
    for (const args of REHEARSALS.filter(([command]) => command !== 'init')) {
      const { status, stdout } = run(args);
      expect(runUnder([COMMAND, ...args]), args.join(' ')).toMatchObject({ status, stdout });
    }
  });

  it.skipIf(!existsSync(node))('knows the flags of V8 that are set for a batch of large files', () => {
    const large = make('catalog', { 'metadata/remarks': 'Long. '.repeat(30_000) });
    const folder = folderWith(Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`${n}.json`, large])));
    expect(runUnder([COMMAND, folder])).toMatchObject({ status: 0, stderr: '' });
  });

  it.skipIf(!existsSync(node))('runs the library', () => {
    const program = `
      import 'oscal-validate'; import 'oscal-validate/ai'; import { validateFiles } from 'oscal-validate/node';
      console.log((await validateFiles(['examples/c*.xml'])).documents.length);`;
    expect(runUnder(['--input-type=module', '--eval', program])).toMatchObject({ stdout: '1\n', stderr: '' });
  });
});
