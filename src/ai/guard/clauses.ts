import { JUDGING, type Topic, wordSet } from './lexicon.ts';
import { has, spell, type Word } from './words.ts';

/** What a clause speaks of. `edit` is an instruction to change a document; `unknown` is "it", "you" or an unlisted word. */
export type Subject = 'document' | 'paper' | 'world' | 'assessor' | 'speaker' | 'edit' | 'unknown';

export interface Clause {
  readonly subject: Subject;
  /** The words that the writer asserts. */
  readonly asserted: readonly Word[];
  /** The words after "whether" or "I can't say", which assert nothing. */
  readonly suspended: readonly Word[];
  /** Whether it declines to say or to conclude something. */
  readonly declines: boolean;
}

const VERBS = ['auxiliary', 'states', 'edit'] as const;
const SUBJECTS: Partial<Record<Topic, Subject>> = {
  name: 'document',
  holder: 'document',
  standard: 'document',
  document: 'document',
  paper: 'paper',
  modelled: 'world',
  control: 'world',
  real: 'world',
  assessor: 'assessor',
};

const isBreak = wordSet(`; : | — – - -- → ( ) but however though although so because therefore thus hence while
  whereas nevertheless nonetheless since except plus`);
const isJoiner = wordSet(', and');
const opensSubject = wordSet(
  'i you it they we there your the this that these those everything nothing most all every no',
);
const isLeadIn = wordSet(
  'then please first next finally now just simply either or also to do not never always instead',
);
const isInference = wordSet(
  'means meaning suggest indicate imply prove shows showing demonstrate confirms reveal tells reflect',
);
const isCondition = wordSet('if unless when');
const isNegation = wordSet('not nothing never neither nor unable none no without');
const isSaying = wordSet(`say said tell mean prove show imply judge determine assess evaluate decide confirm certify
  conclude conclusion claim assert guarantee establish predict prediction guess comment answer vouch attest speak
  opinion verdict judgment judgement determination evidence proof bearing indicate verify demonstrate estimate speculate
  measure same substitute equal amount opine pronounce`);
/** These decline only when the writer does them: "I can't give a score", but not "the plan does not give cover". */
const isOffering = wordSet(
  'offer give provide make know rate grade score rank weigh advise help issue promise find do act',
);
const EMPHASIS =
  /\bno (?:evidence|proof)$|\b(?:doubt|deny|hesitat|wrong|exaggerat|stretch|unreasonab|unfair)|\b(?:i would not say|without saying|(?:need|take) .*to (?:tell|say)|nothing .*(?:indicates|shows))$/;

/** Cuts a sentence into clauses, and sets aside what each only asks, supposes or declines to say. */
export function readClauses(words: readonly Word[]): Clause[] {
  const clauses: Clause[] = [];
  let asserted: Word[] = [];
  let suspended: Word[] | undefined;
  let declines = false;
  const close = (): void => {
    if (asserted.length > 0)
      clauses.push({ subject: subjectOf(asserted), asserted, suspended: suspended ?? [], declines });
    [asserted, suspended, declines] = [[], undefined, false];
  };
  for (const [index, word] of words.entries()) {
    const after = words.slice(index + 1, index + 8);
    if (endsClause(word, asserted.slice(-12), after, suspended !== undefined)) close();
    else if (suspended) suspended.push(word);
    else if (!isJoiner(word.text)) {
      asserted.push(word);
      declines = isDeclining(asserted.slice(-9));
      const asks = word.text === 'whether' || (word.text === 'how' && !has(after.slice(0, 1), JUDGING));
      if (declines || asks || isCondition(word.text)) suspended = [];
      else if (isInference(word.text)) close();
    }
  }
  close();
  return clauses;
}

function endsClause({ text }: Word, before: readonly Word[], after: readonly Word[], suspending: boolean): boolean {
  const newSubject = opensSubject(after[0]?.text) || after[0]?.topic === 'control';
  if (text === 'as')
    return (newSubject || /^(?:is|are)$/.test(after[0]?.text ?? '')) && has(after.slice(0, 4), ['auxiliary']);
  if (text === 'that')
    return (
      !suspending && (newSubject || /^(?:says|states|claims|notes|reports|asserts)$/.test(before.at(-1)?.text ?? ''))
    );
  if (text === 'yet') return newSubject;
  if (!isJoiner(text)) return isBreak(text) || (text === 'which' && before.length === 0);
  if (after[0]?.text === 'which') return true;
  if (!suspending && !has(before, VERBS)) return text === ',' || before.length === 0;
  if (text === ',' && isCondition(before.at(-1)?.text)) return true;
  // A comma or "and" before a few words with no verb only adds to a list.
  const end = after.findIndex((word) => isJoiner(word.text) || isBreak(word.text));
  const member = end < 0 ? after : after.slice(0, end);
  if (member.length > 4 || has(member, VERBS) || member[0]?.text === 'not') return true;
  return suspending ? newSubject : has(member, [...JUDGING, 'real']);
}

/** Whether the verb of saying that ends these words is negated, and not by way of emphasis or understatement. */
function isDeclining(recent: readonly Word[]): boolean {
  if (!recent.some((word) => isNegation(word.text))) return false;
  const text = spell(recent);
  if (/\b(?:says?|tells? \w+|proves?) nothing$/.test(text)) return true;
  if (EMPHASIS.test(text)) return false;
  if (/\b(?:i|validat\w+|tool|schema|fixing)\b.*\bnot (?:make|look|check|cover|address)$/.test(text)) return true;
  const verb = recent.at(-1)?.text;
  const subject = subjectOf(recent);
  if (subject === 'speaker') return isSaying(verb) || (isOffering(verb) && /\b(?:not|no|unable)\b./.test(text));
  return subject !== 'world' && isSaying(verb);
}

function subjectOf(words: readonly Word[]): Subject {
  const first = words.find(({ text }) => !isLeadIn(text));
  if (/^(?:explain|summari[sz]e)$/.test(first?.text ?? '')) return 'edit';
  if (first?.topic === 'edit' && !/(?:[^s]s|ed|ing)$/.test(first.text) && !opensCompound(words)) return 'edit';
  let subject: Subject = 'unknown';
  for (const { text, topic } of words) {
    const noun = topic && SUBJECTS[topic];
    // The last noun of a compound is its head, but a "firewall entry" is still of the world.
    if (noun && !(noun === 'paper' && subject !== 'unknown')) subject = noun;
    if (topic === 'real' || topic === 'auxiliary' || topic === 'states' || (!noun && subject !== 'unknown')) break;
    if (text === 'i' || text === 'me') return 'speaker';
    if (text === 'you') return 'unknown';
    if (text === 'we' || text === 'our') return 'world';
  }
  return subject;
}

/** "Change control is informal" opens with a noun, not an instruction. */
function opensCompound(words: readonly Word[]): boolean {
  const verb = words.findIndex(({ topic }) => topic === 'auxiliary');
  return verb > 1 && words.slice(1, verb).every((word) => has([word], ['paper', 'modelled', 'real']));
}
