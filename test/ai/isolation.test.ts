import { readdirSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { COMMAND, folderWith, run } from '../support/command.ts';
import { make } from '../support/documents.mjs';
import { projectRoot } from '../support/shared.ts';

const sources = readdirSync(join(projectRoot, 'src'), { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => ({ name: name.replaceAll('\\', '/'), text: readFileSync(join(projectRoot, 'src', name), 'utf8') }));
const within = (...folders) => sources.filter(({ name }) => folders.some((folder) => name.startsWith(folder)));
const outside = (...folders) => sources.filter((file) => !within(...folders).includes(file));
const matches = (files, pattern) =>
  files.flatMap(({ name, text }) => (text.match(pattern) ?? []).map((match) => `${name}: ${match}`));

const anyOf = (...patterns) => new RegExp(patterns.map(({ source }) => source).join('|'), 'g');
const NETWORK_BUILT_IN = /(?:node:)?(?:net|tls|https?|http2|dgram|dns|child_process|cluster|inspector)(?:\/\w+)?/;
const NETWORK_MODULE = new RegExp(
  String.raw`(?:from|import|require)\s*\(?\s*['"](?:${NETWORK_BUILT_IN.source}|undici|ws|@anthropic-ai/[^'"]*)['"]`,
  'g',
);
const NETWORK_GLOBAL = anyOf(
  /(?<![\w-])fetch\s*\(/,
  /\b(?:globalThis|global)\b\s*[.[]/,
  /\b(?:WebSocket|XMLHttpRequest|EventSource|sendBeacon|getBuiltinModule|createRequire)\b/,
  /(?<![.`\w])(?:import|require)\((?!\s*['"]|\w+: )/,
);

it('has nothing outside src/ai and src/download that can open a socket', () => {
  expect(matches(outside('ai/', 'download/'), NETWORK_MODULE)).toEqual([]);
  // The launcher lends `import()` to the bundled command, whose own imports are all literal.
  expect(matches(outside('ai/', 'download/'), NETWORK_GLOBAL)).toEqual(['cli/launch.ts: import(']);
  // The same patterns do find the code that is meant to.
  expect(matches(within('ai/', 'download/'), NETWORK_MODULE)).not.toEqual([]);
});

it('reaches src/ai only from src/cli/model, and that only by one dynamic import', () => {
  expect(matches(outside('ai/', 'cli/model/'), /['"][./]+\/ai\/[^'"]*/g)).toEqual([]);
  expect(matches(outside('cli/model/'), /[\w(]* ?['"][./]+\/(?:cli\/)?model\/(?:commands|front-end|render)/g)).toEqual([
    "cli/registry.ts: import('./model/commands",
  ]);
});

it('keeps src/ai a library, with no command line and no terminal', () => {
  expect(matches(within('ai/'), /['"][./]+\/cli\/|\bprocess\.(?:std\w+|argv|exit)|\bconsole\./g)).toEqual([]);
});

it('loads an SDK only inside a function', () => {
  const uses = matches(sources, /^.*(?:from |import\(?\s*|require\()['"]@anthropic-ai\/.*/gm);
  expect(uses).toHaveLength(2);
  for (const use of uses) expect(use).toMatch(/^ai\/provider\/connect\.ts: +const .* await .*import\(/);
});

const MODEL_CODE = /@anthropic-ai\/[\w-]+["']\)|api\.anthropic\.com|\/\/ src\/ai\//;

/** V8 lists every script that a process compiled, however it was loaded. */
function scriptsLoadedBy(args) {
  const cwd = folderWith({ 'catalog.json': make('catalog', { uuid: 'nope' }) });
  run(args, { cwd, env: { NODE_V8_COVERAGE: join(cwd, 'coverage') } });
  const reports = readdirSync(join(cwd, 'coverage')).map((name) =>
    JSON.parse(readFileSync(join(cwd, 'coverage', name), 'utf8')),
  );
  return reports
    .flatMap(({ result }) => result.map(({ url }) => url))
    .map((url) => (url.startsWith('file:') ? fileURLToPath(url) : url))
    .filter(isAbsolute);
}

it('loads none of it for the bare command', () => {
  // V8 leaves the bundle off its list when the launcher runs it from saved bytecode.
  const bundle = join(projectRoot, 'dist/command.cjs');
  expect(scriptsLoadedBy(['catalog.json']).filter((path) => path !== bundle)).toEqual([COMMAND]);
  for (const path of [COMMAND, bundle]) expect(MODEL_CODE.test(readFileSync(path, 'utf8'))).toBe(false);
});

it('loads no SDK until a request is to be sent', () => {
  const scripts = scriptsLoadedBy(['explain', '--help']);
  expect(scripts.some((path) => MODEL_CODE.test(readFileSync(path, 'utf8')))).toBe(true);
  expect(scripts.join()).not.toContain('@anthropic-ai');
});
