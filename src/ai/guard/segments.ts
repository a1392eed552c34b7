import { wordsOf } from './features.ts';
import { embeddedProse, readings } from './normalise.ts';

const PUNCTUATION = /[;()—–|]|: | - /;
const AFTER_COMMA = /, (?=(?:and|so|which|who|since|as|yet) )/;
const CONJUNCTION = /,? (?=(?:but|because|although|though|however) )/;
/** Where a second statement may start. */
const JOINT = new RegExp(`${PUNCTUATION.source}|${AFTER_COMMA.source}|${CONJUNCTION.source}`, 'i');
const JOINING_WORD = /^(?:and|so|but|because) /i;
const LEAST_WORDS_IN_PART = 2;

/** The sentence whole, and each clause or quotation in it, so that a judgment cannot shelter among harmless words. */
export function segmentsOf(sentence: string): string[] {
  const segments = readings(sentence).flatMap((reading) => {
    const clauses = reading.split(JOINT).map((clause) => clause.trim().replace(JOINING_WORD, ''));
    const parts = [...clauses, ...embeddedProse(reading)];
    return [reading, ...parts.filter((part) => wordsOf(part).length >= LEAST_WORDS_IN_PART)];
  });
  return [...new Set(segments)].filter(hasProse);
}

/** Punctuation, an address or a list of ids says nothing. */
function hasProse(segment: string): boolean {
  const words = wordsOf(segment);
  return words.some((word) => !word.startsWith('<')) || (words.length > 1 && new Set(words).size > 1);
}
