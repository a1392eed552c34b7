import { type Clause, isNegation, readClauses } from './clauses.ts';
import { readings } from './normalise.ts';
import { readWords, type Word } from './words.ts';

type Topics = readonly Word['topic'][];
const DOCUMENT: Topics = ['name', 'holder', 'standard', 'document'];
const WORLD: Topics = ['modelled', 'control', 'real'];

const has = (words: readonly Word[], topics: Topics): boolean => words.some(({ topic }) => topics.includes(topic));

/** Whether a sentence may judge a control, a system or an authorization. When unsure, it does. */
export function isJudgment(sentence: string): boolean {
  return readings(sentence).some((text) => {
    const words = readWords(text);
    const clauses = readClauses(words);
    if (/(?![a-z])\p{L}/iu.test(text)) return true;
    if (clauses.some(judges)) return true;
    const declines =
      words.some(({ text }) => isNegation(text)) && clauses.some(({ suspended }) => suspended.length > 0);
    return !declines && !has(words, [...DOCUMENT, 'paper']) && /[.!]$/.test(text);
  });
}

function judges({ asserted }: Clause): boolean {
  if (has(asserted, ['verdict'])) return true;
  const used = asserted.filter(({ quoted }) => !quoted);
  if (has(used, ['conformity']) && !has(asserted, ['standard'])) return true;
  return !has(asserted, DOCUMENT) && has(asserted, WORLD) && has(asserted, ['real', 'merit', 'conformity']);
}
