// Whether a value is among a parameter's choices, as a person would read both.
import { splitAtInserts } from './fill-parameters.ts';

/** What may stand between several choices in one value. */
const CONNECTIVES = new Set(['and', 'or', 'both', 'the']);
/** Some catalogs leave a prompt in a choice as plain text, rather than inserting a parameter. */
const PROMPT = /\\?\[[^\]]*\](?!\()/;
const LINK_TARGET = /\]\([^()\s]*\)/g;
const NOT_IN_A_WORD = /[\0-/:-@[-`{-\xa0\u2010-\u2027]+/;

/** Letter case, punctuation, emphasis and a final s aside, with a space on either side of each word. */
function wordsOf(text: string): string {
  const words = text
    .normalize()
    .toLowerCase()
    .replaceAll(LINK_TARGET, '')
    .replaceAll('&', ' and ')
    .split(NOT_IN_A_WORD)
    .filter(Boolean)
    .map((word) => word.replace(/(?<=...)s$/, ''));
  return words.length === 0 ? '' : ` ${words.join('  ')} `;
}

/** The fixed stretches of a choice. Where there are gaps between or beside them, the author fills those in. */
function stretchesOf(choice: string): { stretches: string[]; hasGaps: boolean } {
  const pieces = splitAtInserts(choice).flatMap(({ text, id }) => (id === undefined ? text.split(PROMPT) : ['', '']));
  return { stretches: pieces.map(wordsOf).filter(Boolean), hasGaps: pieces.length > 1 };
}

/** Makes a test that gives the choices which a value names, or undefined if it says anything else. */
export function choiceMatcher(choices: readonly string[]): (value: string) => string[] | undefined {
  const read = choices.map((choice) => ({ choice, ...stretchesOf(choice) }));
  const fixed = read
    .filter(({ hasGaps }) => !hasGaps)
    .map(({ choice, stretches: [words = ''] }) => ({ choice, words }))
    // The longest first, so that "non-privileged" is not taken for "privileged".
    .sort((a, b) => b.words.length - a.words.length);
  return (value) => {
    if (choices.includes(value)) return [value];
    const words = wordsOf(value);
    let rest = words;
    const named = fixed.filter((each) => {
      const isNamed = each.words !== '' && rest.includes(each.words);
      if (isNamed) rest = rest.replaceAll(each.words, '');
      return isNamed;
    });
    const isOnlyChoices = rest.split(' ').every((word) => word === '' || CONNECTIVES.has(word));
    if (named.length > 0 && isOnlyChoices) return named.map(({ choice }) => choice);
    const filledIn = read.find(({ stretches, hasGaps }) => hasGaps && stretches.every((each) => words.includes(each)));
    // What was filled in tells two values of one such choice apart no more than the choice does.
    return filledIn && [filledIn.choice];
  };
}
