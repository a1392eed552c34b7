import { execFileSync, execSync } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { folderWith } from './support/command.ts';
import { catalogXml } from './support/documents.mjs';
import { projectRoot } from './support/shared.ts';

// `npm test` passes its own settings on in variables, which would hide what a user's shell gets.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => name !== 'npm_config_foreground_scripts'),
);
const quietly = (cwd) => ({ cwd, env, encoding: 'utf8', stdio: 'pipe' });
const USER_PROGRAM = `
  import { validate } from 'oscal-validate';
  import { validateFiles } from 'oscal-validate/node';
  import { screen } from 'oscal-validate/ai';
  const files = await validateFiles(['catalog.xml']);
  console.log(files.documents[0].model, validate('{}').findings[0].code, screen('The system is secure.').withheld);`;

/** The working tree as a repository of its own, with nothing built or installed. */
function freshCheckout() {
  const folder = folderWith();
  const files = execSync('git ls-files --cached --others --exclude-standard', quietly(projectRoot)).trim().split('\n');
  for (const file of files.filter((each) => existsSync(join(projectRoot, each))))
    cpSync(join(projectRoot, file), join(folder, file));
  execSync(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.org commit -qm test',
    quietly(folder),
  );
  return folder;
}

function expectToWork(source) {
  const user = folderWith({
    'package.json': { type: 'module' },
    'catalog.xml': catalogXml(),
    'program.js': USER_PROGRAM,
  });
  execSync(`npm install --no-audit --no-fund ${source}`, quietly(user));
  const installed = (name) => existsSync(join(user, 'node_modules', name));
  expect(Object.keys(manifest.dependencies).filter((name) => !installed(name))).toEqual([]);
  expect(Object.keys(manifest.peerDependencies).filter(installed)).toEqual([]);
  expect(execSync('npx --no oscal-validate catalog.xml', quietly(user))).toContain('No errors in 1 file');
  expect(execSync('npx --no oscal-validate convert catalog.xml --to yaml', quietly(user))).toContain('catalog:');
  expect(execFileSync(process.execPath, ['program.js'], quietly(user))).toBe('catalog DOCUMENT_UNREADABLE 1\n');
  return user;
}

// These install from the package registry, so they run only in CI.
describe.skipIf(!process.env.CI)('installed outside the checkout', () => {
  it('from npm pack, with its types', () => {
    const checkout = freshCheckout();
    // pre-commit 4.6.0 and older take all of this output for the name.
    const tarball = execSync('npm pack', quietly(checkout)).trim();
    expect(tarball).toBe(`${manifest.name}-${manifest.version}.tgz`);
    execFileSync(process.execPath, ['node_modules/publint/src/cli.js', '--strict'], quietly(checkout));
    const user = expectToWork(join(checkout, tarball));
    writeFileSync(
      join(user, 'typed.ts'),
      `import { validate, type Report } from 'oscal-validate';\nexport const report: Report = validate('');`,
    );
    const compiler = join(projectRoot, 'node_modules/typescript/bin/tsc');
    execFileSync(
      process.execPath,
      [compiler, '--noEmit', '--strict', '--module', 'nodenext', 'typed.ts'],
      quietly(user),
    );
  }, 300_000);

  it('globally, from a clone', () => {
    const prefix = folderWith({ 'catalog.xml': catalogXml() });
    execSync(
      `npm install --global --install-links --no-audit --no-fund --prefix "${prefix}" .`,
      quietly(freshCheckout()),
    );
    const command = join(prefix, process.platform === 'win32' ? '' : 'bin', 'oscal-validate');
    expect(execSync(`"${command}" catalog.xml`, quietly(prefix))).toContain('No errors in 1 file');
  }, 300_000);

  it('from a git URL', () => {
    expectToWork(`--allow-git=root git+${pathToFileURL(freshCheckout()).href}`);
  }, 300_000);
});
