// The few functions that NIST's own rules call. The rest are in full/functions.
import { textOf } from './atoms.ts';
import { asNode, atomize, isTrue, type Item, type Sequence, singleText } from './items.ts';
import type { Scope } from './scope.ts';

export interface MetapathFunction {
  /** The least and the most arguments. */
  readonly min: number;
  readonly max: number;
  /** With one argument fewer than `max`, the focus is the first. */
  readonly onFocus?: true;
  readonly isBoolean?: true;
  readonly call: (args: readonly Sequence[], focus: Item, scope: Scope) => Sequence;
}

export type Functions = Readonly<Record<string, MetapathFunction>>;

export function predicate(count: number, test: (...args: Sequence[]) => boolean): MetapathFunction {
  return { min: count, max: count, isBoolean: true, call: (args) => [test(...args)] };
}

function hasNamespace(nodes: Sequence, namespaces: Sequence): boolean {
  const wanted: (string | undefined)[] = atomize(namespaces).map(textOf);
  return nodes.some((node) => wanted.includes(asNode(node).flagText('ns')));
}

export const BASIC_FUNCTIONS: Functions = {
  true: predicate(0, () => true),
  not: predicate(1, (items) => !isTrue(items)),
  exists: predicate(1, (items) => items.length > 0),
  'starts-with': predicate(2, (text, start) => singleText(text).startsWith(singleText(start))),
  'has-oscal-namespace': { ...predicate(2, hasNamespace), min: 1, onFocus: true },
};
