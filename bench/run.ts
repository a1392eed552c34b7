// npm run bench -- [files|batches|large|commands|servers]… [--rounds N] [--python-bin DIR]
import { existsSync, rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { commands } from './commands.ts';
import { SHARED } from './inputs.ts';
import { SCRATCH } from './measure.ts';
import { servers } from './servers.ts';
import { batches, largeFiles, singleFiles } from './validation.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '11' }, 'python-bin': { type: 'string' } },
});
const rounds = Number(values.rounds);
const PARTS = {
  files: () => singleFiles(rounds, values['python-bin']),
  batches: () => batches(rounds),
  large: () => largeFiles(rounds),
  commands: () => commands(rounds),
  servers: () => servers(rounds),
};

try {
  if (!existsSync(SHARED)) throw new Error('the benchmark needs the published documents in ../shared');
  console.log(
    `Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}, medians of up to ${rounds} rounds`,
  );
  for (const [name, part] of Object.entries<() => void | Promise<void>>(PARTS)) {
    if (positionals.length === 0 || positionals.includes(name)) await part();
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(SCRATCH, { recursive: true });
}
