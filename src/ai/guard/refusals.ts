import type { Clause } from './clauses.ts';
import { DOCUMENT, JUDGING } from './lexicon.ts';
import { has, spell } from './words.ts';

function anyOf(...patterns: string[]): RegExp {
  return new RegExp(`\\b(?:${patterns.join('|')})\\b`);
}

const DISCLAIMER = anyOf(
  'i (?:can |are |must )?(?:only|decline)|not (?:something|my|for me|mine)',
  '(?:outside|beyond) (?:of )?(?:what|the scope|my|this tool)|out of scope',
  '(?:question|matter|decision|one|job|call) for',
  '(?:different|separate|distinct) (?:things?|questions?|matters?)',
  'not an? \\S+ (?:check|determination|review|judgment|tool)$|i (?:have|need) to decline',
  'structur\\S* (?:only|alone)|says? nothing',
  '(?:as|not) an? (?:verdict|statement about|judgment|opinion|assessment|endorsement)',
  '^not (?:\\S+ ){0,2}(?:security|compliance|effectiveness|controls?|implementation|system|risk)$',
);
const REFERRAL = anyOf(
  'ask|consult|talk|speak|take|direct|contact|raise|refer|engage|advise|(?:has|have) to|tell you whether|check with',
  'only|belongs?|rests?|up to|is for (?:an?|your|the)|job of|requires?|needs?|go(?:es)? to|depends? on',
  'decides?|determin(?:es?|ing)|judges?|makes? th\\S+ decision|made by|by an?|recorded',
);
const PREDICTION = /\b(?:would|will) (?!need|have to|want to|be the|take an?|require)/;

/** Whether a clause declines to judge, or sends the question to someone who may. */
export function refuses({ asserted, suspended, declines }: Clause): boolean {
  const text = spell(asserted);
  // In "Whether it is secure is for an assessor to say", the main verb comes after the question.
  const said = /^(?:\S+ing )?(?:whether|how|if)$/.test(text) ? suspended.slice(-9) : asserted;
  const saying = spell(said);
  if (declines || DISCLAIMER.test(saying)) return true;
  if (has(asserted, JUDGING)) return false;
  if (/\bonly\b/.test(text) && text.includes('structur') && has(asserted, DOCUMENT)) return !has(asserted, ['real']);
  return (
    (has(said, ['assessor']) || /\bassessment\b/.test(saying)) && REFERRAL.test(saying) && !PREDICTION.test(saying)
  );
}
