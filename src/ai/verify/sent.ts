import { EXAMPLE_NAMESPACE } from '../prompt/instructions.ts';
import type { Prompt } from '../prompt/prompt.ts';
import { addressesIn } from './markup.ts';
import { collapsed } from './plain-text.ts';

/** What a request vouches for. The question is left out: whatever it plants is no more true for being repeated. */
export interface Sent {
  /** The validator's findings and facts. */
  readonly ours: string;
  /** Those, and NIST's text. */
  readonly all: string;
  readonly addresses: ReadonlySet<string>;
}

export function sentIn({ sentences, facts, data }: Prompt): Sent {
  const ours = [JSON.stringify({ ...data, question: undefined }), ...facts.values()].join(' ');
  const evidence = [...sentences.values()];
  const all = collapsed([ours, ...evidence.map(({ value = '', text }) => `${value} ${text}`)].join(' '));
  const sources = evidence.flatMap(({ passage: { url, page = url } }) => [url, page]);
  return { ours, all, addresses: new Set([...addressesIn(all), ...sources, EXAMPLE_NAMESPACE]) };
}
