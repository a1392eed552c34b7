import { Temporal } from 'temporal-polyfill';
import { Moment } from '../../moment.ts';
import { MetapathError } from '../../syntax.ts';
import { Duration, withinRange } from './durations.ts';

const MINUTE = 60_000;
const MAX_OFFSET = 14 * 60 * MINUTE;

/** What a clock in the moment's own zone shows. */
export function wallClock({ parts }: Moment): Temporal.PlainDateTime {
  return Temporal.PlainDateTime.from(`${parts.day ?? '1972-12-31'}T${parts.clock?.slice(0, 18) ?? '00:00'}`);
}

export function momentAt(type: Moment['type'], time: Temporal.PlainDateTime, zone: string | undefined): Moment {
  if (time.year < 0 || time.year > 9999) throw new MetapathError('a date is outside the years 0 to 9999');
  return new Moment({
    day: type === 'time' ? undefined : time.toPlainDate().toString(),
    clock: type === 'date' ? undefined : time.toPlainTime().toString(),
    zone: zone?.replace(/[+-]00:00/, 'Z'),
  });
}

/** A day that the month lacks becomes its last: 31 January and a month is the end of February. */
export function later(moment: Moment, { balanced }: Duration): Moment {
  const time = withinRange(() => wallClock(moment).add(balanced));
  return momentAt(moment.type, time, moment.parts.zone);
}

export function offsetOf({ parts: { zone } }: Moment): Duration | undefined {
  if (zone === undefined) return undefined;
  return new Duration('day-time-duration', 0, -Date.parse(`1970-01-01T00:00:00${zone}`));
}

/** The same instant in another zone. A moment that gains or loses its zone keeps its clock time. */
export function inZone(moment: Moment, offset: Duration | undefined): Moment {
  if (!offset) return momentAt(moment.type, wallClock(moment), undefined);
  const { milliseconds, months } = offset;
  if (months !== 0 || Math.abs(milliseconds) > MAX_OFFSET || milliseconds % MINUTE !== 0)
    throw new MetapathError(`\`${offset.text}\` is not the offset of a time zone`);
  const zone = `${milliseconds < 0 ? '-' : '+'}${new Date(Math.abs(milliseconds)).toISOString().slice(11, 16)}`;
  const shift = milliseconds - (offsetOf(moment) ?? offset).milliseconds;
  return momentAt(moment.type, wallClock(moment).add({ milliseconds: shift }), zone);
}
