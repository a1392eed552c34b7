import { encodeLike } from '../edit/encode.ts';
import type { Finding, PatchOperation, Report } from '../findings/finding.ts';
import { type AppliedFix, type DroppedFix, fixPackage } from '../fixes/fix-package.ts';
import { problemWithNamespace } from '../fixes/namespaces.ts';
import type { Host } from '../imports/host.ts';
import { normalizePath } from '../imports/paths.ts';
import { Validator } from '../validator/validator.ts';
import type { LibraryOptions } from './validate.ts';

export type { AppliedFix, DroppedFix };

export interface DocumentInMemory {
  /** Its name in the report, and the base of its relative imports. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

export interface FixOptions extends LibraryOptions {
  /** The namespace to give to the author's own prop and part names. */
  readonly ns?: string;
  /** Also applies the fixes that rest on a likely reading, such as a new UUID or a near miss. */
  readonly unsafe?: boolean;
  /** Mends only the findings of this cause, such as `C1`, as a report on the same documents numbers it. */
  readonly cause?: string;
}

export interface FixedDocument {
  readonly path: string;
  /** These two have no byte order mark. */
  readonly original: string;
  readonly text: string;
  /** The new text as the document was given: as a string, or as bytes in its encoding, and with its byte order mark. */
  readonly content: string | Uint8Array;
  readonly diff: string;
  readonly patch: readonly PatchOperation[];
}

export interface FixResult {
  /** The documents that changed. */
  readonly files: readonly FixedDocument[];
  readonly applied: readonly AppliedFix[];
  readonly dropped: readonly DroppedFix[];
  /** Findings that a mended mistake hid. They are in `report` too. */
  readonly uncovered: readonly Finding[];
  /** On all the documents, as they are after the fixes. */
  readonly report: Report;
}

/**
 * Mends documents that may import one another. It does no I/O of its own: other imports come through `options.host`,
 * and are never changed. Throws a RangeError for an `ns` that cannot be a namespace.
 */
export function fix(documents: readonly DocumentInMemory[], options: FixOptions = {}): FixResult {
  const problem = options.ns === undefined ? undefined : problemWithNamespace(options.ns);
  if (problem) throw new RangeError(problem);
  const contents = new Map(documents.map(({ path, content }) => [path, content]));
  const validator = new Validator({ ...options, host: hostWith(contents, options.host), inputs: [...contents.keys()] });
  const results = [...contents.keys()].map((path) => validator.validate(path, () => validator.store.open(path)));
  const { files, applied, dropped, uncovered, after } = fixPackage(validator, results, options);
  return {
    files: files.map(({ path, original, text, diff, patch }) => {
      return { path, original, text, content: writtenLike(contents.get(path) ?? '', text), diff, patch };
    }),
    applied,
    dropped,
    uncovered,
    report: after,
  };
}

function hostWith(contents: ReadonlyMap<string, string | Uint8Array>, host: Host | undefined): Host {
  const identify = (path: string) => host?.identify?.(path) ?? normalizePath(path);
  const byIdentity = new Map([...contents].map(([path, content]) => [identify(path), content]));
  return {
    identify,
    isOutsideProject: (path) => !byIdentity.has(identify(path)) && (host?.isOutsideProject?.(path) ?? false),
    read: (path) => byIdentity.get(identify(path)) ?? host?.read(path),
    exists: (path) => byIdentity.has(identify(path)) || (host?.exists?.(path) ?? host?.read(path) !== undefined),
  };
}

function writtenLike(given: string | Uint8Array, text: string): string | Uint8Array {
  if (typeof given !== 'string') return encodeLike(given, text);
  return given.startsWith('\uFEFF') ? `\uFEFF${text}` : text;
}
