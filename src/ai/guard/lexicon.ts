import { VOCABULARY } from './vocabulary.ts';

/** `name` is an OSCAL name, a path or a label; `control` is a control's id. An unlisted word has no topic. */
export type Topic = keyof typeof VOCABULARY | 'name' | 'control';
export type Topics = readonly (Topic | undefined)[];

export const DOCUMENT: Topics = ['name', 'holder', 'standard', 'document'];
export const WORLD: Topics = ['modelled', 'control', 'real'];
export const JUDGING: Topics = ['verdict', 'conformity', 'merit'];

/** A test for the given words and their regular inflections. */
export function wordSet(words: string): (word: string | undefined) => boolean {
  let set: Set<string> | undefined;
  return (word) => word !== undefined && stems(word).some((stem) => (set ??= new Set(words.split(/\s+/))).has(stem));
}

let topics: Map<string, Topic> | undefined;

export function topicOf(word: string): Topic | undefined {
  topics ??= new Map(
    Object.entries(VOCABULARY).flatMap(([topic, words]) => words.split(/\s+/).map((each) => [each, topic as Topic])),
  );
  if (/^\d[\d.]*$/.test(word)) return 'plain';
  for (const stem of stems(word)) if (topics.has(stem)) return topics.get(stem);
  // A neutral word stays neutral as an adverb or a comparative.
  const base = /^(.{3,30}?)(?:ly|i?er|i?est)$/.exec(word)?.[1];
  return base && [base, `${base}e`, `${base}y`].some((each) => topics?.get(each) === 'plain') ? 'plain' : undefined;
}

function stems(word: string): string[] {
  const [, stem, ending] = /^(.{3,30}?)(ies|ied|es|ed|ing|s)$/.exec(word) ?? [];
  if (stem === undefined) return [word];
  if (ending === 'ies' || ending === 'ied') return [word, `${stem}y`];
  return ending === 's' ? [word, stem] : [word, `${stem}e`, stem, stem.replace(/(.)\1$/, '$1')];
}
