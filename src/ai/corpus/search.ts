import MiniSearch from 'minisearch';
import INDEX_WORDS from './index-words.json' with { type: 'json' };
import { HEADING_SEPARATOR, ownersOf, type Passage } from './passage.ts';
import { Analyser, mentions } from './terms.ts';

const MAX_QUESTION = 2000;
/** A question that names an object is often answered by one of its fields or lists of values. */
const INHERITED = 0.5;
/** Only so many characters are sent, so of two passages as likely the shorter goes first. */
const LENGTH_EXPONENT = -0.12;
const BOOSTS = { heading: 1.5, context: 0.5, text: 1, indexWords: 2.5 };
/** Our own words for what a passage is about, as in a book's index. They are searched, never shown. */
const indexWords: Readonly<Record<string, string>> = INDEX_WORDS;

/** Passages that match many questions and answer few. */
const SELDOM_THE_ANSWER = [
  // For those who write modules, not documents.
  /^metaschema(?!\/(?:datatypes|glossary|constraints))/,
  // Worded alike on every object.
  /\/(?:@uuid|title|description)$/,
  /!oscal-unique-/,
  // Links, and lists of readers.
  /^concepts.*(?:#|-consumers|-examples|-tutorials)$/,
];

/** The Metaschema specification, apart from its data types, is about how rules are written and not about documents. */
const ON_WRITING_RULES = /^metaschema(?!\/datatypes)/;
const WORDS_OF_METASCHEMA = [
  'metaschema, metapath, module, constraint, assembly, flag, cardinality, enum',
  'allow-other, allowed-values, index-has-key, is-unique, min-occurs, max-occurs, group-as',
].flatMap((list) => list.split(', '));

const weightOf = ({ id, title, text }: Passage) =>
  (SELDOM_THE_ANSWER.some((kind) => kind.test(id)) ? 0.6 : 1) * (title.length + text.length) ** LENGTH_EXPONENT;

/** BM25 over passages. A run asks one question, so only that question's terms are indexed. */
export function search(all: readonly Passage[], wholeQuestion: string, limit: number): Passage[] {
  const question = wholeQuestion.slice(0, MAX_QUESTION);
  const isAboutMetaschema = WORDS_OF_METASCHEMA.some(mentions(question));
  const passages = isAboutMetaschema ? all : all.filter(({ id }) => !ON_WRITING_RULES.test(id));
  const analyser = new Analyser();
  const wanted = analyser.weighted(question);
  const index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    tokenize: (text) => analyser.terms(text),
    processTerm: (term) => wanted.has(term) && term,
  });
  for (const [position, { id, title, text }] of passages.entries()) {
    const headings = title.split(HEADING_SEPARATOR);
    index.add({
      id: position,
      heading: headings.pop(),
      context: headings.join(' '),
      text,
      indexWords: indexWords[id] ?? '',
    });
  }
  const results = index.search([...wanted.keys()].join(' '), {
    tokenize: (terms) => terms.split(' '),
    boost: BOOSTS,
    boostTerm: (term) => wanted.get(term) ?? 0,
    bm25: { k: 1.5, b: 0.75, d: 0.5 },
  });
  const scores = new Map<string, number>();
  for (const { id, score, queryTerms } of results) {
    // MiniSearch multiplies by the number of terms matched, so that many stray synonyms would outweigh one apt word.
    const matched = queryTerms.reduce((sum, term) => sum + (wanted.get(term) ?? 0), 0);
    scores.set(passages[Number(id)]?.id ?? '', (score / queryTerms.length) * Math.sqrt(matched));
  }
  const ranked = passages
    .map((passage) => {
      const own = scores.get(passage.id) ?? 0;
      const inherited = Math.max(0, ...ownersOf(passage.id).map((id) => scores.get(id) ?? 0));
      return { passage, score: (own + INHERITED * inherited) * weightOf(passage) };
    })
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  // Modules repeat some descriptions word for word.
  const distinct = new Map<string, Passage>();
  for (const { passage } of ranked) if (!distinct.has(passage.text)) distinct.set(passage.text, passage);
  return [...distinct.values()].slice(0, limit);
}
