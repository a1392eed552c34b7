import { datatypeNamed } from '../../../model/datatype-names.ts';
import { datatypeTests } from '../../../model/datatypes.ts';
import { releaseFor } from '../../../model/release.ts';
import { type Atom, double, isDouble, isNumber, readNumber, sizeOf, textOf } from '../../atoms.ts';
import { DerivedValue, type Item } from '../../items.ts';
import { Moment, readMoment } from '../../moment.ts';
import { isWithinType } from '../types.ts';
import { momentAt, wallClock } from './dates.ts';
import { Duration, type DurationType, readDuration } from './durations.ts';
import { type AnyNumber, isInteger, toDecimal, toInteger } from './numbers.ts';

type Cast = (value: Atom) => Atom | undefined;

const BOOLEANS = new Map(Object.entries({ true: true, false: false, 1: true, 0: false }));
const NOT_FINITE = new Map(Object.entries({ INF: Infinity, '+INF': Infinity, '-INF': -Infinity, NaN }));

function asNumber(value: Atom): AnyNumber | undefined {
  if (typeof value === 'string') return readNumber(value);
  return typeof value === 'boolean' ? Number(value) : isNumber(value) ? value : undefined;
}

/** Text must be spelt as the type is, while a number of another type is converted. */
const toExact =
  (isSpeltSo: (number: AnyNumber) => boolean, convert: (number: AnyNumber) => AnyNumber): Cast =>
  (value) => {
    const number = asNumber(value);
    if (number === undefined || (isDouble(number) && !Number.isFinite(sizeOf(number)))) return undefined;
    return typeof value !== 'string' || isSpeltSo(number) ? convert(number) : undefined;
  };

export function toDouble(value: Atom): Atom | undefined {
  const number = asNumber(value) ?? NOT_FINITE.get(textOf(value).trim());
  return number === undefined ? undefined : double(sizeOf(number));
}

const toMoment =
  (type: Moment['type']): Cast =>
  (value) => {
    const moment = typeof value === 'string' ? readMoment(value) : value;
    if (!(moment instanceof Moment)) return undefined;
    const converts = typeof value !== 'string' && [moment.type, type].includes('date-time') && moment.type !== 'time';
    return moment.type === type || converts ? momentAt(type, wallClock(moment), moment.parts.zone) : undefined;
  };

const toDuration =
  (type: DurationType): Cast =>
  (value) => {
    const duration = typeof value === 'string' ? readDuration(value) : value;
    if (!(duration instanceof Duration)) return undefined;
    // As a plain `duration` it keeps its narrower type, so that it can be added and scaled.
    if (type === 'duration' || duration.type === type) return duration;
    return typeof value === 'string' ? undefined : new Duration(type, duration.months, duration.milliseconds);
  };

const CASTS = new Map<string, Cast>([
  ['string', textOf],
  ['any-atomic-type', (value) => value],
  ['boolean', (value) => (isNumber(value) ? Boolean(sizeOf(value)) : BOOLEANS.get(textOf(value).trim()))],
  ['integer', toExact(isInteger, toInteger)],
  ['decimal', toExact((number) => !isDouble(number), toDecimal)],
  ['double', toDouble],
  ['numeric', asNumber],
  ['date', toMoment('date')],
  ['time', toMoment('time')],
  ['date-time', toMoment('date-time')],
  ['duration', toDuration('duration')],
  ['day-time-duration', toDuration('day-time-duration')],
  ['year-month-duration', toDuration('year-month-duration')],
]);

/** A narrower type takes a value of its wider type whose text passes the newest release's test. */
export function cast(value: Atom, type: string): Item | undefined {
  const own = CASTS.get(type);
  if (own) return own(value);
  const wider = ['integer', 'date', 'date-time'].find((each) => isWithinType(type, each)) ?? 'string';
  const converted = CASTS.get(wider)?.(value);
  const fits = datatypeTests(releaseFor('catalog', undefined))[datatypeNamed(type) ?? 'string'];
  return converted !== undefined && fits(textOf(converted)) ? new DerivedValue(type, converted) : undefined;
}
