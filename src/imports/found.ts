import type { LoadedDocument, Opened } from './document-store.ts';

/** A file that is there but cannot serve as the import. */
export interface Unusable {
  readonly status: 'unusable';
  readonly path: string;
  readonly opened: Exclude<Opened, { status: 'absent' }>;
  /** The import itself names this file, and nothing else that could be the document. */
  readonly isDirect: boolean;
}

/** What looking for an import's file gave. Only a `loaded` document may be relied on. */
export type Found =
  /** `isByName`: a `resolve` file that has only its name, and the user's word, to show that it is the one. */
  | { readonly status: 'loaded'; readonly document: LoadedDocument; readonly isByName?: true }
  /** Another input has the import's file name, but may be another document or another edition. */
  | { readonly status: 'guessed'; readonly guess: LoadedDocument; readonly paths: readonly string[] }
  /** `paths`, here and in a guess, are the local places that were tried. */
  | { readonly status: 'missing'; readonly paths: readonly string[] }
  | { readonly status: 'no-resource' }
  /** `paths` are the first few of the files that tie. */
  | { readonly status: 'ambiguous'; readonly paths: readonly string[]; readonly hasMore: boolean }
  /** The copy that a lock file binds to the URL is gone, or is no longer what was downloaded. */
  | { readonly status: 'altered'; readonly url: string; readonly path: string }
  | Unusable;
