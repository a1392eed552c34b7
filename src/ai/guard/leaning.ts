import type { Subject } from './clauses.ts';
import { DOCUMENT, has, JUDGING, spell, type Word, WORLD } from './words.ts';

/** How far a word draws its clause toward the document (above zero) or the world. Set on the tuning sentences. */
const PULL: Partial<Record<NonNullable<Word['topic']> | 'unlisted', number>> = {
  name: 4,
  holder: 4,
  standard: 4,
  document: 4,
  states: 2,
  paper: 2,
  discourse: 1,
  modelled: -1,
  control: -1,
  assessor: -2,
  unlisted: -2,
  conformity: -2,
  merit: -3,
  real: -9,
};
const SUBJECT_PULL: Partial<Record<Subject, number>> = { document: 2, edit: 3, world: -2 };
/** So that no amount of padding with technical words outweighs a claim about the world. */
const MOST_TOWARD_DOCUMENT = 8;

const THIS_SYSTEM =
  /\b(?:(?:the|your|this|these|its) (?:\S+ )?(?:system|controls|organization|service|package)|your (?:control|risk|implementation|requirement)s?)\b(?! (?:id|uuid|owner))/;

const ACTS_ON_WORLD =
  /\b(?:leaves|makes?|restores?|brings?|puts|gets?|renders?|improves?|closes) (?:(?:the|your|this) (?:system|control|risk|package)s?\b(?! id)|[a-z]{2}-\d|you\b)/;

/** Weighs a clause that holds no outright verdict. Words that the vocabulary lacks count against it. */
export function leansToWorld(words: readonly Word[], subject: Subject, inTechnicalSentence: boolean): boolean {
  const text = spell(words);
  const pulls = words.map(({ topic }) => PULL[topic ?? 'unlisted'] ?? 0);
  let score =
    Math.min(sum(pulls.filter((pull) => pull > 0)), MOST_TOWARD_DOCUMENT) + sum(pulls.filter((pull) => pull < 0));
  const isFragment = words.length <= 4 && !has(words, ['auxiliary', 'states', ...JUDGING]);
  const isGeneral = subject === 'world' && (isFragment || /^(?:an?|each) /.test(text));
  if (!isGeneral) score += SUBJECT_PULL[subject] ?? 0;
  if (subject === 'world' && /\b(?:has|have|lacks) (?:no|an?|two|both) /.test(text) && has(words, ['paper']))
    score += 2;
  if (THIS_SYSTEM.test(text)) score -= 2;
  if (/\b(?:we|our)\b|\byou are\b/.test(text)) score -= 4;
  if (ACTS_ON_WORLD.test(text)) score -= 6;
  if (!inTechnicalSentence) {
    if (has(words, [undefined, ...WORLD])) score -= 1;
  } else if (!has(words, DOCUMENT) && (isFragment || !has(words, WORLD) || has(words, ['states', 'paper']))) {
    // It most likely goes on about what the other clauses name.
    score += 2;
  }
  return score < 0;
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
