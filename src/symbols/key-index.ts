import { flagTexts } from '../metapath/axes.ts';
import type { Sequence } from '../metapath/items.ts';
import { comparableId } from '../model/datatypes.ts';
import type { Node } from '../tree/node.ts';

/** Nodes by their keys. */
export interface KeyIndex {
  /** The first node that has each key. */
  readonly firsts: ReadonlyMap<string, Node>;
  /** The nodes whose key an earlier one has. */
  readonly repeats: readonly { readonly node: Node; readonly key: string; readonly first: Node }[];
}

/** `keys` has one for each node, or undefined for a node that is left out. */
export function indexByKey(nodes: Sequence, keys: readonly (string | undefined)[]): KeyIndex {
  const firsts = new Map<string, Node>();
  const repeats: KeyIndex['repeats'][number][] = [];
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at];
    if (key === undefined) continue;
    const node = nodes[at] as Node;
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, node);
    else repeats.push({ node, key, first });
  }
  return { firsts, repeats };
}

const indexes = new WeakMap<Sequence, { readonly flag: string; readonly index: KeyIndex }>();

/** By an identifier. NIST's rules and the table of symbols index the same lists, so each list's index is kept. */
export function indexByFlag(nodes: Sequence, flag: string): KeyIndex {
  const known = indexes.get(nodes);
  if (known?.flag === flag) return known.index;
  const index = indexByKey(
    nodes,
    flagTexts(nodes, flag).map((text) => text && comparableId(text)),
  );
  indexes.set(nodes, { flag, index });
  return index;
}
