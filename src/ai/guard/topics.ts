import { VOCABULARY } from './vocabulary.ts';

type Topic = keyof typeof VOCABULARY;

let topics: ReadonlyMap<string, Topic> | undefined;

/** What a word is about. Topics let the weights judge words that none of the fitted sentences has. */
export function topicOf(word: string): Topic | undefined {
  const known = (topics ??= new Map(
    Object.entries(VOCABULARY).flatMap(([topic, words]) => words.split(/\s+/).map((each) => [each, topic as Topic])),
  ));
  return stems(word)
    .map((stem) => known.get(stem))
    .find(Boolean);
}

/** The word, and what it may be a regular inflection of. */
function stems(word: string): string[] {
  const [, stem, ending] = /^(.{3,30}?)(ies|ied|es|ed|ing|s)$/.exec(word) ?? [];
  if (stem === undefined) return [word];
  if (ending === 'ies' || ending === 'ied') return [word, `${stem}y`];
  return ending === 's' ? [word, stem] : [word, `${stem}e`, stem, stem.replace(/(.)\1$/, '$1')];
}
