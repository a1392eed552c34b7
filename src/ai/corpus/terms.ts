import { SYNONYMS } from './synonyms.ts';

const STOP_WORDS =
  'a about actually already also an and any anything are as at be been between but by can could did difference do does ' +
  'exactly for from get give go goes happen happens has have how i if in into is it its just main may me mean means my need ' +
  'nist of on or oscal our put rather really say should so some someone something supposed than that the their them there ' +
  'these they thing this to us want was way we what when where which who why will with would you your';
const WORD = /[a-z\d]+(?:-[a-z\d]+)*/g;
const FRAME_VERBS =
  'add attach capture define describe document enter express include indicate list make mark mention model note ' +
  'provide record represent set show specify state store tell use write';
const BEFORE_FRAME_VERB = /(?<=\b(?:do|can|should|would|to) (?:(?:I|we|you) )?)/;
/** In "where do I list…" the verb says only that something is to be written down. */
const FRAME = new RegExp(`${BEFORE_FRAME_VERB.source}(?:${FRAME_VERBS.replaceAll(' ', '|')})\\b`, 'gi');
/** Common in questions on any subject, and now and then the subject. */
const WEAK_WORDS = 'all another document file instead kind like no not one only other own several such use whether yet';
const WEAK_WEIGHT = 0.35;
const SYNONYM_WEIGHT = 0.6;
const PAIR_WEIGHT = 0.5;

const wordsOf = (text: string) => text.toLowerCase().replaceAll('poa&m', 'poam').match(WORD) ?? [];
const stemmed = (text: string) => ` ${wordsOf(text).map(stem).join(' ')} `;

/** Tells whether a text has a name or a phrase in it, in any of its forms, and with hyphens or without. */
export function mentions(text: string): (phrase: string) => boolean {
  const spaced = (words: string) => stemmed(words.replaceAll('-', ' '));
  const stems = spaced(text);
  return (phrase) => stems.includes(spaced(phrase));
}

/** Enough to join plurals, tenses and the common nouns made of verbs. */
function stem(word: string): string {
  if (word.length < 4) return word === 'ids' ? 'id' : word;
  return word
    .replace(/ie[sd]$/, 'y')
    .replace(/(?<![su])s$/, '')
    .replace(/(?<=.{3})(?:ing|ed|ly|ness)$/, '')
    .replace(/(?<=.{4})(?:ation|ate|at|ion|ment|(?<=v)al|(?<=t)(?:ory|or|ive))$/, '')
    .replace(/(?<=.{3})e$/, '')
    .replace(/(?<=..)([^s])\1$/, '$1');
}

/** Turns text into search terms. A hyphenated name counts as its words and as a whole. */
export class Analyser {
  readonly #known = new Map<string, string[]>(STOP_WORDS.split(' ').map((word) => [word, []]));

  terms(text: string): string[] {
    const terms: string[] = [];
    for (const word of wordsOf(text)) {
      for (const term of this.#termsOf(word)) terms.push(term);
    }
    return terms;
  }

  /** The terms of a question, each with its weight. */
  weighted(question: string): Map<string, number> {
    const terms = this.terms(question);
    const subject = question.replace(FRAME, '');
    const weak = this.terms(WEAK_WORDS);
    const strong = this.terms(subject).filter((term) => !weak.includes(term));
    const isAsked = mentions(subject);
    const implied = Object.entries(SYNONYMS)
      .filter(([phrases]) => phrases.split(', ').some(isAsked))
      .flatMap(([, others]) => this.terms(others));
    // `back matter` finds `back-matter`.
    const pairs = terms.slice(1).map((term, at) => `${terms[at]}-${term}`);
    const weigh = (each: readonly string[], weight: number) => each.map((term) => [term, weight] as const);
    return new Map([
      ...weigh(terms, WEAK_WEIGHT),
      ...weigh(implied, SYNONYM_WEIGHT),
      ...weigh(pairs, PAIR_WEIGHT),
      ...weigh(strong, 1),
    ]);
  }

  #termsOf(word: string): string[] {
    let terms = word.length > 1 ? this.#known.get(word) : [];
    if (!terms) {
      const parts = word.split('-');
      terms =
        parts.length > 1 ? [...parts.flatMap((part) => this.#termsOf(part)), parts.map(stem).join('-')] : [stem(word)];
      this.#known.set(word, terms);
    }
    return terms;
  }
}
