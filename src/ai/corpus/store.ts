// Where the corpus is held: whole in the package or the cache, or else as the files that one release needs.
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { causeOf, errorCode } from '../../node/errors.ts';
import { sha256 } from '../../node/pinned-file.ts';
import { cacheFolder, writeToCache } from '../cache.ts';
import COMPILED from './compiled.json' with { type: 'json' };
import type { CompiledCorpus } from './compiled-format.ts';
import { CorpusError } from './error.ts';
import type { SourceOptions } from './sources.ts';

export interface CorpusOptions extends Omit<SourceOptions, 'keptIn'> {
  /** By default, `corpus/` beside the bundled code. */
  readonly packageFolder?: string;
  /** Read for `OSCAL_VALIDATE_MIRROR` and the cache folder. By default, the process's. */
  readonly env?: NodeJS.ProcessEnv;
}

/** Named by its hash, so that several versions of this tool can share one cache. */
export const corpusFileName = (hash = COMPILED.sha256): string => `corpus-${hash.slice(0, 12)}.json`;

const keptFilesOf = ({ env }: CorpusOptions) => join(cacheFolder(env), 'nist');

/** A copy that is there has either its `json` or a `fault`. */
function readCopy(path: string, hash = COMPILED.sha256): { path: string; json?: string; fault?: string } {
  try {
    const bytes = readFileSync(path);
    if (sha256(bytes) === hash) return { path, json: bytes.toString() };
    return { path, fault: `${path} does not match its pinned SHA-256` };
  } catch (error) {
    const isAbsent = ['ENOENT', 'ENOTDIR'].includes(errorCode(error) ?? '');
    return isAbsent ? { path } : { path, fault: `cannot read ${path}: ${causeOf(error)}` };
  }
}

function readCopies({ packageFolder = fileURLToPath(new URL('corpus', import.meta.url)), env }: CorpusOptions) {
  return [readCopy(join(packageFolder, corpusFileName())), readCopy(join(cacheFolder(env), corpusFileName()))] as const;
}

async function compile(options: CorpusOptions & SourceOptions, version?: string): Promise<CompiledCorpus> {
  const { compileCorpus } = await import('./compile.ts');
  const from = options.from || (options.env ?? process.env).OSCAL_VALIDATE_MIRROR;
  return compileCorpus({ ...options, from }, version);
}

async function compileWhole(options: CorpusOptions & SourceOptions): Promise<string> {
  const json = JSON.stringify(await compile(options));
  if (sha256(json) === COMPILED.sha256) return json;
  throw new CorpusError(
    "NIST's files are intact, but this build does not make the pinned corpus of them; please report it",
  );
}

/** A corpus that holds this release. Where no whole one is held, only the files that the release needs are obtained. */
export async function loadCorpus(version: string, options: CorpusOptions): Promise<CompiledCorpus> {
  const [packaged, cached] = readCopies(options);
  const held = packaged.json ?? cached.json;
  if (held) return JSON.parse(held) as CompiledCorpus;
  return compile({ ...options, keptIn: keptFilesOf(options) }, version).catch((error: unknown) => {
    if (!(error instanceof CorpusError)) throw error;
    const fault = packaged.fault ?? cached.fault;
    throw new CorpusError(`NIST's text is not available: ${fault ? `${fault}, and ` : ''}${error.message}`);
  });
}

/**
 * `corpus fetch`, for one release or else for all. Does nothing where a sound copy is held and the cache needs no
 * mending, unless `from` is given.
 */
export async function fetchCorpus(options: CorpusOptions = {}, version?: string) {
  const [packaged, cached] = readCopies(options);
  const held = [packaged, cached].find(({ json }) => json);
  if (held && !cached.fault && !options.from) return { path: held.path, fetched: false };
  const keptIn = keptFilesOf(options);
  if (version !== undefined) {
    await compile({ ...options, keptIn }, version);
    if (!existsSync(keptIn)) throw new CorpusError(`cannot write ${keptIn}. Set XDG_CACHE_HOME to another folder`);
    return { path: keptIn, fetched: true };
  }
  const json = (options.from ? undefined : held?.json) ?? (await compileWhole({ ...options, keptIn }));
  const fault = writeToCache(cached.path, json);
  if (fault) throw new CorpusError(`${fault}. Set XDG_CACHE_HOME to another folder`);
  rmSync(keptIn, { recursive: true, force: true });
  return { path: cached.path, fetched: true };
}

/** `corpus verify`. Checks the mirror `from`, or else every copy held, and gives their paths. Never uses the network. */
export async function verifyCorpus(options: CorpusOptions = {}): Promise<string[]> {
  if (options.from) {
    await compileWhole(options);
    return [options.from];
  }
  const [packaged, cached] = readCopies(options);
  if (packaged.fault) throw new CorpusError(`${packaged.fault}, so it is never used. Install oscal-validate again`);
  const keptIn = keptFilesOf(options);
  const hashes = existsSync(keptIn) ? readdirSync(keptIn).filter((name) => /^[\da-f]{64}$/.test(name)) : [];
  const { fault } =
    [cached, ...hashes.map((hash) => readCopy(join(keptIn, hash), hash))].find((each) => each.fault) ?? {};
  if (fault) throw new CorpusError(`${fault}, so it is never used. Run \`oscal-validate corpus fetch\``);
  const paths = [packaged, cached].filter(({ json }) => json).map(({ path }) => path);
  if (hashes.length > 0) paths.push(keptIn);
  if (paths.length === 0) throw new CorpusError("NIST's text is not installed. Run `oscal-validate corpus fetch`");
  return paths;
}
