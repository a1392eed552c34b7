import { renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { causeOf, UsageError } from './errors.ts';
import { type FileHost, realPath } from './file-host.ts';

function fileId(path: string): string | undefined {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev}:${ino}`;
  } catch {
    return undefined;
  }
}

/** Refuses a path that is, or links to, a file that this run has read. */
export function assertNotRead(path: string, host: FileHost): void {
  const id = fileId(path);
  if (id !== undefined && [...host.touched].some((read) => fileId(read) === id)) {
    throw new UsageError(`refusing to write ${path}: it is an input or an import of this run`);
  }
}

/** Writes a file whole or not at all. */
export function writeOutput(path: string, content: string | Uint8Array, host: FileHost): void {
  assertNotRead(path, host);
  const target = realPath(path);
  const temporary = `${target}.${process.pid}.tmp`;
  // With a handler in place, Ctrl-C waits until the temporary file is gone.
  process.once('SIGINT', () => process.exit(130));
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing && !existing.isFile()) return writeFileSync(path, content);
    writeFileSync(temporary, content, { flag: 'wx', mode: existing?.mode });
    renameSync(temporary, target);
  } catch (error) {
    if (fileId(temporary)) rmSync(temporary);
    throw new UsageError(`cannot write ${path}: ${causeOf(error)}`);
  }
}
