import type { JsonValue } from '../text/json.ts';

/** What a reference names. */
export interface NamedObject {
  readonly id: string;
  /** False where no document declares it. */
  readonly isDeclared: boolean;
  /** Its title, name or label. */
  readonly title?: string;
}

/**
 * One way in which a patch changes what a document says. `location` is in the source; for something new, it is that of
 * the object or array that receives it.
 */
export type Effect = { readonly path: string; readonly location: string } & (
  | /** A reference names another object than it did. */
    { readonly kind: 'retargets'; readonly noun: string; readonly from: NamedObject; readonly to: NamedObject }
  /** An object has another `id` or `uuid`, or one of its properties another key. `noun` and `title` are the object's. */
  | {
      readonly kind: 'renames';
      readonly what: 'identifier' | 'key';
      readonly noun: string;
      readonly title?: string;
      readonly from: string;
      readonly to: string;
    }
  | { readonly kind: 'deletes'; readonly preview: string }
  /** Any other value that now says something else. */
  | { readonly kind: 'rewrites'; readonly from: JsonValue; readonly to: JsonValue }
  /** New content, or content that has moved here from another object. */
  | { readonly kind: 'adds'; readonly preview: string }
  /** A reference that now names nothing, whether or not a finding says so. Its `location` is in the copy. */
  | { readonly kind: 'dangles'; readonly noun: string; readonly id: string }
);
