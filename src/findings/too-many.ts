import type { LoadedDocument } from '../imports/document-store.ts';
import type { PendingFinding } from './pending.ts';

/** Enough to show what kind of mistake a generator has repeated. */
export const LISTED_OF_TOO_MANY = 1000;

/** Stops the checks of a document that has more than `MAX_FINDINGS`. */
export class TooManyFindings extends Error {
  readonly document: LoadedDocument;
  readonly first: readonly PendingFinding[];

  constructor(document: LoadedDocument, pendingFindings: readonly PendingFinding[]) {
    super('too many findings');
    this.document = document;
    this.first = pendingFindings.slice(0, LISTED_OF_TOO_MANY);
  }
}
