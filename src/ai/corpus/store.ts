import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { causeOf, errorCode } from '../../node/errors.ts';
import { sha256 } from '../../node/pinned-file.ts';
import COMPILED from './compiled.json' with { type: 'json' };
import { CorpusError } from './error.ts';
import type { SourceOptions } from './sources.ts';

export interface CorpusOptions extends SourceOptions {
  /** By default, `corpus/` beside the bundled code. */
  readonly packageFolder?: string;
  /** By default, `oscal-validate/` in the user's cache folder. */
  readonly cacheFolder?: string;
  /** Read for `OSCAL_VALIDATE_MIRROR` and the cache folder. By default, the process's. */
  readonly env?: NodeJS.ProcessEnv;
}

/** Named by its hash, so that several versions of this tool can share one cache. */
export const corpusFileName = (hash = COMPILED.sha256): string => `corpus-${hash.slice(0, 12)}.json`;

function userCache(env: NodeJS.ProcessEnv): string {
  const named = [env.XDG_CACHE_HOME, env.LOCALAPPDATA].find((folder) => folder && isAbsolute(folder));
  return named ?? join(env.HOME || homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

function pathsOf({ packageFolder, cacheFolder, env = process.env }: CorpusOptions) {
  return {
    packaged: join(packageFolder ?? fileURLToPath(new URL('corpus', import.meta.url)), corpusFileName()),
    cached: join(cacheFolder ?? join(userCache(env), 'oscal-validate'), corpusFileName()),
  };
}

/** A copy that is there has either its `json` or a `fault`. */
function readCopy(path: string): { path: string; json?: string; fault?: string } {
  try {
    const bytes = readFileSync(path);
    if (sha256(bytes) === COMPILED.sha256) return { path, json: bytes.toString() };
    return { path, fault: `${path} does not match its pinned SHA-256` };
  } catch (error) {
    const isAbsent = ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
    return isAbsent ? { path } : { path, fault: `cannot read ${path}: ${causeOf(error)}` };
  }
}

function readCopies(options: CorpusOptions) {
  const { packaged, cached } = pathsOf(options);
  return [readCopy(packaged), readCopy(cached)] as const;
}

/** Gives the cause if it fails. */
function writeWhole(path: string, json: string): string | undefined {
  const temporary = `${path}.${randomUUID()}.tmp`;
  try {
    mkdirSync(dirname(path), { recursive: true });
    try {
      writeFileSync(temporary, json, { flag: 'wx' });
      renameSync(temporary, path);
    } finally {
      rmSync(temporary, { force: true });
    }
    return undefined;
  } catch (error) {
    return causeOf(error);
  }
}

async function obtain(options: CorpusOptions): Promise<string> {
  const { compileCorpus } = await import('./compile.ts');
  const from = options.from || (options.env ?? process.env).OSCAL_VALIDATE_MIRROR;
  const json = await compileCorpus({ ...options, from });
  if (sha256(json) === COMPILED.sha256) return json;
  throw new CorpusError(
    "NIST's files are intact, but this build does not make the pinned corpus of them; please report it",
  );
}

/** The stored corpus, from the package or the cache, else obtained now. A cache that cannot be written only costs time. */
export async function loadCorpus(options: CorpusOptions): Promise<string> {
  const [packaged, cached] = readCopies(options);
  const held = packaged.json ?? cached.json;
  if (held) return held;
  const json = await obtain(options).catch((error: unknown) => {
    if (!(error instanceof CorpusError)) throw error;
    const fault = packaged.fault ?? cached.fault;
    throw new CorpusError(`NIST's text is not available: ${fault ? `${fault}, and ` : ''}${error.message}`);
  });
  writeWhole(cached.path, json);
  return json;
}

/** `corpus fetch`. Does nothing where a sound copy is held and the cache needs no mending, unless `from` is given. */
export async function fetchCorpus(options: CorpusOptions = {}): Promise<{ path: string; fetched: boolean }> {
  const [packaged, cached] = readCopies(options);
  const held = [packaged, cached].find(({ json }) => json);
  if (held && !cached.fault && !options.from) return { path: held.path, fetched: false };
  const cause = writeWhole(cached.path, options.from ? await obtain(options) : (held?.json ?? (await obtain(options))));
  if (cause) throw new CorpusError(`cannot write ${cached.path}: ${cause}. Set XDG_CACHE_HOME to another folder`);
  return { path: cached.path, fetched: true };
}

/** `corpus verify`. Checks the mirror `from`, or else every copy held, and gives their paths. Never uses the network. */
export async function verifyCorpus(options: CorpusOptions = {}): Promise<string[]> {
  if (options.from) {
    await obtain(options);
    return [options.from];
  }
  const [packaged, cached] = readCopies(options);
  if (packaged.fault) throw new CorpusError(`${packaged.fault}, so it is never used. Install oscal-validate again`);
  if (cached.fault) throw new CorpusError(`${cached.fault}, so it is never used. Run \`oscal-validate corpus fetch\``);
  const paths = [packaged, cached].filter(({ json }) => json).map(({ path }) => path);
  if (paths.length === 0) throw new CorpusError("NIST's text is not installed. Run `oscal-validate corpus fetch`");
  return paths;
}
