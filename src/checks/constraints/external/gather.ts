// Reads constraint files and those that they import.
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { decode } from '../../../document/decode.ts';
import { withoutExtension } from '../../../document/format-name.ts';
import type { Host } from '../../../imports/host.ts';
import { fileName, localPaths, normalizePath, pathOfHref } from '../../../imports/paths.ts';
import type { Context, Written } from '../../../metaschema/constraint-file/contents.ts';
import { readConstraintFile } from '../../../metaschema/constraint-file/read.ts';
import { MetaschemaError } from '../../../metaschema/element.ts';
import { messageOf } from '../../../text/error-message.ts';
import { Lines } from '../../../text/lines.ts';
import { quote } from '../../../text/quote.ts';
import { ConstraintFileError } from '../constraint-set.ts';

const MAX_FILES = 500;

export interface GivenFile {
  readonly path: string;
  readonly content: string | Uint8Array;
}

export interface GatheredFile {
  readonly path: string;
  readonly text: string;
  readonly sha256: string;
  readonly contexts: readonly Context[];
}

/** Turns a fault at an offset into an error that names the file, line and column. */
export function locatingFaults<Result>(file: { path: string; text: string }, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof MetaschemaError)) throw error;
    const { line, column } = new Lines(file.text).at(error.offset);
    throw new ConstraintFileError(`${file.path}:${line}:${column}: ${error.message}`);
  }
}

/** A browser's own SHA-256 is asynchronous. This one runs anywhere, though Node's is much quicker. */
const portableHash = (content: string | Uint8Array): string => bytesToHex(sha256(content));

/** Each file once, after those that it imports. */
export function gatherFiles(
  given: readonly GivenFile[],
  host: Host | undefined,
  hashOf = portableHash,
): GatheredFile[] {
  const identify = (path: string) => host?.identify?.(path) ?? normalizePath(path);
  const gathered: GatheredFile[] = [];
  const seen = new Set<string>();

  const find = (href: Written, from: string): GivenFile => {
    const refuse = (reason: string) => new MetaschemaError(`cannot import ${quote(href.text, 200)}: ${reason}`, href);
    if (seen.size > MAX_FILES) throw refuse(`the limit is ${MAX_FILES} constraint files`);
    const [path] = localPaths(href.text, from, {});
    if (path === undefined) {
      const namesake = given.find((file) => fileName(file.path) === fileName(pathOfHref(href.text)));
      if (namesake) return namesake;
      throw refuse('validation is offline; download it, and pass the copy as a constraint file too');
    }
    let content = given.find((file) => identify(file.path) === identify(path))?.content;
    try {
      content ??= host?.read(path);
    } catch (error) {
      throw refuse(messageOf(error));
    }
    if (content === undefined) throw refuse(`there is no file ${quote(path, 200)}`);
    return { path, content };
  };

  const gather = ({ path, content }: GivenFile): void => {
    const hash = hashOf(content);
    // A library's caller may give several texts one name.
    const identity = `${hash} ${identify(path)}`;
    if (seen.has(identity)) return;
    seen.add(identity);
    const { text, fault } = decode(content);
    locatingFaults({ path, text }, () => {
      if (fault) throw new MetaschemaError(`${fault.message}; ${fault.help}`, { offset: fault.span.start });
      const { imports, contexts } = readConstraintFile(text, path, withoutExtension(fileName(path)));
      for (const href of imports) gather(find(href, path));
      gathered.push({ path, text, sha256: hash, contexts });
    });
  };
  given.forEach(gather);
  return gathered;
}
