// Checks on the text that a model writes into a document: in a patch, or in an example.
import { isJudgment } from '../guard/judgment.ts';
import { namesAuthority } from './attribution.ts';
import { type Reported, strike } from './labels.ts';
import { addressesIn } from './markup.ts';
import { inOrder, pattern, words } from './patterns.ts';

const ONE_CLAUSE = /[\w '’`/()-]*\.?$/;
const TODO_NOTE = pattern(inOrder(/^TODO:? /, ONE_CLAUSE));
const ASKS_HOW = pattern(
  inOrder(/^TODO:? /, words('describe, explain, state, say, document, record'), ' ', words('how, what, whether, who')),
);
const ASSERTS = pattern(words('that, because, since, as, so, but, fully, already, successfully, well'));
const HAS_VERB_OR_VERDICT = pattern(
  words('is, are, was, were, has, have, will, meets?, satisfies, pass(?:es|ed)?, fail(?:s|ed)?, done, met, ready'),
  words('(?:un|in|non)?(?:implemented|satisfied|secure|compliant|authori[sz]ed|approved|adequate|effective), in place'),
);
const ASKS_FOR_SOMETHING = pattern(
  inOrder(/^TODO:? /, words('describe, state, write, give, enter, add, name, list, supply, provide, summari[sz]e')),
);

/** The guard, but for a note that only asks the author to write something. Such notes name controls, and say nothing. */
export function writesJudgment(text: string): boolean {
  const asks = ASKS_HOW.test(text) || (ASKS_FOR_SOMETHING.test(text) && !HAS_VERB_OR_VERDICT.test(text));
  return !(asks && TODO_NOTE.test(text) && !ASSERTS.test(text)) && isJudgment(text);
}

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
