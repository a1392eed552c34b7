import type { DocumentResult } from '../findings/document-result.ts';
import { Validator } from '../validator/validator.ts';
import type { LoadedDocument, Opened } from '../imports/document-store.ts';
import { datatypeTests } from '../model/datatypes.ts';
import { releaseFor } from '../model/release.ts';
import type { LockedCopy } from '../imports/urls.ts';
import { discover, type Discovery, type Input, STANDARD_INPUT } from './discover.ts';
import { heldRelease, UsageError } from './errors.ts';
import { FileHost, isWithin, portablePath, readToEnd, realPath } from './file-host.ts';
import { Project, searchedFolder } from './project.ts';
import { readSettingsFile } from './read-text.ts';
import { findSupplied } from './supplied.ts';

/** The options of everything that validates files. */
export interface SessionOptions {
  /** Files, folders or globs that supply imports. */
  readonly resolve?: readonly string[];
  /** Paths of external Metaschema constraint files. */
  readonly constraints?: readonly string[];
  /** Folders that stand in for the web addresses that start with each key. */
  readonly mappings?: Readonly<Record<string, string>>;
  readonly oscalVersion?: string;
  /** No import is read from outside this folder. */
  readonly root?: string;
  readonly now?: string;
  /** The path of a configuration file, whose settings these add to. None is ever looked for. */
  readonly config?: string;
}

/** A validator on the file system, and the files that it was asked about. */
export interface Session extends Discovery {
  readonly validator: Validator;
  readonly host: FileHost;
  /** The folders among the paths, and those that its patterns search. */
  readonly searchedFolders: readonly string[];
  /** What the validator takes each URL to mean. `fetch` adds to it. */
  readonly lockedCopies: Map<string, LockedCopy>;
}

/**
 * `ownFiles` are all the paths that the user named, which decide what the project is. Throws a UsageError or
 * ConstraintFileError for a wrong option.
 */
export async function openSession(
  paths: readonly string[],
  options: SessionOptions,
  ownFiles = paths,
): Promise<Session> {
  const { oscalVersion, now } = options;
  if (oscalVersion !== undefined) heldRelease(oscalVersion);
  if (now !== undefined && !datatypeTests(releaseFor('catalog', undefined))['date-time-with-timezone'](now)) {
    throw new UsageError(`${now} is not a timestamp such as 2026-03-01T09:30:00Z`);
  }
  const host = new FileHost(options.root);
  const config =
    options.config === undefined
      ? undefined
      : (await import('./config.ts')).parseConfig(readSettingsFile(host, options.config));
  const resolve = [...(options.resolve ?? []), ...(config?.resolve ?? [])];
  const mappings = { ...config?.mappings, ...options.mappings };
  // A server starts without inputs, and shows its user only their own files.
  if (ownFiles.length > 0) host.project = new Project(ownFiles, [...resolve, ...Object.values(mappings)]);
  const discovery = await discover(paths, host, { staysInProject: true });
  const { files, lockedCopies, lockFolders } = await findSupplied(resolve, host);
  const foldersOf = (given: readonly string[]) => given.flatMap((path) => searchedFolder(path) ?? []);
  const searchedFolders = foldersOf(paths);
  // Downloaded copies are imports. They are checked, and mended, only if the user asks for them or for their folder.
  const areCopiesAskedFor = searchedFolders.some((folder) =>
    lockFolders.some((each) => isWithin(each, realPath(folder))),
  );
  const copies = new Set(areCopiesAskedFor ? [] : [...lockedCopies.values()].map(({ path }) => host.identify(path)));
  const inputs = discovery.inputs.filter(({ path, isNamed }) => isNamed || !copies.has(host.identify(path)));
  const constraintPaths = [...(config?.constraints ?? []), ...(options.constraints ?? [])];
  const constraints =
    constraintPaths.length > 0
      ? await (await import('./constraint-files.ts')).readConstraintFiles(host, constraintPaths)
      : undefined;
  const validator = new Validator({
    host,
    oscalVersion,
    now,
    mappings,
    lockedCopies,
    workingFolder: portablePath(process.cwd()),
    givenFolders: [...searchedFolders, ...foldersOf(resolve)],
    levels: config?.levels,
    resolve: files,
    inputs: inputs.map(({ path }) => path),
    constraints,
  });
  config?.checkRuleNames(constraints?.rules.map(({ rule }) => rule.id) ?? []);
  return { ...discovery, inputs, validator, host, searchedFolders, lockedCopies };
}

export function nameOf({ path }: Input): string {
  return path === STANDARD_INPUT ? '<stdin>' : path;
}

/** `onRead` is given the bytes of a named input, for a copy that is to be encoded as they are. */
export function openInput({ validator, host }: Session, input: Input, onRead?: (bytes: Uint8Array) => void): Opened {
  const { path, isNamed, problem } = input;
  if (problem !== undefined) return { status: 'refused', reason: problem };
  const read = () => {
    const bytes = path === STANDARD_INPUT ? readToEnd(0) : host.readNamed(path);
    if (bytes) onRead?.(bytes);
    return bytes;
  };
  return validator.store.open(nameOf(input), isNamed ? read : undefined);
}

/** For the commands that work on one document. */
export async function openOneFile(path: string, options: SessionOptions): Promise<Session & { readonly input: Input }> {
  const session = await openSession([path], options);
  const [input, ...others] = session.inputs;
  if (!input?.isNamed || others.length > 0) throw new UsageError(`${path} must be one file, not a folder or a pattern`);
  return { ...session, input };
}

/** Notes every file that a document's imports name, also the forms that were not read, so that no output replaces one. */
export function protectImports({ validator: { graph } }: Session, document: LoadedDocument): void {
  for (const each of [document, ...graph.importedBy(document)]) {
    for (const { links } of graph.importsOf(each)) for (const link of links) graph.finder.exists(link, each);
  }
}

export function validateInput(session: Session, input: Input, onRead?: (bytes: Uint8Array) => void): DocumentResult {
  return session.validator.validate(nameOf(input), () => openInput(session, input, onRead));
}
