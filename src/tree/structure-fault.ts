import type { DatatypeName } from '../model/datatype-names.ts';
import type { Member } from '../model/definition.ts';
import type { JsonValue } from '../text/json.ts';

export type Shape = 'object' | 'array' | 'string' | 'number' | 'boolean';

/** Where a value departs from its model. `key` is a property of `owner`, and `index` an item of it or -1. */
export type FaultIn<Owner> = { readonly owner: Owner; readonly key: string; readonly index: number } & (
  | { readonly kind: 'undeclared' }
  | { readonly kind: 'missing' }
  | { readonly kind: 'type'; readonly expected: Shape; readonly value: JsonValue }
  | { readonly kind: 'too-short'; readonly member: Member }
  | { readonly kind: 'datatype'; readonly datatype: DatatypeName; readonly text: string }
  /** None of the options is there, though one must be. */
  | { readonly kind: 'no-option'; readonly options: readonly Member[] }
  /** `key` comes after `first`, which excludes it. */
  | { readonly kind: 'second-option'; readonly first: Member }
);
