// New UUIDs are made from what they replace, so that the same input gives the same bytes.
import { parse, v4, v5 } from 'uuid';
import { bareUuid } from '../findings/datatype-advice.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { datatypeTests } from '../model/datatypes.ts';
import { valueAt } from '../text/pointer.ts';

/** Ours alone, so that no other program derives the same UUIDs. */
const NAMESPACE = parse('6f1b0c1e-7a53-4d0b-9c5e-3f8e2a64d917');
const MIN_DISTINCTIVE = 32;

/** Marked as version 4, the only one that OSCAL 1.0.0 to 1.0.2 accept. */
function uuidFrom(...seed: readonly unknown[]): string {
  return v4({ random: parse(v5(new TextEncoder().encode(JSON.stringify(seed)), NAMESPACE)) });
}

/** Whether a malformed UUID is long and varied enough to mean one thing in every document. `TODO` is not. */
export function isDistinctive(malformed: string): boolean {
  return malformed.length >= MIN_DISTINCTIVE && new Set(malformed).size > 2;
}

function titleAndVersion({ source: { value, model } }: LoadedDocument): unknown[] {
  return [model, ...['title', 'version'].map((key) => valueAt(value, `/${model}/metadata/${key}`))];
}

/**
 * The UUID for an object of `document` whose own is malformed. Documents that share a distinctive one still share its
 * replacement, whether they are fixed together or apart.
 */
export function replacementFor(malformed: string, document: LoadedDocument): string {
  const bare = bareUuid(malformed.trim());
  if (datatypeTests(document.source.release).uuid(bare)) return bare;
  return isDistinctive(bare) ? uuidFrom(bare.toLowerCase()) : uuidFrom(bare, titleAndVersion(document));
}

/** A UUID that only the object at `pointer` gets. */
export function uuidForPlace(document: LoadedDocument, pointer: string, old: string): string {
  const { value, model } = document.source;
  if (pointer === `/${model}`) return uuidFrom(value);
  return uuidFrom(old, pointer, titleAndVersion(document), valueAt(value, `/${model}/uuid`));
}
