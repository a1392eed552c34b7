// Bundles the command and the library into dist/, with no runtime dependencies.
import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';

const LAUNCHER = 'dist/oscal-validate.cjs';
const COMMAND = 'dist/command.cjs';
const common: BuildOptions = {
  bundle: true,
  target: 'node20',
  mainFields: ['module', 'main'],
  external: ['@anthropic-ai/sdk', '@anthropic-ai/bedrock-sdk'],
  metafile: true,
  legalComments: 'none',
  logLevel: 'warning',
};

const entryPoints: Record<string, string> = { node: 'src/node/index.ts' };
if (existsSync('src/ai/index.ts')) entryPoints.ai = 'src/ai/index.ts';

/** Leaves what the command imports lazily to the ES modules, so that the bare command is one small file. */
const deferToModules: Plugin = {
  name: 'defer-to-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ kind, path, resolveDir }) => {
      if (kind !== 'dynamic-import') return undefined;
      const source = resolve(resolveDir, path);
      const name = relative('src', source).replace(/\.ts$/, '').replaceAll(/[\\/]/g, '-');
      entryPoints[name] = source;
      return { path: `./${name}.js`, external: true };
    });
  },
};

function licenceNotices(metafiles: readonly (Metafile | undefined)[]): string {
  const inputs = metafiles.flatMap((metafile) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Record<
      string,
      string
    >;
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8').trim() : ''}\n`;
  });
  return `This package bundles the following libraries.\n\n${notices.join(`\n${'-'.repeat(72)}\n`)}`;
}

rmSync('dist', { recursive: true, force: true });
// CommonJS, because Node's loader of ES modules alone would cost a third of a small file's run.
const command = await build({
  ...common,

  entryPoints: ['src/cli/main.ts'],
  outfile: COMMAND,
  minifyWhitespace: true,
  platform: 'node',
  format: 'cjs',
  plugins: [deferToModules],
});
// A script that the launcher compiles itself has no `import()` of its own, so it borrows the launcher's.
const body = readFileSync(COMMAND, 'utf8')
  .replaceAll(/\bimport\((?="\.\/)/g, 'importModule(')
  // esbuild leaves regular expressions as they are written.
  .replaceAll(/[\u0080-\uffff]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
writeFileSync(COMMAND, `(function (require, importModule) {${body}})`);
await build({ ...common, entryPoints: ['src/cli/launch.ts'], outfile: LAUNCHER, platform: 'node', format: 'cjs' });
chmodSync(LAUNCHER, 0o755);
const modules = await build({
  ...common,
  entryPoints,
  outdir: 'dist',
  platform: 'node',
  format: 'esm',
  splitting: true,
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
// On its own and for no platform, which proves that it needs nothing of Node.
const library = await build({
  ...common,
  entryPoints: ['src/index.ts'],
  outfile: 'dist/index.js',
  platform: 'neutral',
  format: 'esm',
});

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices([command.metafile, modules.metafile, library.metafile]));
const runScript = (...args: string[]) => execFileSync(process.execPath, args, { stdio: ['ignore', 2, 2] });
execFileSync(process.execPath, ['scripts/write-code-cache.cjs'], { stdio: 'pipe' });
if (process.env.OSCAL_VALIDATE_MIRROR && existsSync('scripts/build-corpus.ts'))
  runScript('--import', 'tsx', 'scripts/build-corpus.ts');
if (process.argv.includes('--types')) runScript('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json');
