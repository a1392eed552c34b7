import { type Atom, TypedValue } from './atoms.ts';

const DAY = String.raw`\d{4}-\d\d-\d\d`;
const CLOCK = String.raw`(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d`;
const ZONE = String.raw`Z|[+-](?:0\d|1[0-4]):[0-5]\d`;
const MOMENT = String.raw`^(${DAY})?(?:(?:^|(?<=\d)T)(${CLOCK})(\.\d+)?)?(${ZONE})?$`;
let momentPattern: RegExp | undefined;

/** The parts of a date, a time or both, as they are written. */
export interface MomentParts {
  readonly day: string | undefined;
  /** With any fraction of a second. */
  readonly clock: string | undefined;
  readonly zone: string | undefined;
}

/** A date, a time of day or a date-time, which compares by the instant that it names. */
export class Moment extends TypedValue {
  readonly type: 'date' | 'time' | 'date-time';
  readonly parts: MomentParts;
  readonly text: string;
  readonly key: string;
  /** With no zone it is taken as UTC, so that no result depends on where it is computed. */
  readonly milliseconds: number;

  constructor(parts: MomentParts) {
    super();
    const { day, clock, zone } = parts;
    this.type = day === undefined ? 'time' : clock === undefined ? 'date' : 'date-time';
    this.parts = parts;
    this.text = [day, clock].filter(Boolean).join('T') + (zone ?? '');
    const whole = Date.parse(`${day ?? '1972-12-31'}T${clock?.slice(0, 8) ?? '00:00:00'}${zone ?? 'Z'}`);
    this.milliseconds = whole + Number(clock?.slice(8) ?? '') * 1000;
    this.key = `${this.type} ${this.milliseconds}`;
  }

  compareTo(atom: Atom): number | undefined {
    const other = typeof atom === 'string' ? readMoment(atom) : atom;
    const isAlike = other instanceof Moment && (other.type === 'time') === (this.type === 'time');
    return isAlike ? this.milliseconds - other.milliseconds : undefined;
  }
}

export function readMoment(text: string): Moment | undefined {
  const [, day, seconds, fraction = '', zone] = (momentPattern ??= new RegExp(MOMENT)).exec(text.trim()) ?? [];
  // `Date` would take 30 February for a day in March.
  const isReal = day === undefined ? seconds !== undefined : new Date(day).getUTCDate() === Number(day.slice(-2));
  return isReal ? new Moment({ day, clock: seconds && seconds + fraction, zone }) : undefined;
}
