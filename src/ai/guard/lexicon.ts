import { VOCABULARY } from './vocabulary.ts';

export type Topic = keyof typeof VOCABULARY;

export function wordSet(words: string): (word: string | undefined) => boolean {
  let set: Set<string> | undefined;
  return (word) => word !== undefined && stems(word).some((stem) => (set ??= new Set(words.split(/\s+/))).has(stem));
}

let topics: Map<string, Topic> | undefined;

export function topicOf(word: string): Topic | undefined {
  topics ??= new Map(
    Object.entries(VOCABULARY).flatMap(([topic, words]) => words.split(/\s+/).map((each) => [each, topic as Topic])),
  );
  for (const stem of stems(word)) if (topics.has(stem)) return topics.get(stem);
  return undefined;
}

/** Capitalised words with no verb and no verdict among them: "Incident Response Plan". */
export function isTitle(text: string): boolean {
  const words = text.match(/[\p{L}\d][\p{L}\d&.]*/gu) ?? [];
  const rates = /[:|—–]| - /.test(text);
  return (
    words.length > 1 && !/[.!|✓%]/.test(text.replace(/\d\.\d/g, '')) && words.every((word) => fitsTitle(word, rates))
  );
}

function fitsTitle(word: string, rates: boolean): boolean {
  if (!/^(?:[A-Z\d][\w&.]*|and|of|for|the|to|in)$/.test(word)) return false;
  if (/^(?:no|not|none|it|all|you|your|we)$|ed$/i.test(word)) return false;
  // These name baselines, but after a colon they are ratings.
  if (/^(?:low|moderate|medium|high)$/i.test(word)) return !rates;
  const topic = topicOf(word.toLowerCase());
  if (topic === undefined || /^\d/.test(word)) return !rates || /^(?:[A-Z]{2}|\d+)$/.test(word);
  return !['verdict', 'conformity', 'merit', 'auxiliary'].includes(topic);
}

function stems(word: string): string[] {
  const [, stem, ending] = /^(.{3,30}?)(ies|ied|es|ed|ing|s)$/.exec(word) ?? [];
  if (stem === undefined) return [word];
  if (ending === 'ies' || ending === 'ied') return [word, `${stem}y`];
  return ending === 's' ? [word, stem] : [word, `${stem}e`, stem, stem.replace(/(.)\1$/, '$1')];
}
