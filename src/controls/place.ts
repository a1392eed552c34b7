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

/** The places in the same order, looked up with one pass over each document. */
export function placesOf(pointers: readonly (DocumentPointer | undefined)[]): (FilePlace | undefined)[] {
  const byDocument = new Map<LoadedDocument, { pointer: string; at: number }[]>();
  for (const [at, each] of pointers.entries())
    if (each) listIn(byDocument, each.document).push({ pointer: each.pointer, at });
  const places = Array.from<FilePlace | undefined>({ length: pointers.length });
  for (const [document, sites] of byDocument)
    for (const { at, ...place } of withPlaces(document, sites)) places[at] = place;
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
