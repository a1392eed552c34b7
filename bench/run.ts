// npm run bench -- [PART]… [--rounds N] [--python-bin DIR] [--update-docs]
import { existsSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { messageOf } from '../src/text/error-message.ts';
import { commands } from './commands.ts';
import { controls } from './controls.ts';
import { editorAnswers } from './editor.ts';
import { fetching } from './fetch.ts';
import { SHARED } from './inputs.ts';
import { SCRATCH, TABLES } from './measure.ts';
import { mending } from './mending.ts';
import { page } from './page.ts';
import { servers } from './servers.ts';
import { updateDocs } from './update-docs.ts';
import { batches, largeFiles, singleFiles } from './validation.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '11' },
    'python-bin': { type: 'string' },
    'update-docs': { type: 'boolean' },
  },
});
const PARTS = new Map<string, (rounds: number) => void | Promise<void>>([
  ['files', (rounds) => singleFiles(rounds, values['python-bin'])],
  ['batches', batches],
  ['large', largeFiles],
  ['commands', commands],
  ['fetch', fetching],
  ['mending', mending],
  ['controls', controls],
  ['servers', servers],
  ['editor', editorAnswers],
  ['page', page],
]);

/** One part's failure does not cost the others their figures. */
async function runPart(name: string, part: () => void | Promise<void>): Promise<void> {
  try {
    await part();
  } catch (error) {
    console.error(`The part ${name} failed: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}

try {
  const rounds = Number(values.rounds);
  const unknown = positionals.find((name) => !PARTS.has(name));
  if (unknown !== undefined)
    throw new Error(`there is no part ${unknown}; the parts are ${[...PARTS.keys()].join(', ')}`);
  if (!Number.isInteger(rounds) || rounds < 1) throw new Error('--rounds must be a whole number above 0');
  if (!existsSync(SHARED)) throw new Error('the benchmark needs the published documents in ../shared');
  console.log(
    `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}, medians of up to ${rounds} rounds`,
  );
  for (const [name, part] of PARTS) {
    if (positionals.length === 0 || positionals.includes(name)) await runPart(name, () => part(rounds));
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  rmSync(SCRATCH, { recursive: true });
}

if (values['update-docs'])
  for (const title of updateDocs(TABLES)) console.error(`No page in docs/ has the table "${title}".`);
