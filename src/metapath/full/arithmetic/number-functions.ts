import { Node } from '../../../tree/node.ts';
import { type Atom, compareAtoms, double, isDouble, isNumber, sizeOf, textOf } from '../../atoms.ts';
import type { Functions } from '../../functions.ts';
import { atomize, optionalAtom, type Sequence } from '../../items.ts';
import { requiredInteger } from '../collections.ts';
import { ofFocus, taking } from '../functions/define.ts';
import { castFailure } from '../types.ts';
import { toDouble } from './casts.ts';
import { asSpelt, compute } from './compute.ts';
import { type AnyNumber, computeNumbers, rounded } from './numbers.ts';

const ofNumber = (max: number, call: (number: AnyNumber, places: number) => AnyNumber) =>
  taking(1, max, (items, places?: Sequence) => {
    const atom = optionalAtom(items);
    if (atom === undefined) return [];
    const number = asSpelt(atom);
    return [call(isNumber(number) ? number : castFailure(number, 'numeric'), places ? requiredInteger(places) : 0)];
  });

/** Undefined for no items. */
function total(items: Sequence): Atom | undefined {
  const [first, ...others] = atomize(items).map(asSpelt);
  if (typeof first === 'string' || typeof first === 'boolean') return castFailure(first, 'numeric');
  return first === undefined ? undefined : others.reduce((sum, atom) => compute('+', sum, atom), first);
}

/** Nodes whose text all spells numbers, dates or durations compare as those: of the props `9` and `10`, `10` is more. */
const extreme = (sign: number) =>
  taking(1, 1, (items) => {
    const written = atomize(items);
    const spelt = items.every((item) => item instanceof Node) ? written.map(asSpelt) : written;
    const atoms = spelt.some((atom) => typeof atom === 'string') ? written : spelt;
    if (atoms.length === 0) return [];
    const best = atoms.reduce((leader, atom) => (sign * compareAtoms(atom, leader) > 0 ? atom : leader));
    if (!atoms.some(isDouble) || !isNumber(best)) return [best];
    return [double(atoms.some((atom) => isNumber(atom) && Number.isNaN(sizeOf(atom))) ? NaN : sizeOf(best))];
  });

export const NUMBER_FUNCTIONS: Functions = {
  number: ofFocus((items) => [toDouble(optionalAtom(items) ?? '') ?? double(NaN)]),
  abs: ofNumber(1, (number) => computeNumbers('*', number, textOf(number).startsWith('-') ? -1 : 1)),
  floor: ofNumber(1, (number) => rounded(number, 'floor')),
  ceiling: ofNumber(1, (number) => rounded(number, 'ceiling')),
  round: ofNumber(2, (number, places) => rounded(number, 'round', places)),
  'round-half-to-even': ofNumber(2, (number, places) => rounded(number, 'round-half-to-even', places)),
  sum: taking(1, 2, (items, zero = [0]) => {
    const sum = total(items);
    return sum === undefined ? atomize(zero) : [sum];
  }),
  avg: taking(1, 1, (items) => {
    const sum = total(items);
    return sum === undefined ? [] : [compute('div', sum, atomize(items).length)];
  }),
  min: extreme(-1),
  max: extreme(1),
};
