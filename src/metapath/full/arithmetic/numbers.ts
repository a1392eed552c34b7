// Integers and decimals are exact. Only a double, such as `1e3` or what `number()` gives, is binary.
import { Decimal } from 'decimal.js';
import { double, isDouble, Numeral, readNumber, sizeOf, textOf } from '../../atoms.ts';
import { type Arithmetic, MetapathError } from '../../syntax.ts';

export type AnyNumber = number | Numeral;

const MAX_DIGITS = 1000;
const QUOTIENT_DIGITS = 34;
const Exact = Decimal.clone({ precision: 2 * MAX_DIGITS, modulo: Decimal.ROUND_DOWN });
const Quotient = Decimal.clone({ precision: QUOTIENT_DIGITS, rounding: Decimal.ROUND_HALF_EVEN });

export const isInteger = (number: AnyNumber) => typeof number === 'number' || number.type === 'integer';
const exact = (number: AnyNumber) => new Exact(isDouble(number) ? sizeOf(number) : textOf(number));

function fromExact(value: Decimal, isWhole: boolean): AnyNumber {
  if (!value.isFinite()) throw new MetapathError('a number is divided by zero, or is not finite');
  const text = Math.abs(value.e) < MAX_DIGITS ? value.toFixed() : '';
  if (text === '' || text.length > MAX_DIGITS) throw new MetapathError(`a number has more than ${MAX_DIGITS} digits`);
  return isWhole ? (readNumber(text) ?? 0) : new Numeral('decimal', text);
}

export const toInteger = (number: AnyNumber) => fromExact(exact(number).trunc(), true);
export const toDecimal = (number: AnyNumber) => fromExact(exact(number), false);

const EXACTLY: Record<Arithmetic, (a: Decimal, b: Decimal) => Decimal> = {
  '+': (a, b) => a.plus(b),
  '-': (a, b) => a.minus(b),
  '*': (a, b) => a.times(b),
  div: (a, b) => new Quotient(a).div(b),
  idiv: (a, b) => a.divToInt(b),
  mod: (a, b) => a.mod(b),
};

const IN_BINARY: Record<Arithmetic, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  div: (a, b) => a / b,
  idiv: (a, b) => a / b,
  mod: (a, b) => a % b,
};

export function computeNumbers(operator: Arithmetic, left: AnyNumber, right: AnyNumber): AnyNumber {
  if (isDouble(left) || isDouble(right)) {
    const result = double(IN_BINARY[operator](sizeOf(left), sizeOf(right)));
    return operator === 'idiv' ? toInteger(result) : result;
  }
  const isWhole = operator === 'idiv' || (operator !== 'div' && isInteger(left) && isInteger(right));
  return fromExact(EXACTLY[operator](exact(left), exact(right)), isWhole);
}

const ROUNDINGS = {
  floor: Decimal.ROUND_FLOOR,
  ceiling: Decimal.ROUND_CEIL,
  round: Decimal.ROUND_HALF_CEIL,
  'round-half-to-even': Decimal.ROUND_HALF_EVEN,
};

/** The result has the type of the number given. `places` is negative for tens, hundreds and so on. */
export function rounded(number: AnyNumber, how: keyof typeof ROUNDINGS, places = 0): AnyNumber {
  const unit = new Exact(`1e${-Math.max(-MAX_DIGITS, Math.min(places, MAX_DIGITS))}`);
  const value = exact(number).toNearest(unit, ROUNDINGS[how]);
  return isDouble(number) ? double(value.toNumber()) : fromExact(value, isInteger(number));
}
