// Builds the command as scripts, not ES modules: Node's loader of modules alone would add a third to a small file's run.
import { execFile } from 'node:child_process';
import { chmodSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Metafile, Plugin } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { COMMANDS } from '../../src/cli/registry.ts';
import { unicodeEscape } from '../../src/text/quote.ts';
import { browserBundles } from '../build-page.ts';
import { bundle } from './bundler.ts';
import { COMMAND_BUNDLES, type CommandBundle, EXTRAS } from './bundles.ts';
import { loadingOnFirstUse } from './first-use.ts';
import { withSteadyShapes } from './steady-shapes.ts';
import { READ_TEXT, tablesInFile, textInFile } from './texts.ts';

const REGISTRY = resolve('src/cli/registry.ts');

const holds = ({ commands }: CommandBundle, command: string) => commands === 'all' || commands.includes(command);

/** Leaves out what only a command line that the launcher sends to another bundle would import. */
function leavingOutOthers(commandBundle: CommandBundle): Plugin {
  const isLeftOut = (path: string, importer: string) =>
    importer === REGISTRY
      ? !holds(commandBundle, basename(path, '.ts'))
      : !commandBundle.hasExtras && EXTRAS.modules.some((pattern) => pattern.test(path));
  return {
    name: 'leave-out-others',
    setup(bundler) {
      bundler.onResolve({ filter: /\.tsx?$/ }, ({ importer, kind, path }) =>
        kind === 'dynamic-import' && isLeftOut(path, importer) ? { path, external: true } : undefined,
      );
    },
  };
}

/** Makes of a bundle the function that `loadBundle` in src/cli/launch.ts calls. */
function asBundleFunction(code: string, { outputs }: Metafile): string {
  const externals = Object.values(outputs).flatMap(({ imports }) => imports.map(({ path }) => JSON.stringify(path)));
  const body = [...new Set(externals)]
    .reduce((rest, name) => rest.replaceAll(`import(${name})`, `importModule(${name})`), code)
    // It is read as ASCII, and esbuild leaves regular expressions as they are written.
    .replaceAll(/[\u0080-\uffff]/g, unicodeEscape);
  const importMeta = 'const importMeta = { get url() { return require("node:url").pathToFileURL(bundleFile).href; } };';
  return `(function (require, importModule, bundleFile) {"use strict"; const module = {}; ${importMeta}${READ_TEXT}${body}return module.exports;})`;
}

async function buildBundle(commandBundle: CommandBundle, browser: Plugin): Promise<Metafile> {
  const outfile = `dist/${commandBundle.name}.cjs`;
  const metafile = await bundle({
    entryPoints: ['src/cli/main.ts'],
    outfile,
    format: 'cjs',
    minify: !process.argv.includes('--readable'),
    define: { 'import.meta': 'importMeta' },
    plugins: [leavingOutOthers(commandBundle), loadingOnFirstUse, tablesInFile, browser],
  });
  writeFileSync(outfile, asBundleFunction(withSteadyShapes(readFileSync(outfile, 'utf8')), metafile));
  await rehearse(resolve(outfile), commandBundle.rehearsals);
  return metafile;
}

/** Saves a bundle's bytecode from a process of its own, which has the default flags of V8 and no loader. */
async function rehearse(file: string, rehearsals: readonly string[]): Promise<void> {
  const script = `${file}.rehearsal.mjs`;
  await bundle({ entryPoints: ['scripts/build/rehearse.ts'], outfile: script, format: 'esm' });
  await promisify(execFile)(process.execPath, [script, file, ...rehearsals], {
    env: { ...process.env, NODE_OPTIONS: '' },
  });
  rmSync(script);
}

async function buildLauncher(): Promise<void> {
  const bundlesOf = ['', ...COMMANDS.keys()].map((command) => {
    const able = COMMAND_BUNDLES.filter((each) => command === '' || holds(each, command));
    return [command, { plain: able[0]?.name, withExtras: able.find(({ hasExtras }) => hasExtras)?.name }];
  });
  const routes = `{ bundlesOf: new Map(${JSON.stringify(bundlesOf)}), extraArgument: ${String(EXTRAS.argument)} }`;
  const contents = `import { launch } from './launch.ts'; launch(__dirname, ${routes});`;
  const outfile = manifest.bin['oscal-validate'];
  await bundle({
    stdin: { contents, resolveDir: 'src/cli' },
    outfile,
    format: 'cjs',
    banner: { js: '#!/usr/bin/env node' },
  });
  chmodSync(outfile, 0o755);
}

/** Gives the record of what went into the bundles. */
export async function buildCommand(): Promise<Metafile[]> {
  const forBrowser: Metafile[] = [];
  const browser = browserBundles(forBrowser, textInFile);
  await buildLauncher();
  const forNode = await Promise.all(COMMAND_BUNDLES.map((each) => buildBundle(each, browser)));
  return [...forNode, ...forBrowser];
}
