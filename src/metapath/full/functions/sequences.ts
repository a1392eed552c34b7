import { Node } from '../../../tree/node.ts';
import { type Atom, compareAtoms } from '../../atoms.ts';
import { childrenOf, flagsOf } from '../../axes.ts';
import { type Functions, predicate } from '../../functions.ts';
import { atomize, DerivedValue, FunctionItem, isTrue, type Item, type Sequence } from '../../items.ts';
import { MetapathError } from '../../syntax.ts';
import { ArrayItem, invoke, keyOf, MapItem, requiredAtom, requiredInteger, requiredSize } from '../collections.ts';
import { ofFocus, ofScope, taking } from './define.ts';

/** Counts from 1, and keeps what falls within the range, as XPath does. */
export function slice<Part>(parts: readonly Part[], start: Sequence, length: Sequence | undefined): Part[] {
  const from = Math.round(requiredSize(start));
  const end = length ? from + Math.round(requiredSize(length)) : Infinity;
  return parts.filter((_, index) => index + 1 >= from && index + 1 < end);
}

function areEqual(left: Sequence, right: Sequence | undefined): boolean {
  return left.length === right?.length && left.every((item, at) => isEqual(item, right[at] as Item));
}

function isEqual(left: Item, right: Item): boolean {
  if (left instanceof Node && right instanceof Node) {
    const isAlike = (partsOf: typeof flagsOf) => areEqual(partsOf([left], '*'), partsOf([right], '*'));
    if (left.name !== right.name || left.member.kind !== right.member.kind || !isAlike(flagsOf)) return false;
    return left.member.kind === 'assembly' ? isAlike(childrenOf) : areEqual(atomize([left]), atomize([right]));
  }
  if (left instanceof ArrayItem && right instanceof ArrayItem) {
    const { members } = right;
    return left.members.length === members.length && left.members.every((member, at) => areEqual(member, members[at]));
  }
  if (left instanceof MapItem && right instanceof MapItem) {
    const { entries } = left;
    return entries.length === right.entries.length && entries.every(([key, value]) => areEqual(value, right.get(key)));
  }
  const isValue = (item: Item) => !(item instanceof Node || item instanceof FunctionItem);
  return isValue(left) && isValue(right) && keyOf(requiredAtom([left])) === keyOf(requiredAtom([right]));
}

function distinct(atoms: readonly Atom[]): Atom[] {
  const seen = new Set<string>();
  return atoms.filter((atom) => !seen.has(keyOf(atom)) && seen.add(keyOf(atom)));
}

/** Sorts by the values of each part's key, which by default is the part itself. */
export function sorted(parts: readonly Sequence[], key: Sequence | undefined): Sequence[] {
  const compare = (a: readonly Atom[], b: readonly Atom[]) =>
    a.map((atom, at) => (b[at] === undefined ? 1 : compareAtoms(atom, b[at]))).find(Boolean) ?? a.length - b.length;
  return parts
    .map((part) => ({ part, atoms: atomize(key ? invoke(key, part) : part) }))
    .sort((a, b) => compare(a.atoms, b.atoms))
    .map(({ part }) => part);
}

const counting = (least: number, most: number, wanted: string) =>
  taking(1, 1, (items) => {
    if (items.length >= least && items.length <= most) return items;
    throw new MetapathError(`${wanted} is needed, and there ${items.length === 0 ? 'is none' : 'are several'}`);
  });

/** A node's value keeps the node's data type, for `instance of`. */
function typedValues(item: Item): Sequence {
  if (item instanceof Node) return atomize([item]).map((atom) => new DerivedValue(item.member.datatype, atom));
  return item instanceof DerivedValue ? [item] : atomize([item]);
}

export const SEQUENCE_FUNCTIONS: Functions = {
  false: predicate(0, () => false),
  boolean: predicate(1, isTrue),
  empty: predicate(1, (items) => items.length === 0),
  'deep-equal': predicate(2, areEqual),
  count: taking(1, 1, (items) => [items.length]),
  position: ofScope(({ position }) => position ?? 1),
  last: ofScope(({ size }) => size ?? 1),
  data: ofFocus((items) => items.flatMap(typedValues)),

  head: taking(1, 1, (items) => items.slice(0, 1)),
  tail: taking(1, 1, (items) => items.slice(1)),
  reverse: taking(1, 1, (items) => items.toReversed()),
  unordered: taking(1, 1, (items) => items),
  subsequence: taking(2, 3, slice),
  remove: taking(2, 2, (items, position) => {
    const unwanted = requiredInteger(position) - 1;
    return items.filter((_, index) => index !== unwanted);
  }),
  'insert-before': taking(3, 3, (items, position, added) => {
    const index = Math.max(requiredInteger(position) - 1, 0);
    return items.slice(0, index).concat(added, items.slice(index));
  }),
  'distinct-values': taking(1, 1, (items) => distinct(atomize(items))),
  'index-of': taking(2, 2, (items, sought) => {
    const key = keyOf(requiredAtom(sought));
    return atomize(items).flatMap((atom, index) => (keyOf(atom) === key && key !== 'NaN' ? [index + 1] : []));
  }),
  'zero-or-one': counting(0, 1, 'one item at most'),
  'one-or-more': counting(1, Infinity, 'at least one item'),
  'exactly-one': counting(1, 1, 'exactly one item'),

  'for-each': taking(2, 2, (items, action) => items.flatMap((item) => invoke(action, [item]))),
  'for-each-pair': taking(3, 3, (left, right, action) =>
    left.slice(0, right.length).flatMap((item, at) => invoke(action, [item], right.slice(at, at + 1))),
  ),
  filter: taking(2, 2, (items, test) => items.filter((item) => isTrue(invoke(test, [item])))),
  'fold-left': taking(3, 3, (items, start, action) =>
    items.reduce<Sequence>((total, item) => invoke(action, total, [item]), start),
  ),
  'fold-right': taking(3, 3, (items, start, action) =>
    items.reduceRight<Sequence>((total, item) => invoke(action, [item], total), start),
  ),
  sort: taking(1, 3, (items, _collation, key?: Sequence) =>
    sorted(
      items.map((item) => [item]),
      key,
    ).flat(),
  ),
};
