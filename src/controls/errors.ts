import type { LoadedDocument } from '../imports/document-store.ts';
import { quote } from '../text/quote.ts';
import type { MissingBaseline } from './baseline.ts';

/** What was asked cannot be done with these documents. The message says why, and is all that a user needs. */
export class UnsuitableInputError extends Error {}

/** The controls that `document` stands for, or builds on, are not known. */
export class MissingBaselineError extends UnsuitableInputError {
  readonly document: LoadedDocument;

  constructor(document: LoadedDocument, missing: MissingBaseline) {
    super(`the controls of ${quote(document.path, 200)} are not known, since ${describeMissing(missing)}`);
    this.document = document;
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  missing: 'was not supplied',
  guessed: 'was only guessed (--resolve confirms a file)',
  altered: 'is not the file that was fetched',
  ambiguous: 'matches several files',
  circular: 'leads round in a circle',
  damaged: 'has structural errors that hide part of it',
};

export function describeMissing({ href, cause }: MissingBaseline): string {
  if (cause === 'not-imported') return 'an import is not written';
  return `the import ${quote(href, 200)} ${CAUSES[cause] ?? 'cannot be used'}`;
}
