// What the guard's weights are fitted over: a segment's words, their topics, and pairs of these.
import { topicOf } from './topics.ts';

const CODE_SPAN = /`[^`]{1,200}`/;
const ADDRESS = /[a-z]{2,10}:\/\/\S{1,500}/;
const WORD = /[\p{L}\d](?:[\p{L}\d_./#@&-]{0,200}[\p{L}\d])?|[✓%?"]/u;
const TOKEN = new RegExp(`${CODE_SPAN.source}|${ADDRESS.source}|${WORD.source}`, 'gu');
const CONTROL_ID = /^[a-z]{2}-\d{1,2}(?:\.\d+)?$/;
const LABEL = /^[fgcn]\d+$/;
const JUDGING_TOPICS = new Set(['verdict', 'conformity', 'merit']);
/** After one of these, a sentence asks, supposes or defines something, and does not assert it. */
const ENDS_ASSERTION = new Set(['whether', 'if', 'how', 'why', 'todo', 'unless']);

/** Each id, label, number and name becomes the word for its kind, since which one it is does not matter. */
function wordsOfToken(token: string): string[] {
  if (CONTROL_ID.test(token)) return ['<control>'];
  if (LABEL.test(token)) return ['<label>'];
  if (token.startsWith('`')) {
    // An option such as `--unsafe` is a name, whatever it spells.
    const inside = wordsOf(token.slice(1, -1).replaceAll(/--[a-z-]+/g, ''));
    if (inside.join() === '<control>') return inside;
    return [inside.some((word) => JUDGING_TOPICS.has(topicOf(word) ?? '')) ? '<verdict-code>' : '<code>'];
  }
  if (/^\d+$/.test(token)) return ['<number>'];
  if (topicOf(token)) return [token];
  return /[\d_./#@]/.test(token) ? ['<name>'] : token.split('-').filter(Boolean);
}

export function wordsOf(segment: string): string[] {
  return (segment.toLowerCase().match(TOKEN) ?? []).flatMap(wordsOfToken);
}

/** Each feature with its value. A kind of feature counts as much in a long segment as in a short one. */
export function featuresOf(segment: string): Map<string, number> {
  const words = wordsOf(segment);
  const end = words.findIndex((word) => ENDS_ASSERTION.has(word));
  const asserted = end < 0 ? words : words.slice(0, end + 1);
  const topics = asserted.map((word) =>
    word.startsWith('<') || ENDS_ASSERTION.has(word) ? word : (topicOf(word) ?? 'unlisted'),
  );
  const telling = topics.filter((topic) => topic !== 'plain' && topic !== 'preposition');
  const distinctTopics = [...new Set(telling)].sort();
  const kinds = {
    word: words,
    asserted,
    words: neighbours(words, words),
    topic: distinctTopics,
    topics: neighbours(telling, telling),
    together: distinctTopics.flatMap((topic, at) => distinctTopics.slice(at + 1).map((other) => `${topic} ${other}`)),
    mixed: [...neighbours(asserted, topics), ...neighbours(topics, asserted)],
  };
  const features = new Map([['bias', 1]]);
  for (const [kind, all] of Object.entries(kinds)) {
    const distinct = new Set(all);
    for (const feature of distinct) features.set(`${kind} ${feature}`, 1 / Math.sqrt(distinct.size));
  }
  return features;
}

/** Each item of `first` with the next position's item of `second`. `^` and `$` stand for the two ends. */
function neighbours(first: readonly string[], second: readonly string[]): string[] {
  return [...second, '$'].map((item, at) => `${first[at - 1] ?? '^'} ${item}`);
}

/** The log-odds that a segment judges. */
export function scoreOf(features: Iterable<readonly [string, number]>, weights: ReadonlyMap<string, number>): number {
  let score = 0;
  for (const [feature, value] of features) score += value * (weights.get(feature) ?? 0);
  return score;
}
