import type { Temporal } from 'temporal-polyfill';
import { type Atom, textOf } from '../../atoms.ts';
import type { Functions, MetapathFunction } from '../../functions.ts';
import { optionalAtom, type Sequence } from '../../items.ts';
import { Moment } from '../../moment.ts';
import { MetapathError } from '../../syntax.ts';
import { ofScope, taking } from '../functions/define.ts';
import { castFailure } from '../types.ts';
import { asSpelt } from './compute.ts';
import { inZone, momentAt, offsetOf, wallClock } from './dates.ts';
import { Duration } from './durations.ts';
import { computeNumbers } from './numbers.ts';

const UTC = new Duration('day-time-duration', 0, 0);

function optionalMoment(items: Sequence, type: Moment['type']): Moment | undefined {
  const atom = optionalAtom(items);
  if (atom === undefined) return undefined;
  const moment = asSpelt(atom);
  // A date and a date-time may stand for each other.
  return moment instanceof Moment && (moment.type === 'time') === (type === 'time') ? moment : castFailure(atom, type);
}

function optionalDuration(items: Sequence): Duration | undefined {
  const atom = optionalAtom(items);
  if (atom === undefined) return undefined;
  const duration = asSpelt(atom);
  return duration instanceof Duration ? duration : castFailure(textOf(atom), 'duration');
}

const ofMoment = (type: Moment['type'], max: number, call: (moment: Moment, second?: Sequence) => Atom | undefined) =>
  taking(1, max, (items, second?: Sequence) => {
    const moment = optionalMoment(items, type);
    return [moment && call(moment, second)].filter((result) => result !== undefined);
  });

const inSeconds = (seconds: number, milli: number, micro: number) =>
  computeNumbers('div', seconds * 1e6 + milli * 1e3 + micro, 1e6);

type Part = (time: Temporal.PlainDateTime) => Atom;
const DAY_PARTS: Record<string, Part> = {
  year: ({ year }) => year,
  month: ({ month }) => month,
  day: ({ day }) => day,
};
const CLOCK_PARTS: Record<string, Part> = {
  hours: ({ hour }) => hour,
  minutes: ({ minute }) => minute,
  seconds: ({ second, millisecond, microsecond }) => inSeconds(second, millisecond, microsecond),
};

/** `year-from-date`, `timezone-from-date`, `adjust-date-to-timezone` and so on. */
function functionsOn(name: string, type: Moment['type'], parts: Record<string, Part>): Functions {
  const getters = Object.entries(parts).map(([part, read]): [string, MetapathFunction] => [
    `${part}-from-${name}`,
    ofMoment(type, 1, (moment) => read(wallClock(moment))),
  ]);
  return {
    ...Object.fromEntries(getters),
    [`timezone-from-${name}`]: ofMoment(type, 1, offsetOf),
    [`adjust-${name}-to-timezone`]: ofMoment(type, 2, (moment, zone) =>
      inZone(moment, zone ? optionalDuration(zone) : UTC),
    ),
  };
}

const ofDuration = (read: (parts: Temporal.Duration) => Atom) =>
  taking(1, 1, (items) => {
    const duration = optionalDuration(items);
    return duration ? [read(duration.balanced)] : [];
  });

/** `dateTime(date, time)`. */
export function joinDateAndTime(dates: Sequence, times: Sequence): Sequence {
  const [date, time] = [optionalMoment(dates, 'date'), optionalMoment(times, 'time')];
  if (!date || !time) return [];
  const [first, second] = [offsetOf(date), offsetOf(time)];
  if (first && second && first.key !== second.key)
    throw new MetapathError('a date and its time are in different zones');
  const joined = wallClock(date).withPlainTime(wallClock(time).toPlainTime());
  return [momentAt('date-time', joined, date.parts.zone ?? time.parts.zone)];
}

export const TIME_FUNCTIONS: Functions = {
  ...functionsOn('date', 'date', DAY_PARTS),
  ...functionsOn('time', 'time', CLOCK_PARTS),
  ...functionsOn('dateTime', 'date-time', { ...DAY_PARTS, ...CLOCK_PARTS }),
  'implicit-timezone': ofScope(() => UTC),
  'years-from-duration': ofDuration(({ years }) => years),
  'months-from-duration': ofDuration(({ months }) => months),
  'days-from-duration': ofDuration(({ days }) => days),
  'hours-from-duration': ofDuration(({ hours }) => hours),
  'minutes-from-duration': ofDuration(({ minutes }) => minutes),
  'seconds-from-duration': ofDuration((parts) => inSeconds(parts.seconds, parts.milliseconds, parts.microseconds)),
};
