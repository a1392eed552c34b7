import type { JsonObject } from '../text/json.ts';

/** Something in a profile that resolution could not apply. The checks turn each into a finding. */
export type ResolutionFault = {
  /** JSON Pointer to the offending value, from the top of the profile document: `/profile/imports/0/…`. */
  readonly pointer: string;
  /** The id or pattern that matched nothing. */
  readonly value: string;
  /** What it could have named there. */
  readonly candidates: () => Iterable<string>;
} & (
  | /** A `with-id` names no control of that import. */
    { readonly kind: 'unknown-control'; readonly importIndex: number }
  /** A `matching` pattern fits no control. */
  | { readonly kind: 'empty-pattern' }
  /** An `alter`, or a `with-id` under `insert-controls`, names no selected control. */
  | { readonly kind: 'unselected-control' }
  /** A `set-parameter` names no parameter of the merged result. */
  | { readonly kind: 'unknown-param' }
  /** The `by-id` of an `add` or `remove` names nothing inside the altered control. */
  | { readonly kind: 'unknown-target'; readonly controlId: string }
);

/** Controls that the resolved catalog holds more than once, which makes it invalid. */
export interface Clash {
  /** The position of the import that brings the second copies. Undefined where `merge/custom` inserts them twice. */
  readonly importIndex: number | undefined;
  readonly ids: readonly string[];
}

export interface Resolution {
  /** The content of the `catalog` key. It shares unchanged objects with its inputs, so nobody may alter it. */
  readonly catalog: JsonObject;
  readonly faults: readonly ResolutionFault[];
  readonly clashes: readonly Clash[];
  /** The controls that an import's `exclude-controls` names. */
  readonly excludedIds: ReadonlySet<string>;
  /** Resolution was given up at `MAX_REPEATS`, and the catalog is empty. */
  readonly isTooLarge?: true;
}
