import MiniSearch from 'minisearch';
import INDEX_WORDS from './index-words.json' with { type: 'json' };
import { HEADING_SEPARATOR, type Passage, within } from './passage.ts';
import { Analyser } from './terms.ts';

/** About 2,500 tokens. */
const BUDGET = 10_000;
const MAX_QUESTION = 2000;
const BOOSTS = { heading: 1.5, context: 0.5, text: 1, indexWords: 1.5 };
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

const weightOf = ({ id }: Passage) => (SELDOM_THE_ANSWER.some((kind) => kind.test(id)) ? 0.6 : 1);

/** BM25 over passages. A run asks one question, so only that question's terms are indexed. */
export function search(passages: readonly Passage[], question: string, limit: number): Passage[] {
  const analyser = new Analyser();
  const wanted = analyser.weighted(question.slice(0, MAX_QUESTION));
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
    bm25: { k: 1.5, b: 0.5, d: 0.5 },
  });
  const ranked = results
    .flatMap(({ id, score }) => {
      const passage = passages[Number(id)];
      return passage ? { passage, score: score * weightOf(passage) } : [];
    })
    .sort((a, b) => b.score - a.score);
  // Modules repeat some descriptions word for word.
  const distinct = new Map<string, Passage>();
  for (const { passage } of ranked) if (!distinct.has(passage.text)) distinct.set(passage.text, passage);
  return within(BUDGET, [...distinct.values()].slice(0, limit));
}
