import { basename, dirname, join } from 'node:path';
import { realPath, stampOf } from '../node/file-host.ts';

/** The same for every path to a file, and the same before and after it is first saved. */
export function identityOf(path: string): string {
  return realPath(join(realPath(dirname(path)), basename(path)));
}

/** The paths that validation has looked at, present or not. Editors need not report changes, so they are compared. */
export class DiskWatch {
  readonly #seen = new Map<string, { identity: string; stamp: string }>();

  /** Call before reading, so that a change during the read is not missed. Gives the file's identity. */
  note(path: string): string {
    const seen = this.#seen.get(path) ?? { identity: identityOf(path), stamp: stampOf(path) };
    this.#seen.set(path, seen);
    return seen.identity;
  }

  /** Stops watching the files that have changed, and gives their identities. */
  takeChanged(): string[] {
    return this.take(
      (identity, path) => this.#seen.get(path)?.stamp !== stampOf(path) || identityOf(path) !== identity,
    );
  }

  take(isChosen: (identity: string, path: string) => boolean): string[] {
    const chosen = [...this.#seen].filter(([path, { identity }]) => isChosen(identity, path));
    for (const [path] of chosen) this.#seen.delete(path);
    return chosen.map(([, { identity }]) => identity);
  }
}
