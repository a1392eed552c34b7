// Bundles the command and the library into dist/, with no runtime dependencies. `--types` adds the declarations.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { build, type BuildOptions, type Metafile, type Plugin } from 'esbuild';
import { unicodeEscape } from '../src/text/quote.ts';
import { licenceNotices } from './licence-notices.ts';

const LAUNCHER = 'dist/oscal-validate.cjs';
const metafiles: Metafile[] = [];
const entryPoints: Record<string, string> = { node: 'src/node/index.ts', ai: 'src/ai/index.ts' };

async function bundle(options: BuildOptions): Promise<void> {
  const { metafile } = await build({
    bundle: true,
    platform: 'node',
    target: 'node20',
    mainFields: ['module', 'main'],
    external: ['@anthropic-ai/sdk', '@anthropic-ai/bedrock-sdk'],
    legalComments: 'none',
    logLevel: 'warning',
    ...options,
    metafile: true,
  });
  metafiles.push(metafile);
}

function runScript(...args: string[]): void {
  execFileSync(process.execPath, args, { stdio: 'pipe', encoding: 'utf8' });
}

/** Leaves the lazy imports that match to the ES modules, which are built afterwards. */
function deferring(filter: RegExp): Plugin {
  return {
    name: 'defer-to-modules',
    setup(bundler) {
      bundler.onResolve({ filter }, ({ kind, path, resolveDir }) => {
        if (kind !== 'dynamic-import') return undefined;
        const source = resolve(resolveDir, path);
        const name = relative('src', source).replace(/\.ts$/, '').replaceAll(/[\\/]/g, '-');
        entryPoints[name] = source;
        return { path: `./${name}.js`, external: true };
      });
    },
  };
}

/**
 * The command as a script for src/cli/launch.ts: Node's loader of ES modules alone would add a third to a small file's
 * run. The bytecode of whatever the `rehearsals` use is saved beside it.
 */
async function bundleCommand(outfile: string, deferred: RegExp, rehearsals: readonly string[]): Promise<void> {
  await bundle({
    entryPoints: ['src/cli/main.ts'],
    outfile,
    format: 'cjs',
    minifyWhitespace: true,
    plugins: [deferring(deferred)],
  });
  const body = readFileSync(outfile, 'utf8')
    // A script has no `import()` of its own, so it borrows the launcher's.
    .replaceAll(/\bimport\((?="\.\/)/g, 'importModule(')
    // It is read as ASCII, and esbuild leaves regular expressions as they are written.
    .replaceAll(/[\u0080-\uffff]/g, unicodeEscape);
  writeFileSync(outfile, `(function (require, importModule) {${body}})`);
  runScript('scripts/write-code-cache.cjs', outfile, ...rehearsals);
}

rmSync('dist', { recursive: true, force: true });
await bundle({ entryPoints: ['src/cli/launch.ts'], outfile: LAUNCHER, format: 'cjs' });
chmodSync(LAUNCHER, 0o755);
await bundleCommand('dist/command.cjs', /^\..*\.ts$/, ['examples']);
await bundleCommand('dist/tools.cjs', /\/(model\/commands|lsp|mcp|completion)\.ts$/, [
  'resolve examples/profile.json --to xml',
  'convert examples/catalog.xml --to yaml',
  'fix examples/ssp.yaml',
  'diff examples/ssp.yaml examples/ssp.yaml',
]);
await bundle({
  entryPoints,
  outdir: 'dist',
  format: 'esm',
  splitting: true,
  banner: {
    js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
  },
});
// On its own and for no platform, which proves that it needs nothing of Node.
await bundle({ entryPoints: ['src/index.ts'], outfile: 'dist/index.js', platform: 'neutral', format: 'esm' });

writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(metafiles));
if (process.env.OSCAL_VALIDATE_MIRROR) runScript('--import', 'tsx', 'scripts/build-corpus.ts');
if (process.argv.includes('--types')) runScript('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json');
