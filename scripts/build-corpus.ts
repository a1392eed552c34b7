// Compiles NIST's text into dist/corpus/. `--pin` records the result's hash, after a change to the sources or their reading.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { compileCorpus } from '../src/ai/corpus/compile.ts';
import COMPILED from '../src/ai/corpus/compiled.json' with { type: 'json' };
import { CorpusError } from '../src/ai/corpus/error.ts';
import { corpusFileName } from '../src/ai/corpus/store.ts';
import { sha256 } from '../src/node/pinned-file.ts';

const FOLDER = 'dist/corpus';
const PIN = 'src/ai/corpus/compiled.json';

const { values: flags } = parseArgs({ options: { pin: { type: 'boolean' } } });
try {
  const from = process.env.OSCAL_VALIDATE_MIRROR;
  if (!from) throw new CorpusError("set OSCAL_VALIDATE_MIRROR to a mirror of NIST's files");
  const json = JSON.stringify(await compileCorpus({ from }));
  const hash = sha256(json);
  if (flags.pin) writeFileSync(PIN, `${JSON.stringify({ sha256: hash }, null, 2)}\n`);
  else if (hash !== COMPILED.sha256) {
    throw new CorpusError(`${PIN} is out of date: run \`npx tsx scripts/build-corpus.ts --pin\`, and build again`);
  }
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/${corpusFileName(hash)}`, json);
} catch (error) {
  if (!(error instanceof CorpusError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
