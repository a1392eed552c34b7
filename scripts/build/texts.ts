// A large string in a bundle would be read three times at every start: in the source, in the saved copy of the source
// and in the bytecode. So such strings lie in files beside the bundles, and are read once, by the code that needs them.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import type { Plugin } from 'esbuild';
import { ENTRIES, RELEASE_FACTS } from '../../src/model/tables.generated.ts';

/** Declares the function that the expressions of `textInFile` call. */
export const READ_TEXT =
  'const readText = (name) => require("node:fs").readFileSync(require("node:path").join(bundleFile, "..", name), "utf8");';

/** Writes a text into dist/, and gives an expression that reads it. */
export function textInFile(text: string): string {
  const name = `text-${createHash('sha256').update(text).digest('hex').slice(0, 16)}.txt`;
  writeFileSync(`dist/${name}`, text);
  return `readText("${name}")`;
}

export const tablesInFile: Plugin = {
  name: 'tables-in-file',
  setup(bundler) {
    bundler.onLoad({ filter: /tables\.generated\.ts$/ }, () => ({
      contents: `export const RELEASE_FACTS = ${JSON.stringify(RELEASE_FACTS)}, ENTRIES = ${textInFile(ENTRIES)};`,
    }));
  },
};
