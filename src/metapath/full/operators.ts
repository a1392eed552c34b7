// The operators on two sequences that need no arithmetic.
import { compareInModelOrder, inModelOrder } from './axes.ts';
import { asNode, optionalAtom, type Sequence, singleText } from '../items.ts';
import { MetapathError } from '../syntax.ts';
import { requiredInteger } from './collections.ts';

type Operator = (left: Sequence, right: Sequence) => Sequence;

const MAX_RANGE = 1_000_000;

function range(from: Sequence, to: Sequence): Sequence {
  if (optionalAtom(from) === undefined || optionalAtom(to) === undefined) return [];
  const first = requiredInteger(from);
  const length = requiredInteger(to) - first + 1;
  if (length > MAX_RANGE) throw new MetapathError(`a range holds more than the limit of ${MAX_RANGE} numbers`);
  return Array.from({ length }, (_, at) => first + at);
}

const keeping =
  (isInBoth: boolean): Operator =>
  (left, right) => {
    const others = new Set(right.map(asNode));
    return inModelOrder(left.filter((item) => others.has(asNode(item)) === isInBoth));
  };

const ordering =
  (sign: number): Operator =>
  (left, right) => {
    if (left.length === 0 || right.length === 0) return [];
    if (left.length > 1 || right.length > 1) throw new MetapathError('several nodes are given where one is needed');
    const [a, b] = [asNode(left[0]), asNode(right[0])];
    return [a.tree === b.tree && Math.sign(compareInModelOrder(a, b)) === sign];
  };

export const OPERATORS = {
  concat: (left, right) => [singleText(left) + singleText(right)],
  range,
  union: (left, right) => inModelOrder(left.concat(right).map(asNode)),
  intersect: keeping(true),
  except: keeping(false),
  is: ordering(0),
  precedes: ordering(-1),
  follows: ordering(1),
} satisfies Record<string, Operator>;
