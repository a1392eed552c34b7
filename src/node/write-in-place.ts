import { accessSync, chownSync, closeSync, constants, fchmodSync, fsyncSync, openSync } from 'node:fs';
import { readFileSync, renameSync, rmSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { decode } from '../document/decode.ts';
import type { EditedFile } from '../edit/edited-file.ts';
import { encodeLike } from '../edit/encode.ts';
import { causeOf, UsageError } from './errors.ts';
import { realPath } from './file-host.ts';

/** A file whose new content lies complete beside it. */
interface Replacement {
  readonly path: string;
  /** The file itself, where `path` is a link. */
  readonly target: string;
  readonly temporary: string;
  readonly stats: Stats;
  readonly originalBytes: Uint8Array;
}

const CHANGED_MEANWHILE = 'it has changed since it was read';
const STOP_SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 } as const;

/**
 * Replaces all of the files or none, keeping their modes and encodings. Every new content is written beside its file
 * before the first is renamed into place, so that a process killed at any moment leaves each file whole.
 */
export function writeInPlace(files: readonly Pick<EditedFile, 'path' | 'original' | 'text'>[]): void {
  // This function never yields, so a signal that has a handler waits until it is done.
  for (const [signal, exitCode] of Object.entries(STOP_SIGNALS)) process.once(signal, () => process.exit(exitCode));
  const prepared: Replacement[] = [];
  const replaced: Replacement[] = [];
  let current = '';
  try {
    for (const { path, original, text } of files) {
      current = path;
      const replacement = replacementFor(path, original);
      writeTemporary(replacement, encodeLike(replacement.originalBytes, text));
      prepared.push(replacement);
    }
    for (const replacement of prepared) {
      current = replacement.path;
      if (!readFileSync(replacement.target).equals(replacement.originalBytes)) throw new Error(CHANGED_MEANWHILE);
      renameSync(replacement.temporary, replacement.target);
      replaced.push(replacement);
    }
  } catch (error) {
    for (const { temporary } of prepared) rmSync(temporary, { force: true });
    const stuck = replaced.filter((each) => !restore(each)).map(({ path }) => path);
    const state = stuck.length === 0 ? 'no file was changed' : `these could not be put back: ${stuck.join(', ')}`;
    throw new UsageError(`cannot write ${current}: ${causeOf(error)}; ${state}`);
  }
}

function replacementFor(path: string, original: string): Replacement {
  const target = realPath(path);
  const stats = statSync(target);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  // A rename would get round a file's being read-only.
  accessSync(target, constants.W_OK);
  const originalBytes = readFileSync(target);
  if (decode(originalBytes).text !== original) throw new Error(CHANGED_MEANWHILE);
  return { path, target, temporary: `${target}.${process.pid}.tmp`, stats, originalBytes };
}

function writeTemporary({ temporary, stats }: Replacement, bytes: Uint8Array): void {
  const descriptor = openSync(temporary, 'wx', 0o600);
  try {
    writeFileSync(descriptor, bytes);
    keepOwner(temporary, stats);
    fchmodSync(descriptor, stats.mode);
    fsyncSync(descriptor);
  } catch (error) {
    rmSync(temporary);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

function keepOwner(path: string, { uid, gid }: Stats): void {
  try {
    chownSync(path, uid, gid);
  } catch {
    // Only the superuser may give a file away. Anyone else becomes its owner, as they would by saving it in an editor.
  }
}

function restore(replacement: Replacement): boolean {
  try {
    writeTemporary(replacement, replacement.originalBytes);
    renameSync(replacement.temporary, replacement.target);
    return true;
  } catch {
    return false;
  }
}
