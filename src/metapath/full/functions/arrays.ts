import type { Functions } from '../../functions.ts';
import { atomize, isTrue, type Sequence } from '../../items.ts';
import { MetapathError } from '../../syntax.ts';
import { ArrayItem, asArray, invoke, requiredInteger } from '../collections.ts';
import { taking } from './define.ts';
import { sorted } from './sequences.ts';

/** It takes an array first, and gives the array that has the members returned. */
const changing = (min: number, max: number, change: (array: ArrayItem, ...args: Sequence[]) => readonly Sequence[]) =>
  taking(min, max, (array, ...args) => [new ArrayItem(change(asArray(array), ...args))]);

function subarray(array: ArrayItem, start: Sequence, length?: Sequence): Sequence[] {
  const from = array.indexOf(start, 1);
  if (!length) return array.members.slice(from);
  if (requiredInteger(length) < 0) throw new MetapathError('an array cannot have a negative length');
  return array.members.slice(from, array.indexOf([from + requiredInteger(length) + 1], 1));
}

function flattened(items: Sequence): Sequence {
  return items.flatMap((item) => (item instanceof ArrayItem ? flattened(item.members.flat()) : item));
}

export const ARRAY_FUNCTIONS: Functions = {
  'array:size': taking(1, 1, (array) => [asArray(array).members.length]),
  'array:get': taking(2, 2, (array, position) => asArray(array).call([position])),
  'array:head': taking(1, 1, (array) => asArray(array).call([[1]])),
  'array:tail': changing(1, 1, (array) => array.members.slice(array.indexOf([1]) + 1)),
  'array:reverse': changing(1, 1, ({ members }) => members.toReversed()),
  'array:append': changing(2, 2, ({ members }, member) => [...members, member]),
  'array:put': changing(3, 3, (array, position, member) => array.members.with(array.indexOf(position), member)),
  'array:insert-before': changing(3, 3, (array, position, member) =>
    array.members.toSpliced(array.indexOf(position, 1), 0, member),
  ),
  'array:remove': changing(2, 2, (array, positions) => {
    const unwanted = new Set(atomize(positions).map((position) => array.indexOf([position])));
    return array.members.filter((_, index) => !unwanted.has(index));
  }),
  'array:subarray': changing(2, 3, subarray),
  'array:join': taking(1, 1, (arrays) => [new ArrayItem(arrays.flatMap((array) => asArray([array]).members))]),
  'array:flatten': taking(1, 1, flattened),
  'array:for-each': changing(2, 2, ({ members }, action) => members.map((member) => invoke(action, member))),
  'array:filter': changing(2, 2, ({ members }, test) => members.filter((member) => isTrue(invoke(test, member)))),
  'array:sort': changing(1, 3, ({ members }, _collation, key?: Sequence) => sorted(members, key)),
  'array:fold-left': taking(3, 3, (array, start, action) =>
    asArray(array).members.reduce((total, member) => invoke(action, total, member), start),
  ),
  'array:fold-right': taking(3, 3, (array, start, action) =>
    asArray(array).members.reduceRight((total, member) => invoke(action, member, total), start),
  ),
};
