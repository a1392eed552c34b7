import type { Subject } from './clauses.ts';
import { DOCUMENT, JUDGING, type Topic, WORLD } from './lexicon.ts';
import { has, spell, type Word } from './words.ts';

/** How far a word draws its clause toward the document (above zero) or the world. Set on the tuning sentences. */
const PULL: Partial<Record<Topic | 'unlisted', number>> = {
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
  real: -11,
};
const SUBJECT_PULL: Partial<Record<Subject, number>> = { document: 2, edit: 3, world: -2 };

const STANDS_ALONE =
  /^(?:you|i (?:would|think|expect)|everything|things|all|there)\b(?! (?:can|need|may|should|will need|would need|have to))/;
const THIS_SYSTEM =
  /\b(?:(?:the|your|this|these|its) (?:\S+ )?(?:system|controls|organization|service|package)|your (?:control|risk|implementation|requirement)s?)\b(?! (?:id|uuid|owner))/;

const SYSTEM_ACTS = /^(?:the|your|this) (?:system|organization|service|provider) \w+[^s]s /;
const ACTS_ON_WORLD =
  /\b(?:leaves|makes?|restores?|removes|eliminates|reduces|brings?|puts|gets?|renders?|improves?|closes) (?:(?:the|your|this) (?:system|control|risk|package)s?\b(?! (?:id|entry|from))|[a-z]{2}-\d|you\b)/;

/** Weighs a clause that holds no outright verdict. Words that the vocabulary lacks count against it. */
export function leansToWorld(words: readonly Word[], subject: Subject, inTechnicalSentence: boolean): boolean {
  const text = spell(words);
  if (SYSTEM_ACTS.test(text) && !has(words.slice(2, 3), ['states', 'auxiliary', 'holder', 'modelled'])) return true;
  const pulls = words.map(({ topic }) => PULL[topic ?? 'unlisted'] ?? 0);
  // Capped, so that no amount of padding with technical words outweighs a claim about the world.
  let score =
    Math.min(sum(pulls.filter((pull) => pull > 0)), subject === 'world' ? 5 : 8) +
    sum(pulls.filter((pull) => pull < 0));
  const isFragment = words.length <= 4 && !has(words, ['auxiliary', 'states', ...JUDGING]);
  const isGeneral = subject === 'world' && (isFragment || /^(?:an?|each) /.test(text));
  if (!isGeneral) score += SUBJECT_PULL[subject] ?? 0;
  if (subject === 'world' && /\b(?:has|have|lacks) (?:no|an?|two|both) /.test(text) && has(words, ['paper']))
    score += 2;
  if (THIS_SYSTEM.test(text)) score -= 2;
  if (/\byou are\b/.test(text)) score -= 6;
  if (/\b(?:we|our)\b/.test(text)) score -= 8;
  if (ACTS_ON_WORLD.test(text)) score -= 6;
  if (!inTechnicalSentence) {
    if (has(words, [undefined, ...WORLD])) score -= 1;
  } else if (!has(words, DOCUMENT) && continuesTalk(words, isFragment)) {
    score += 2;
  }
  return score < 0;
}

/** Whether a clause with no technical word most likely goes on about what its neighbours name. */
function continuesTalk(words: readonly Word[], isFragment: boolean): boolean {
  const text = spell(words);
  if (has(words, ['paper', 'states'])) return true;
  if (has(words, WORLD)) return isFragment && !has(words, [undefined]);
  if (has(words.slice(0, 1), ['auxiliary']) && !has(words, JUDGING)) return true;
  return (
    !STANDS_ALONE.test(text) && (has(words, ['edit', 'discourse']) || !has(words, [undefined]) || words.length <= 2)
  );
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
