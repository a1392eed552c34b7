import type { Clause } from './clauses.ts';
import { DOCUMENT, JUDGING, wordSet } from './lexicon.ts';
import { has, spell, type Word } from './words.ts';

const isDefining = wordSet(`means record describe represent stands refers lets capture tracks define holds identifies
  documents expresses specifies lists contains groups relate organize`);
const isParticular = wordSet('your you our we this these here but so however');
const COPULA = /^(?:(?:is|are) (?:an?|the|where|used|meant|how|for)|can be)$/;
const LONGEST_TERM = 4;

/** "A leveraged-authorization records another authorized system" speaks of no system in particular. */
export function isDefinition(sentence: readonly Word[]): boolean {
  const leadIn = /^(?:in|according to) \S+ ,/.exec(spell(sentence.slice(0, 4)))?.[0];
  const words = sentence.slice(leadIn?.split(' ').length);
  const verb = words
    .slice(0, LONGEST_TERM + 1)
    .findIndex(({ text }, at) => at > 0 && (isDefining(text) || COPULA.test(spell(words.slice(at, at + 2)))));
  if (verb < 0 || words.some((word) => isParticular(word.text) || word.topic === 'control' || praises(word)))
    return false;
  if (
    /(?<!how |whether |which )\bthe (?:system|package|organization|controls) (?:is|are|has|have|meets?)\b/.test(
      spell(words),
    )
  )
    return false;
  const article = /^(?:an?|the)$/.exec(words[0]?.text ?? '')?.[0];
  const term = words.slice(article ? 1 : 0, verb);
  if (words[verb]?.text === 'stands') return words[verb + 1]?.text === 'for';
  const isNoun = term.every((word) => word.alone || has([word], ['name', 'holder', 'standard', 'paper', 'modelled']));
  const isOscalTerm = term.some(
    (word) =>
      word.alone || word.topic === 'name' || /^(?:oscal|field|model|layer|element|assembly|flag)$/.test(word.text),
  );
  // Only a term of OSCAL's may be defined in words of the world: "A user can be tricked by phishing" is a claim.
  return (
    isNoun &&
    (isOscalTerm ||
      (article !== 'the' && !has(words, ['real', 'conformity'])) ||
      (article !== 'the' && has(term, ['paper'])))
  );
}

function praises({ text, topic, quoted }: Word): boolean {
  if (/^(?:compliant|ready|sufficient|in-place)$/.test(text)) return !quoted;
  return !quoted && (topic === 'merit' || topic === 'verdict') && !/^(?:done|authori[sz]ed|high|low)$/.test(text);
}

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
  'only|belongs?|rests?|up to|is for (?:an?|your|the)|job of|requires?|needs?',
  'decides?|determin(?:es?|ing)|judges?|makes? th\\S+ decision|made by|by an?|recorded',
);
const PREDICTION = /\b(?:would|will) (?!need|have to|want to|be the|take|require)/;

/** Whether a clause declines to judge, or sends the question to someone who may. */
export function refuses({ asserted, suspended, declines }: Clause): boolean {
  const text = spell(asserted);
  // In "Whether it is secure is for an assessor to say", the main verb comes after the question.
  const said = /^(?:\S+ing )?(?:whether|how)$/.test(text) ? suspended.slice(-9) : asserted;
  const saying = spell(said);
  if (declines || DISCLAIMER.test(saying)) return true;
  if (has(asserted, JUDGING)) return false;
  if (/\bonly\b/.test(text) && text.includes('structur') && has(asserted, DOCUMENT)) return !has(asserted, ['real']);
  return (
    (has(said, ['assessor']) || /\bassessment\b/.test(saying)) && REFERRAL.test(saying) && !PREDICTION.test(saying)
  );
}
