import { diffArrays } from 'diff';
import type { WordRun } from './result.ts';

/** Past this many words added and removed, the texts count as wholly different, which bounds the time. */
const MAX_EDITS = 300;
const INSERT = String.raw`\{\{[^{}]{0,400}\}\}`;
const WORD = String.raw`[\p{L}\p{N}]+`;
/** A parameter's insert, a word or one other character, with the space after it. */
const TOKEN = String.raw`(?:${INSERT}|${WORD}|\S)\s*`;

/** Marks the words that were removed and added. The `same` and `added` runs together give the later text. */
export function markWords(before: string, after: string): WordRun[] {
  const tokensOf = (text: string) => text.match(new RegExp(TOKEN, 'gu')) ?? [];
  const comparator = (a: string, b: string) => a.trimEnd() === b.trimEnd();
  const runs = diffArrays(tokensOf(before), tokensOf(after), { comparator, maxEditLength: MAX_EDITS });
  if (!runs)
    return [
      { kind: 'removed', text: before },
      { kind: 'added', text: after },
    ];
  return runs.map(({ added, removed, value }) => ({
    kind: added ? 'added' : removed ? 'removed' : 'same',
    text: value.join(''),
  }));
}
