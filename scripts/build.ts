// Builds the command and the library into dist/. `--types` adds the declarations, and `--readable` keeps the names and
// lines of the command, for a profiler.
import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { buildCommand } from './build/command.ts';
import { buildLibrary } from './build/library.ts';
import { licenceNotices } from './licence-notices.ts';

function runScript(...args: string[]): void {
  execFileSync(process.execPath, args, { stdio: 'pipe', encoding: 'utf8' });
}

rmSync('dist', { recursive: true, force: true });
const [bundled] = await Promise.all([buildCommand(), buildLibrary()]);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenceNotices(bundled));
if (process.env.OSCAL_VALIDATE_MIRROR) runScript('--import', 'tsx', 'scripts/build-corpus.ts');
if (process.argv.includes('--types')) runScript('node_modules/typescript/bin/tsc', '--project', 'tsconfig.build.json');
