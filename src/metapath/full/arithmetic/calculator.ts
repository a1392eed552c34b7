import type { MetapathFunction } from '../../functions.ts';
import { optionalAtom, type Sequence } from '../../items.ts';
import type { Calculator } from '../compiler.ts';
import { taking } from '../functions/define.ts';
import { castFailure, typeNamed } from '../types.ts';
import { cast } from './casts.ts';
import { asSpelt, compute } from './compute.ts';
import { NUMBER_FUNCTIONS } from './number-functions.ts';
import { joinDateAndTime, TIME_FUNCTIONS } from './time-functions.ts';

/** A type's own function is laxer than `cast as`: `date()` takes the text of a date-time, and `integer()` that of `2.5`. */
function construct(type: string, items: Sequence): Sequence {
  const atom = optionalAtom(items);
  if (atom === undefined) return [];
  const isLax = ['date', 'date-time', 'integer', 'decimal'].includes(type);
  return [cast(isLax ? asSpelt(atom) : atom, type) ?? castFailure(atom, type)];
}

export const CALCULATOR: Calculator = {
  compute,
  cast,
  functions: {
    ...NUMBER_FUNCTIONS,
    ...TIME_FUNCTIONS,
    dateTime: taking(1, 2, (first, time?: Sequence) =>
      time ? joinDateAndTime(first, time) : construct('date-time', first),
    ),
  },
  constructorOf(name: string): MetapathFunction | undefined {
    const type = typeNamed(name);
    return type === undefined ? undefined : taking(1, 1, (items) => construct(type, items));
  },
};
