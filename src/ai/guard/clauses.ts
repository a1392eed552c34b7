import { wordSet } from './lexicon.ts';
import type { Word } from './words.ts';

export interface Clause {
  /** The words that the writer asserts. */
  readonly asserted: Word[];
  /** The words after "whether" or "I can't say that", which assert nothing. */
  readonly suspended: Word[];
}

const isHardBreak = wordSet(`; : | — – - -- → but however though although yet so because therefore thus hence while
  whereas nevertheless nonetheless since except`);
const isSoftBreak = wordSet(', ( ) and which');
const isInference = wordSet('means meaning suggest indicate imply prove shows showing demonstrate confirms reveal');
const isSaying = wordSet(`say said tell mean prove show imply judge determine assess evaluate decide confirm certify
  conclude claim assert state guarantee establish predict guess comment answer rate grade score vouch attest speak
  offer give opinion verdict judgment judgement determination evidence proof statement bearing indicate verify
  demonstrate estimate speculate declare advise measure same`);
export const isNegation = wordSet('not nothing never neither nor unable none no without');
const isAsking = wordSet('whether if unless how when');
const opensSubject = wordSet('i you it they we there your the this everything');

/** Cuts a sentence into clauses, and sets aside what each only asks, supposes or declines to say. */
export function readClauses(words: readonly Word[]): Clause[] {
  let clause: Clause = { asserted: [], suspended: [] };
  const clauses = [clause];
  let suspending = false;
  let sinceNegation = Infinity;
  for (const [index, word] of words.entries()) {
    const next = words[index + 1];
    const newSubject =
      opensSubject(next?.text) || next?.topic === 'control' || next?.topic === 'edit' || next?.topic === 'auxiliary';
    const infers = isInference(word.text) && !suspending && sinceNegation > 4;
    if (isHardBreak(word.text) || (isSoftBreak(word.text) && (!suspending || newSubject))) {
      clauses.push((clause = { asserted: [], suspended: [] }));
      suspending = false;
      sinceNegation = Infinity;
    } else if (suspending) {
      clause.suspended.push(word);
    } else {
      clause.asserted.push(word);
      if (infers) clauses.push((clause = { asserted: [], suspended: [] }));
      sinceNegation = isNegation(word.text) ? 0 : sinceNegation + 1;
      suspending = isAsking(word.text) || (sinceNegation <= 7 && isSaying(word.text) && declines(clause.asserted));
    }
  }
  return clauses.filter(({ asserted }) => asserted.length > 0);
}

/** "There is no evidence that…" is a finding; "this is not evidence that…" declines to make one. */
function declines(words: readonly Word[]): boolean {
  const recent = words
    .slice(-8)
    .map(({ text }) => text)
    .join(' ');
  return !/\bno (?:evidence|proof)$|\b(?:doubt|deny|hesitate|wrong|exaggeration|stretch)\b|\bi would not say$/.test(
    recent,
  );
}
