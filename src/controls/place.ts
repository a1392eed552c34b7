import { locateSites } from '../findings/locate.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { listIn } from '../text/collections.ts';

/** Where something is written. */
export interface FilePlace {
  readonly path: string;
  /** JSON Pointer into the document's JSON form. */
  readonly location: string;
  readonly line: number;
  readonly column: number;
}

/** A place whose line has not been looked up. */
export interface DocumentPointer {
  readonly document: LoadedDocument;
  readonly pointer: string;
}

/** Looks all the places up with one pass over each document. */
export function placesOf(pointers: readonly DocumentPointer[]): Map<DocumentPointer, FilePlace> {
  const byDocument = new Map<LoadedDocument, DocumentPointer[]>();
  for (const each of pointers) listIn(byDocument, each.document).push(each);
  const places = new Map<DocumentPointer, FilePlace>();
  for (const [document, sites] of byDocument) {
    for (const [at, { path, location, line, column }] of locateSites(document, document.path, sites).entries())
      places.set(sites[at] as DocumentPointer, { path, location, line, column });
  }
  return places;
}

/** The items, each with its place instead of its pointer. */
export function withPlaces<Item extends { readonly pointer: string }>(
  document: LoadedDocument,
  items: readonly Item[],
): (Omit<Item, 'pointer'> & FilePlace)[] {
  return locateSites(document, document.path, items).map(({ path, location, line, column }, at) => {
    const { pointer: _, ...item } = items[at] as Item;
    return { ...item, path, location, line, column };
  });
}
