import { UnsuitableInputError } from '../controls/errors.ts';
import { skeletonOf } from '../controls/skeleton/skeleton.ts';
import type { Format } from '../document/source-document.ts';
import { quote } from '../text/quote.ts';
import { readContent } from './coverage-input.ts';
import { type LibraryOptions, validatorFor } from './options.ts';

export interface InitOptions extends LibraryOptions {
  /** The new document's `last-modified`. The library never reads the clock. */
  readonly now: string;
  /** By default, JSON. */
  readonly format?: Format;
  /** The path of the document to build on, which the host supplies. */
  readonly import?: string;
  /** How the new document refers to that one. By default, by that path. */
  readonly href?: string;
  /** The new document's UUID, from which its others are made. By default, a random one. */
  readonly uuid?: string;
}

/** The text of a new, valid document. `model` is a root name, or a short one such as `ssp`. */
export function init(model: string, options: InitOptions): string {
  const { import: path, format = 'json', href } = options;
  // The release is that of the new document. What it imports is read by its own.
  const validator = validatorFor({ ...options, oscalVersion: undefined });
  const content = path === undefined ? undefined : options.host?.read(path);
  if (path !== undefined && content === undefined)
    throw new UnsuitableInputError(`the host has no file ${quote(path, 200)}`);
  const document = path === undefined || content === undefined ? undefined : readContent(validator, { path, content });
  return skeletonOf(model, { ...options, format, base: document && { document, href, graph: validator.graph } });
}
