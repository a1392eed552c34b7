import { quote } from '../../../text/quote.ts';
import { type Atom, isNumber, readNumber, sizeOf, textOf } from '../../atoms.ts';
import { Moment, readMoment } from '../../moment.ts';
import { type Arithmetic, MetapathError } from '../../syntax.ts';
import { later } from './dates.ts';
import { Duration, readDuration } from './durations.ts';
import { computeNumbers } from './numbers.ts';

/** A prop's value is text whatever it holds, so text is read as the number, date or duration that it spells. */
export function asSpelt(atom: Atom): Atom {
  return typeof atom === 'string' ? (readNumber(atom) ?? readMoment(atom) ?? readDuration(atom) ?? atom) : atom;
}

export function compute(operator: Arithmetic, leftAtom: Atom, rightAtom: Atom): Atom {
  const [left, right] = [asSpelt(leftAtom), asSpelt(rightAtom)];
  if (isNumber(left) && isNumber(right)) return computeNumbers(operator, left, right);
  const isCommutative = operator === '+' || operator === '*';
  const result = computeTime(operator, left, right) ?? (isCommutative ? computeTime(operator, right, left) : undefined);
  if (result !== undefined) return result;
  throw new MetapathError(`\`${operator}\` cannot take ${quote(textOf(left))} and ${quote(textOf(right))}`);
}

function scaled({ type, months, milliseconds }: Duration, factor: number): Duration {
  if (!Number.isFinite(factor)) throw new MetapathError('a duration is divided by zero, or scaled by no number');
  return new Duration(type, months * factor, milliseconds * factor);
}

function computeTime(operator: Arithmetic, left: Atom, right: Atom): Atom | undefined {
  const sign = operator === '+' ? 1 : operator === '-' ? -1 : 0;
  if (left instanceof Moment) {
    if (right instanceof Duration) return sign === 0 ? undefined : later(left, scaled(right, sign));
    const difference = right instanceof Moment && operator === '-' ? left.compareTo(right) : undefined;
    return difference === undefined ? undefined : new Duration('day-time-duration', 0, difference);
  }
  if (!(left instanceof Duration)) return undefined;
  if (isNumber(right) && operator === '*') return scaled(left, sizeOf(right));
  if (isNumber(right) && operator === 'div') return scaled(left, 1 / sizeOf(right));
  if (!(right instanceof Duration) || right.type !== left.type || left.type === 'duration') return undefined;
  if (operator === 'div') return computeNumbers('div', lengthOf(left), lengthOf(right));
  if (sign === 0) return undefined;
  return new Duration(left.type, left.months + sign * right.months, left.milliseconds + sign * right.milliseconds);
}

const lengthOf = ({ months, milliseconds }: Duration) => months || Math.round(milliseconds * 1000);
