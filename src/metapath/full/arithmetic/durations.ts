import { Temporal } from 'temporal-polyfill';
import { type Atom, TypedValue } from '../../atoms.ts';
import { MetapathError } from '../../syntax.ts';

const CALENDAR_PART = String.raw`(?:\d+Y)?(?:\d+M)?(?:\d+D)?`;
const CLOCK_PART = String.raw`T(?=\d)(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d{1,9})?S)?`;
/** XML Schema's form. Temporal alone would also take weeks and small letters. */
const DURATION = new RegExp(`^-?P(?=.)${CALENDAR_PART}(?:${CLOCK_PART})?$`);

export type DurationType = 'duration' | 'year-month-duration' | 'day-time-duration';

/** Months have no fixed length, so a duration counts them apart from its days and time. */
export class Duration extends TypedValue {
  readonly type: DurationType;
  readonly text: string;
  readonly key: string;
  readonly months: number;
  readonly milliseconds: number;
  /** With each unit carried into the next: 36 hours are a day and 12 hours. */
  readonly balanced: Temporal.Duration;

  constructor(type: DurationType, months: number, milliseconds: number) {
    super();
    this.type = type;
    this.months = type === 'day-time-duration' ? 0 : Math.round(months) || 0;
    this.milliseconds = type === 'year-month-duration' ? 0 : milliseconds || 0;
    this.balanced = withinRange(() =>
      Temporal.Duration.from({
        milliseconds: Math.trunc(this.milliseconds),
        microseconds: Math.round((this.milliseconds % 1) * 1000),
      })
        .round({ largestUnit: 'days' })
        .with({ years: Math.trunc(this.months / 12), months: this.months % 12 }),
    );
    this.key = this.balanced.toString();
    this.text = type === 'year-month-duration' && this.months === 0 ? 'P0M' : this.key;
  }

  compareTo(atom: Atom, needsOrder: boolean): number | undefined {
    const other = typeof atom === 'string' ? readDuration(atom) : atom;
    if (!(other instanceof Duration)) return undefined;
    const [months, milliseconds] = [this.months - other.months, this.milliseconds - other.milliseconds];
    if (months * milliseconds >= 0) return months || milliseconds;
    if (!needsOrder) return NaN;
    throw new MetapathError(`\`${this.text}\` and \`${other.text}\` have no order, since months differ in length`);
  }
}

/** Its type is the narrowest that the text allows. */
export function readDuration(written: string): Duration | undefined {
  const text = written.trim();
  if (!DURATION.test(text)) return undefined;
  const parts = withinRange(() => Temporal.Duration.from(text));
  const milliseconds = parts.with({ years: 0, months: 0 }).total('milliseconds');
  const [hasMonths, hasDays] = [/^[^T]*[YM]/.test(text), /[DT]/.test(text)];
  const type = hasMonths && hasDays ? 'duration' : hasMonths ? 'year-month-duration' : 'day-time-duration';
  return new Duration(type, parts.years * 12 + parts.months, milliseconds);
}

export function withinRange<Result>(calculate: () => Result): Result {
  try {
    return calculate();
  } catch (error) {
    throw error instanceof RangeError ? new MetapathError('a date or duration is out of range') : error;
  }
}
