import { existsSync } from 'node:fs';
import type { ConstraintFile } from '../checks/constraints/external.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import { Validator } from '../validator/validator.ts';
import type { Opened } from '../imports/document-store.ts';
import { datatypeTests } from '../model/datatypes.ts';
import { releaseFor, releaseNamed, RELEASES } from '../model/release.ts';
import { decode } from '../document/decode.ts';
import { discover, type Input, STANDARD_INPUT } from './discover.ts';
import { causeOf, UsageError } from './errors.ts';
import { FileHost, portablePath, readToEnd } from './file-host.ts';
import type { SettingsFile } from './settings-file.ts';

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
export interface Session {
  readonly validator: Validator;
  readonly host: FileHost;
  readonly inputs: readonly Input[];
  /** Files left out for their extension. */
  readonly skipped: number;
}

/** Throws a UsageError or ConstraintFileError for a wrong option. */
export async function openSession(paths: readonly string[], options: SessionOptions): Promise<Session> {
  const { oscalVersion, now } = options;
  if (oscalVersion !== undefined && !releaseNamed(oscalVersion)) {
    throw new UsageError(
      `${oscalVersion} is not an OSCAL release that this tool holds: ${RELEASES.map(({ version }) => version).join(', ')}`,
    );
  }
  if (now !== undefined && !datatypeTests(releaseFor('catalog', undefined))['date-time-with-timezone'](now)) {
    throw new UsageError(`${now} is not a timestamp such as 2026-03-01T09:30:00Z`);
  }
  const host = new FileHost(options.root);
  const config =
    options.config === undefined
      ? undefined
      : (await import('./config.ts')).parseConfig(readSettingsFile(host, options.config));
  const { inputs, skipped } = await discover(paths, host);
  const supplied = (await discover([...(options.resolve ?? []), ...(config?.resolve ?? [])], host)).inputs;
  const absent = supplied.find(({ path, isNamed, problem }) => problem ?? (isNamed && !existsSync(path)));
  if (absent)
    throw new UsageError(
      `cannot resolve imports from ${absent.path}: ${absent.problem ?? 'there is no such file or folder'}`,
    );
  for (const { path } of supplied) host.touched.add(host.identify(path));
  const constraints = [...(config?.constraints ?? []), ...(options.constraints ?? [])];
  const validator = new Validator({
    host,
    oscalVersion,
    now,
    mappings: { ...config?.mappings, ...options.mappings },
    levels: config?.levels,
    resolve: supplied.map(({ path }) => path),
    inputs: inputs.map(({ path }) => path),
    constraints: [...new Map(constraints.map((path) => [host.identify(path), path])).values()].map(
      (path): ConstraintFile => ({
        path: portablePath(path),
        text: readTextFile(host, path),
      }),
    ),
  });
  config?.checkRuleNames(validator.externalRuleIds);
  return { validator, host, inputs, skipped };
}

/** Reads a file of settings or rules that the user named. */
export function readTextFile(host: FileHost, path: string): string {
  try {
    const bytes = host.readNamed(path);
    if (!bytes) throw new Error('there is no such file');
    const { text, fault } = decode(bytes);
    if (fault) throw fault;
    return text;
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

export function readSettingsFile(host: FileHost, path: string): SettingsFile {
  const refuse = (message: string): never => {
    throw new UsageError(message);
  };
  return { path: portablePath(path), text: readTextFile(host, path), refuse };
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

export function validateInput(session: Session, input: Input, onRead?: (bytes: Uint8Array) => void): DocumentResult {
  return session.validator.validate(nameOf(input), () => openInput(session, input, onRead));
}
