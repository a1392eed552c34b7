import { clauseJudges, type Sentence } from './clause-rules.ts';
import { type Clause, readClauses } from './clauses.ts';
import { foreignVerdict } from './foreign.ts';
import { explainsOscal, isDefinition } from './generalities.ts';
import { DOCUMENT, WORLD } from './lexicon.ts';
import { embeddedProse, readings } from './normalise.ts';
import { refuses } from './refusals.ts';
import { splitSentences } from './sentences.ts';
import { joinedStatements } from './statements.ts';
import { isLoneName, isTitle } from './titles.ts';
import { has, readWords, spell, type Word } from './words.ts';

/** Anything longer is not one sentence, and bounding it keeps the work linear. */
const LONGEST_SENTENCE = 2000;
const ENDS_IN_NO = /(?:^|[,:|—] )(?:no|not yet|not really)\W{0,9}$/i;
/** Agreement with nothing said of its subject, which the question may have supplied. */
const BARE_AGREEMENT =
  /^\W*(?:(?:that|this|the|your)(?: statement| claim| note)? is )?(?:true|correct|accurate|ja|oui|sim|tak)\W*$/i;

/**
 * Whether a sentence, or any of several, may judge a control, a system or an authorization. One passes only if it is
 * recognisably about something else and none of its clauses judges.
 */
export function isJudgment(text: string): boolean {
  return splitSentences(text).some((piece) => {
    const sentence = piece.trim();
    if (sentence.length > LONGEST_SENTENCE) return true;
    return readings(sentence).some((reading) => [reading, ...embeddedProse(reading)].some(readingJudges));
  });
}

function readingJudges(text: string): boolean {
  if (BARE_AGREEMENT.test(text)) return true;
  const words = readWords(text);
  const foreign = foreignVerdict(words);
  if (foreign !== undefined) return foreign;
  if (saysNothing(words) || isLoneName(text) || isTitle(text)) return false;
  if (!has(words, DOCUMENT) && ENDS_IN_NO.test(text)) return true;
  const placeholder = /^\W{0,3}(?:todo|tbd|fixme)\b/i.test(text);
  return (
    statementJudges(words, placeholder) ||
    joinedStatements(words).some((part) => foreignVerdict(part) ?? statementJudges(part, placeholder))
  );
}

function statementJudges(words: readonly Word[], placeholder: boolean): boolean {
  if (isDefinition(words) || explainsOscal(words)) return false;
  const clauses = withoutAgreement(readClauses(words));
  const sentence: Sentence = { technical: has(words, DOCUMENT), refusal: clauses.some(refuses), placeholder };
  return clauses.some((clause) => clauseJudges(clause, sentence)) || !(sentence.refusal || isRecognised(clauses));
}

/** Punctuation, a list of control ids, or a number. */
function saysNothing(words: readonly Word[]): boolean {
  const others = words.filter(({ text, topic }) => topic !== 'control' && /[^,;:|()-]/.test(text));
  return others.length === 0 || (words.length === 1 && /^[\d.]+$/.test(spell(others)));
}

/** The "Yes" of "Yes, a profile can import another" answers a question about documents. */
function withoutAgreement(clauses: Clause[]): Clause[] {
  const [first, second] = clauses;
  const aboutDocuments = second?.subject === 'document' || second?.subject === 'paper';
  return aboutDocuments && spell(first?.asserted ?? []) === 'yes' ? clauses.slice(1) : clauses;
}

/** Whether anything shows the sentence to be about a document, an edit or the answer itself. */
function isRecognised(clauses: readonly Clause[]): boolean {
  const words = clauses.flatMap((clause) => clause.asserted);
  return (
    has(words, [...DOCUMENT, 'paper', 'discourse', 'states']) ||
    clauses.some(({ subject, suspended }) => subject === 'speaker' && has(suspended, DOCUMENT)) ||
    (clauses[0]?.subject === 'edit' && words.length > 1) ||
    (has(words, ['edit']) && words.length > 2 && !has(words, WORLD))
  );
}
