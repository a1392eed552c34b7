import { comparableId } from '../model/datatypes.ts';
import type { Node } from './node.ts';

/** Nodes by their keys. */
export interface KeyIndex {
  /** The first node that has each key. */
  readonly firsts: ReadonlyMap<string, Node>;
  /** The nodes whose key an earlier one has. */
  readonly repeats: readonly { readonly node: Node; readonly key: string; readonly first: Node }[];
}

/** A node without a key is left out. */
export function indexByKey(nodes: readonly Node[], keyOf: (node: Node, at: number) => string | undefined): KeyIndex {
  const firsts = new Map<string, Node>();
  const repeats: KeyIndex['repeats'][number][] = [];
  nodes.forEach((node, at) => {
    const key = keyOf(node, at);
    if (key === undefined) return;
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, node);
    else repeats.push({ node, key, first });
  });
  return { firsts, repeats };
}

const indexes = new WeakMap<readonly Node[], { readonly flag: string; readonly index: KeyIndex }>();

/** By an identifier. NIST's rules and the table of symbols index the same lists, so each list's index is kept. */
export function indexByFlag(nodes: readonly Node[], flag: string): KeyIndex {
  const known = indexes.get(nodes);
  if (known?.flag === flag) return known.index;
  const index = indexByKey(nodes, (node) => {
    const text = node.flagText(flag);
    return text === undefined ? undefined : comparableId(text);
  });
  indexes.set(nodes, { flag, index });
  return index;
}
