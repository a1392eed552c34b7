import { atomize, compareAtoms, type Item, numberOf, type Sequence } from './items.ts';
import { type Scope, Unsettled } from './scope.ts';
import { type Arithmetic, type Comparator, MetapathError } from './syntax.ts';

type Test = (focus: Item, scope: Scope) => boolean;

export function compare(how: { comparator: Comparator; general: boolean }, left: Sequence, right: Sequence): Sequence {
  const [a, b] = [atomize(left), atomize(right)];
  if (how.general) return [a.some((x) => b.some((y) => compareAtoms(how.comparator, x, y)))];
  return a[0] === undefined || b[0] === undefined ? [] : [compareAtoms(how.comparator, a[0], b[0])];
}

const OPERATIONS: Record<Arithmetic, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  div: (a, b) => a / b,
  idiv: (a, b) => Math.trunc(a / b),
  mod: (a, b) => a % b,
};

export function compute(operator: Arithmetic, left: Sequence, right: Sequence): Sequence {
  const [[a], [b]] = [atomize(left), atomize(right)];
  if (a === undefined || b === undefined) return [];
  const result = typeof a === 'object' || typeof b === 'object' ? NaN : OPERATIONS[operator](numberOf(a), numberOf(b));
  if (!Number.isFinite(result)) throw new MetapathError(`\`${operator}\` gave no number`);
  return [result];
}

/** `or` (decisive: true) and `and`. One side may decide even where the other cannot be settled. */
export function connect(decisive: boolean, left: Test, right: Test): Test {
  return (focus, scope) => {
    try {
      if (left(focus, scope) === decisive) return decisive;
    } catch (error) {
      if (error instanceof Unsettled && right(focus, scope) === decisive) return decisive;
      throw error;
    }
    return right(focus, scope);
  };
}
