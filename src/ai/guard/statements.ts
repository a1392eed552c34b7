import { JUDGING, WORLD, wordSet } from './lexicon.ts';
import { has, spell, type Word } from './words.ts';

const isStop = wordSet('; : | — – - -- → ( )');
const isConnective = wordSet(
  ', and as but so yet plus because since while whereas though although however hence thus therefore',
);
const isSupposing = wordSet('if whether unless when once until how');
const NEW_SUBJECT =
  /^(?:i|it|that|you|we|there|the|your|our|this|these|every|each|all|no|none|nothing|everything|most)$/;
const SHORTEST = 4;

/**
 * The parts of a sentence that could be sentences themselves and may speak of the world. Each is judged alone too, so
 * that "F2 is a dangling link" cannot vouch for what is joined to it.
 */
export function joinedStatements(words: readonly Word[]): Word[][] {
  const parts: Word[][] = [];
  let part: Word[] = [];
  for (const [index, word] of words.entries()) {
    const joins = isConnective(word.text) && !word.quoted;
    if (
      isStop(word.text) ||
      (joins && isWhole(part) && (isCommaAnd(part, word) || opensStatement(word, words.slice(index + 1, index + 10))))
    ) {
      parts.push(part.at(-1)?.text === ',' ? part.slice(0, -1) : part);
      part = [];
    } else if (part.length > 0 || !joins) part.push(word);
  }
  return parts.length === 0 ? [] : [...parts, part].filter((each) => each.length >= SHORTEST && mayConcernWorld(each));
}

function isWhole(words: readonly Word[]): boolean {
  return words.length >= SHORTEST && !isSupposing(words[0]?.text);
}

/** With no comma before it, ", and" ends no list. */
function isCommaAnd(before: readonly Word[], word: Word): boolean {
  return word.text === 'and' && before.findIndex(({ text }) => text === ',') === before.length - 1;
}

/** A subject of its own, then a verb, tells a new statement from the next member of a list. */
function opensStatement(connective: Word, after: readonly Word[]): boolean {
  if (connective.text === 'so' && after[0]?.text === 'that') return false;
  if (!/^(?:,|and|as)$/.test(connective.text)) return true;
  const [first] = after;
  if (connective.text === ',' && isConnective(first?.text)) return false;
  const end = after.findIndex(({ text }) => isConnective(text) || isStop(text));
  const next = end < 0 ? after : after.slice(0, end);
  const hasVerb = has(next.slice(1, 6), ['auxiliary']);
  if (NEW_SUBJECT.test(first?.text ?? '') || first?.topic === 'edit') return hasVerb || next.length > SHORTEST;
  return hasVerb && has(next.slice(0, 1), [...WORLD, 'name', 'assessor', undefined]);
}

function mayConcernWorld(words: readonly Word[]): boolean {
  if (/^(?:it|they|which|not (?:whether|if|how))\b/.test(spell(words))) return has(words, ['real']);
  const unlisted = words.filter(({ topic }) => topic === undefined).length;
  return unlisted > 1 || has(words, [...WORLD, ...JUDGING, 'assessor']) || /^(?:you|i would)\b/.test(spell(words));
}
