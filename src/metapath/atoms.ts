// Atomic values. A string, a Boolean and a whole number of ordinary size are JavaScript's own.
import { compareText } from '../text/quote.ts';
import { type Comparator, MetapathError } from './syntax.ts';

export type Atom = string | number | boolean | TypedValue;

/** An atomic value that JavaScript has no type for. */
export abstract class TypedValue {
  abstract readonly type: string;
  abstract readonly text: string;
  /** The same for values that are equal. */
  abstract readonly key: string;

  /** Negative, zero or positive; NaN where there is no order; undefined for a value of another kind. */
  abstract compareTo(other: Atom, needsOrder: boolean): number | undefined;
}

export function textOf(atom: Atom | undefined): string {
  return atom instanceof TypedValue ? atom.text : String(atom ?? '');
}

/** A decimal or a huge integer, which its text holds exactly, or a double. */
export class Numeral extends TypedValue {
  readonly type: 'integer' | 'decimal' | 'double';
  readonly text: string;
  readonly key: string;
  /** The nearest double. */
  readonly size: number;

  constructor(type: Numeral['type'], text: string, size = Number(text)) {
    super();
    this.type = type;
    this.text = text;
    this.size = size;
    this.key = type === 'double' ? String(size) : text;
  }

  compareTo(atom: Atom): number | undefined {
    const other = typeof atom === 'string' ? readNumber(atom) : atom;
    if (!isNumber(other)) return undefined;
    if (this.size !== sizeOf(other)) return this.size - sizeOf(other);
    return this.type === 'double' || isDouble(other) ? 0 : compareDigits(this.text, textOf(other));
  }
}

export const isNumber = (item: unknown): item is number | Numeral =>
  typeof item === 'number' || item instanceof Numeral;
export const isDouble = (atom: Atom): boolean => atom instanceof Numeral && atom.type === 'double';
export const sizeOf = (number: number | Numeral): number => (typeof number === 'number' ? number : number.size);

function compareDigits(a: string, b: string): number {
  const scaled = (text: string) => {
    const [whole = '', fraction = ''] = text.split('.');
    return BigInt(whole + fraction.padEnd(a.length + b.length, '0'));
  };
  return Number(scaled(a) - scaled(b));
}

export function double(size: number): Numeral {
  const isPlain = size === 0 || (Math.abs(size) >= 1e-6 && Math.abs(size) < 1e6);
  const text = isPlain || !Number.isFinite(size) ? String(size) : size.toExponential().replace(/(?<!\.\d*)e/, '.0e');
  return new Numeral('double', Object.is(size, -0) ? '-0' : text.replace('Infinity', 'INF').replace(/e\+?/, 'E'), size);
}

/** The number that a text spells: an integer, a decimal if it has a point, or a double if it has an exponent. */
export function readNumber(text: string): number | Numeral | undefined {
  const [, sign, whole = '', fraction, exponent] =
    /^([+-]?)(?=\.?\d)(\d*)(\.\d*)?(e[+-]?\d+)?$/i.exec(text.trim()) ?? [];
  if (sign === undefined) return undefined;
  const size = Number(text) || 0;
  if (exponent !== undefined) return double(size);
  if (fraction === undefined && Number.isSafeInteger(size)) return size;
  const digits = `${BigInt(whole)}${fraction?.slice(0, fraction.search(/[1-9]0*$/) + 1) ?? ''}`;
  return new Numeral(
    fraction === undefined ? 'integer' : 'decimal',
    sign === '-' && size !== 0 ? `-${digits}` : digits,
  );
}

/** Text takes the other side's type where it can, as untyped values do in XPath; else both compare as text. */
export function compareAtoms(left: Atom, right: Atom, needsOrder = true): number {
  const difference = compareByType(left, right, needsOrder);
  if (difference !== undefined) return difference;
  if (typeof left === 'string' || typeof right === 'string') return compareText(textOf(left), textOf(right));
  throw new MetapathError(`\`${textOf(left)}\` and \`${textOf(right)}\` are of types that cannot be compared`);
}

function compareByType(left: Atom, right: Atom, needsOrder: boolean): number | undefined {
  if (left instanceof TypedValue) return left.compareTo(right, needsOrder);
  if (right instanceof TypedValue) return negated(right.compareTo(left, needsOrder));
  if (typeof left === typeof right) return typeof left === 'string' ? undefined : Number(left) - Number(right);
  if (typeof left === 'number') return new Numeral('integer', String(left)).compareTo(right);
  return typeof right === 'number' ? negated(compareByType(right, left, needsOrder)) : undefined;
}

const negated = (difference: number | undefined) => (difference === undefined ? undefined : -difference);

export function holds(comparator: Comparator, left: Atom, right: Atom): boolean {
  const difference = compareAtoms(left, right, comparator !== '=' && comparator !== '!=');
  if (difference === 0) return comparator === '=' || comparator === '<=' || comparator === '>=';
  return comparator === '!=' || (difference < 0 && comparator[0] === '<') || (difference > 0 && comparator[0] === '>');
}
