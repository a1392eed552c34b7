import { closeSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { MAX_SIZE } from '../document/limits.ts';
import type { Host } from '../imports/host.ts';
import { causeOf, errorCode, UsageError } from './errors.ts';

const ABSENT = new Set(['ENOENT', 'ENOTDIR', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE']);
const TOO_LARGE = `it is larger than the limit of ${MAX_SIZE / 2 ** 20} MB`;
const CHUNK = 2 ** 16;

/** Paths are kept with `/`, which Windows accepts too, so that a report is the same everywhere. */
export function portablePath(path: string): string {
  return path.replaceAll(sep, '/');
}

export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** Differs whenever the file is written, replaced, created or deleted. */
export function stampOf(path: string): string {
  try {
    const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}` : 'absent';
  } catch {
    return 'unreachable';
  }
}

export function isWithin(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

/** Undefined where the file is absent; other failures are put in plain words. */
function plainly<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch (error) {
    if (ABSENT.has(errorCode(error) ?? '')) return undefined;
    throw new Error(causeOf(error), { cause: error });
  }
}

/** Reads regular local files only, and with a `root` only those inside it. */
export class FileHost implements Host {
  /** The real path of every file that was read or looked at, so that no output overwrites one. */
  readonly touched = new Set<string>();
  /** Told the size of each regular file that is about to be read. */
  beforeRead: ((bytes: number) => void) | undefined;
  /** Without one, every file is the user's own. */
  project: { contains(realPath: string): boolean } | undefined;
  readonly #identities = new Map<string, string>();
  readonly #roots: readonly [given: string, real: string] | undefined;

  constructor(root?: string) {
    if (root !== undefined && !statSync(root, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UsageError(`the root ${root} is not a folder`);
    }
    this.#roots = root === undefined ? undefined : [resolve(root), realPath(root)];
  }

  identify(path: string): string {
    const identity = this.#identities.get(path) ?? realPath(path);
    this.#identities.set(path, identity);
    return identity;
  }

  isOutsideProject(path: string): boolean {
    return this.project?.contains(this.identify(path)) === false;
  }

  exists(path: string): boolean {
    return this.#stat(path)?.isFile() ?? false;
  }

  read(path: string): Uint8Array | undefined {
    const stats = this.#stat(path);
    if (!stats) return undefined;
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
    if (stats.size > MAX_SIZE) throw new Error(TOO_LARGE);
    // Kernel files claim to be regular and empty, and some never end.
    return stats.size === 0 ? new Uint8Array() : plainly(() => this.#readFile(path, stats.size));
  }

  /** A path that the user named may be a pipe, and may lie outside the root. */
  readNamed(path: string): Uint8Array | undefined {
    this.touched.add(this.identify(path));
    return plainly(() => {
      const stats = statSync(path);
      if (stats.size > MAX_SIZE) throw new Error(TOO_LARGE);
      if (stats.isFile()) return this.#readFile(path, stats.size);
      const descriptor = openSync(path, 'r');
      try {
        return readToEnd(descriptor);
      } finally {
        closeSync(descriptor);
      }
    });
  }

  isInsideRoot(path: string): boolean {
    if (!this.#roots) return true;
    // The spelling is judged first, so that the answer says nothing of what exists outside.
    const spelt = resolve(path);
    if (!this.#roots.some((root) => isWithin(root, spelt))) return false;
    const real = realPath(path);
    return real === spelt || isWithin(this.#roots[1], real);
  }

  #readFile(path: string, size: number): Uint8Array {
    this.beforeRead?.(size);
    return readFileSync(path);
  }

  #stat(path: string) {
    if (!this.isInsideRoot(path)) throw new Error('it is outside the root');
    const stats = plainly(() => statSync(path, { throwIfNoEntry: false }));
    if (stats) this.touched.add(this.identify(path));
    return stats;
  }
}

/** Waits a moment for a pipe that was opened not to block. */
export function retryingPipe(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (errorCode(error) === 'EOF') return 0;
      if (errorCode(error) !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

export function readToEnd(descriptor: number): Uint8Array {
  const chunks: Uint8Array[] = [];
  const chunk = new Uint8Array(CHUNK);
  for (let total = 0; total <= MAX_SIZE;) {
    const count = retryingPipe(() => readSync(descriptor, chunk));
    if (count === 0) return Buffer.concat(chunks);
    chunks.push(chunk.slice(0, count));
    total += count;
  }
  throw new Error(TOO_LARGE);
}
