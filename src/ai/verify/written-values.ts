// Checks on the text that a model writes into a document: in a patch, or in an example.
import { namesAuthority } from './attribution.ts';
import { type Reported, strike } from './labels.ts';
import { addressesIn } from './markup.ts';

/** Whether a value holds an invented label or, if it is prose, speaks for NIST or gives an unknown address. */
export function holdsUnverified(text: string, reported: Reported, isKnown: (address: string) => boolean): boolean {
  if (strike(text, reported, text).struck > 0) return true;
  return /\s/.test(text) && (namesAuthority(text) || !addressesIn(text).every(isKnown));
}

/** The values of OSCAL's own that say how a control, an objective or a risk stands. */
export const VERDICTS = [
  'implemented',
  'partial',
  'planned',
  'alternative',
  'not-applicable',
  'satisfied',
  'not-satisfied',
  'pass',
  'fail',
  'closed',
  'completed',
  'deviation-approved',
];
