// Runs a bundle of the command with each of the given command lines, then saves the bytecode of all that it used.
import { createRequire } from 'node:module';
import { loadBundle } from '../../src/cli/launch.ts';

const [file = '', ...rehearsals] = process.argv.slice(2);
const { main, saveBytecode } = loadBundle(file, createRequire(file));
for (const rehearsal of rehearsals) await main(rehearsal.split(' '));
saveBytecode();
