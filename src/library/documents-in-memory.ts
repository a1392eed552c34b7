// What the library's functions that edit documents share.
import type { EditedFile } from '../edit/edited-file.ts';
import { encodeLike } from '../edit/encode.ts';
import { problemWithNamespace } from '../fixes/namespaces.ts';
import type { Host } from '../imports/host.ts';
import { normalizePath } from '../imports/paths.ts';
import { type LibraryOptions, validatorFor } from './options.ts';

export interface DocumentInMemory {
  /** Its name in the report, and the base of its relative imports. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

export interface EditedDocument {
  readonly path: string;
  /** These two have no byte order mark. */
  readonly original: string;
  readonly text: string;
  /** The new text as the document was given: as a string, or as bytes in its encoding, and with its byte order mark. */
  readonly content: string | Uint8Array;
  readonly diff: string;
}

/** Validates documents that may import one another. Throws a RangeError for an `ns` that cannot be a namespace. */
export function openInMemory(
  documents: readonly DocumentInMemory[],
  options: LibraryOptions & { readonly ns?: string },
) {
  const problem = options.ns === undefined ? undefined : problemWithNamespace(options.ns);
  if (problem) throw new RangeError(problem);
  const contents = new Map(documents.map(({ path, content }) => [path, content]));
  const validator = validatorFor({ ...options, host: hostWith(contents, options.host), inputs: [...contents.keys()] });
  const results = [...contents.keys()].map((path) => validator.validate(path, () => validator.store.open(path)));
  const asGiven = ({ path, original, text, diff }: EditedFile): EditedDocument => ({
    path,
    original,
    text,
    content: writtenLike(contents.get(path) ?? '', text),
    diff,
  });
  return { validator, results, asGiven };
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
