// How the functions on controls read the content that they are given.
import { UnsuitableInputError } from '../controls/errors.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { quote } from '../text/quote.ts';
import type { Validator } from '../validator/validator.ts';

/** A document, with the path that names it in results and is the base of its relative imports. */
export interface NamedContent {
  readonly path: string;
  readonly content: string | Uint8Array;
}

export function readContent({ store }: Validator, { path, content }: NamedContent): LoadedDocument {
  const opened = store.parse(content, path);
  if (opened.status === 'loaded') return opened.document;
  const reason = opened.status === 'unreadable' ? `: ${opened.unreadable.message}` : '';
  throw new UnsuitableInputError(`cannot read ${quote(path, 200)}${reason}`);
}
