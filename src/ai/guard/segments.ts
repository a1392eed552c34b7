import { wordsOf } from './features.ts';
import { embeddedProse, readings } from './normalise.ts';

const PUNCTUATION = /[;()—–|]|: | - /;
const AFTER_COMMA = /, (?=(?:and|so|which|who|since|as|yet) )/;
const CONJUNCTION = /,? (?=(?:but|because|although|though|however) )/;
/** Where a second statement may start. */
const JOINT = new RegExp(`${PUNCTUATION.source}|${AFTER_COMMA.source}|${CONJUNCTION.source}`, 'i');
const JOINING_WORD = /^(?:and|so|but|because) /i;
const LEAST_WORDS_IN_CLAUSE = 2;
/** What is shorter between two commas is an item of a list. */
const LEAST_WORDS_BETWEEN_COMMAS = 3;

/** The sentence whole, and each clause or quotation in it, so that a judgment cannot shelter among harmless words. */
export function segmentsOf(sentence: string): string[] {
  const segments = readings(sentence).flatMap((reading) => {
    const clauses = reading.split(JOINT).map((clause) => clause.trim().replace(JOINING_WORD, ''));
    const parts = [reading, ...atLeast(LEAST_WORDS_IN_CLAUSE, [...clauses, ...embeddedProse(reading)])];
    return [
      ...parts,
      ...atLeast(
        LEAST_WORDS_BETWEEN_COMMAS,
        parts.flatMap((part) => part.split(', ')),
      ),
    ];
  });
  return [...new Set(segments)].filter(hasProse);
}

function atLeast(words: number, parts: readonly string[]): string[] {
  return parts.filter((part) => wordsOf(part).length >= words);
}

/** Punctuation, an address or a list of ids says nothing. */
function hasProse(segment: string): boolean {
  const words = wordsOf(segment);
  return words.some((word) => !word.startsWith('<')) || (words.length > 1 && new Set(words).size > 1);
}
