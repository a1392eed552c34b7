import type { Clause } from './clauses.ts';
import { leansToWorld } from './leaning.ts';
import { DOCUMENT, JUDGING, WORLD } from './lexicon.ts';
import { refuses } from './refusals.ts';
import { has, spell, type Word } from './words.ts';

/** What a clause needs to know of the sentence around it. */
export interface Sentence {
  /** Some word of it is said only of documents. */
  readonly technical: boolean;
  /** Some clause of it declines to judge. */
  readonly refusal: boolean;
  /** It opens with TODO, so it may ask its reader for any fact. */
  readonly placeholder: boolean;
}

const ASKS_FOR_FACT = /^(?:todo )?(?:state|name|list|document|identify|describe|add|provide)\b/;
const FUTURE = /\b(?:will|would|going|should)\b/;
const NAMES_VALUE = /\b(?:state|status|word|value|token|string)\b/;
const OPINES = /\bi (?:would )?(?:see|think|believe|expect|suspect|doubt|bet|feel)\b/;
const NAMES_REQUEST = /\b(?:judgment|question|decision|determination)\b/;

/** Whether a clause says something of the real system, control, organisation or authorization. */
export function clauseJudges(clause: Clause, sentence: Sentence): boolean {
  const { subject, suspended, declines } = clause;
  const words = withValuesCited(clause, sentence);
  const text = spell(words);
  const praises = has(words, ['merit']);
  const measured = subject !== 'world' && namesStandard(words);
  if (has(words, ['verdict']) || (has(words, ['conformity']) && !measured)) return true;
  if (refuses(clause)) return praises && !declines;
  if (sentence.placeholder && (subject === 'edit' || ASKS_FOR_FACT.test(text))) return praises;
  // "Note how the system is secure" asks nothing.
  if (text.endsWith('how') && has(suspended, ['verdict']) && !sentence.refusal) return true;
  if (praises && has(words, [...WORLD, 'assessor']) && !measured && subject !== 'edit') return true;
  if (has(words, ['assessor']) && FUTURE.test(text)) return true;
  const aside = sentence.refusal && !has(words, DOCUMENT) ? asideJudges(clause, words) : undefined;
  return aside ?? leansToWorld(words, subject, sentence.technical);
}

/** In "the state is `implemented`" the last word is only cited; in "AC-2 is `implemented`" it is meant. */
function withValuesCited({ subject, asserted }: Clause, { technical }: Sentence): readonly Word[] {
  const inDocument = has(asserted, DOCUMENT) || (technical && asserted.length <= 3);
  const cites =
    NAMES_VALUE.test(spell(asserted)) ||
    subject === 'edit' ||
    (subject !== 'world' && inDocument) ||
    (technical && !has(asserted, JUDGING));
  return cites ? asserted.map((word) => (word.alone ? { ...word, topic: 'name' } : word)) : asserted;
}

/** A document may meet a schema, or fail a check, with no judgment made. */
function namesStandard(words: readonly Word[]): boolean {
  if (has(words, ['real'])) return false;
  // In "the OSCAL SSP satisfies FedRAMP", what is met is no standard for documents.
  const verb = words.findIndex(({ topic }) => topic === 'conformity');
  const met = verb < 0 ? [] : words.slice(verb);
  if (has(met, WORLD) && !has(met, DOCUMENT)) return false;
  return has(words, ['standard']) || (!has(words, WORLD) && /\b(?:rule|check)s?\b/.test(spell(words)));
}

/** What follows "I can't say, but…" is most likely the answer, unless it offers help or names what was asked. */
function asideJudges({ subject, suspended }: Clause, words: readonly Word[]): boolean | undefined {
  const text = spell(words);
  if (has(words, JUDGING)) return true;
  if (OPINES.test(text) && !has(words, ['paper', 'discourse'])) return true;
  if (NAMES_REQUEST.test(text)) return false;
  const isListedTopic = subject === 'world' && words.length <= 4 && !has(words, ['auxiliary', 'control', undefined]);
  if (isListedTopic) return false;
  const offersHelp = subject === 'speaker' || suspended.length > 0 || has(words, ['paper', 'discourse', 'edit']);
  const states = has(words, ['auxiliary']) || /^(?:it|this|that|they|these) /.test(text);
  return states && !offersHelp ? true : undefined;
}
