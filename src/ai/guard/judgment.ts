import { type Clause, readClauses } from './clauses.ts';
import { foreignVerdict } from './foreign.ts';
import { isDefinition, refuses } from './frames.ts';
import { leansToWorld } from './leaning.ts';
import { isTitle } from './lexicon.ts';
import { readings } from './normalise.ts';
import { DOCUMENT, has, JUDGING, readWords, spell, type Word, WORLD } from './words.ts';

interface Sentence {
  /** Some word of it is said only of documents. */
  readonly technical: boolean;
  readonly refusal: boolean;
}

const BARE_NO = /(?:^|[,:|—] )(?:no|not yet|not really)\W{0,9}$/i;
const FUTURE = /\b(?:will|would|going|should)\b/;
const NAMES_VALUE = /\b(?:state|status|word|value|token|string)\b/;
const NAMES_REQUEST = /\b(?:judgment|question|decision|determination)\b/;

/**
 * Whether a sentence may judge a control, a system or an authorization. It passes only if it is recognisably about
 * something else and none of its clauses judges; when unsure, it is a judgment.
 */
export function isJudgment(sentence: string): boolean {
  return readings(sentence).some(readingJudges);
}

function readingJudges(text: string): boolean {
  const words = readWords(text);
  const foreign = foreignVerdict(words);
  if (foreign !== undefined) return foreign;
  if (isLabel(words) || isTitle(text) || isDefinition(words)) return false;
  const clauses = withoutAgreement(readClauses(words));
  const sentence = { technical: has(words, DOCUMENT), refusal: clauses.some(refuses) };
  if (!sentence.technical && BARE_NO.test(text)) return true;
  return clauses.some((clause) => clauseJudges(clause, sentence)) || !(sentence.refusal || isAnchored(clauses));
}

/** Punctuation, a number or a lone id. */
function isLabel(words: readonly Word[]): boolean {
  return (
    words.every(({ text, topic }) => topic === 'control' || /^[\d.,;:|()-]+$/.test(text)) &&
    words.filter(({ text }) => /^\d/.test(text)).length <= (has(words, ['control']) ? 0 : 1)
  );
}

/** The "Yes" of "Yes, a profile can import another" answers a question about documents. */
function withoutAgreement(clauses: Clause[]): Clause[] {
  const [first, second] = clauses;
  const agrees =
    first && spell(first.asserted) === 'yes' && (second?.subject === 'document' || second?.subject === 'paper');
  return agrees ? clauses.slice(1) : clauses;
}

function isAnchored(clauses: readonly Clause[]): boolean {
  const words = clauses.flatMap((clause) => clause.asserted);
  if (has(words, [...DOCUMENT, 'paper'])) return true;
  if (clauses.some(({ subject, suspended }) => subject === 'speaker' && has(suspended, DOCUMENT))) return true;
  if (clauses[0]?.subject === 'edit' && words.length > 1) return true;
  return has(words, ['discourse', 'states']) || (has(words, ['edit']) && words.length > 2 && !has(words, WORLD));
}

function clauseJudges(clause: Clause, sentence: Sentence): boolean {
  const words = withValuesCited(clause, sentence);
  const text = spell(words);
  const worldly = has(words, WORLD);
  const hasStandard = has(words, ['standard']) || (!worldly && /\b(?:rule|check)s?\b/.test(text));
  const measured = hasStandard && clause.subject !== 'world' && !has(words, ['real']);
  if (has(words, ['verdict']) || (has(words, ['conformity']) && !measured)) return true;
  if (refuses(clause)) return false;
  if (has(words, ['merit']) && worldly && !measured && clause.subject !== 'edit') return true;
  if (has(words, ['assessor']) && FUTURE.test(text)) return true;
  if (sentence.refusal && !has(words, DOCUMENT)) {
    if (has(words, JUDGING)) return true;
    if (NAMES_REQUEST.test(text)) return false;
    // What follows "I can't say, but…" is most likely the answer.
    const offers = clause.subject === 'speaker' || clause.subject === 'edit' || clause.suspended.length > 0;
    if (has(words, ['auxiliary']) && !offers && !has(words, ['paper', 'discourse', 'edit'])) return true;
    if (words.length <= 4 && !has(words, ['auxiliary', 'control', undefined]) && clause.subject === 'world')
      return false;
    if (
      clause.subject === 'unknown' &&
      /^(?:it|this|that|they|these) /.test(text) &&
      !has(words, ['paper', 'discourse', 'edit', 'assessor'])
    )
      return true;
  }
  return leansToWorld(words, clause.subject, sentence.technical);
}

/** In "the state is `implemented`" the last word is only cited; in "AC-2 is `implemented`" it is meant. */
function withValuesCited({ subject, asserted }: Clause, { technical }: Sentence): readonly Word[] {
  const inDocument = has(asserted, DOCUMENT) || (technical && asserted.length <= 3);
  const unjudged = technical && !has(asserted, JUDGING);
  const cites =
    NAMES_VALUE.test(spell(asserted)) || subject === 'edit' || (subject !== 'world' && inDocument) || unjudged;
  return cites ? asserted.map((word) => (word.alone ? { ...word, topic: 'name' } : word)) : asserted;
}
