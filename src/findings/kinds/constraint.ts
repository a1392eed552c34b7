// A constraint that relates several values: keys, counts and conditions.
import { listed, quote, withArticle } from '../../text/quote.ts';
import { describeTargets, knownExpectation, knownExpectationIndex } from '../rule-wording.ts';
import { describeSubject, type Subject } from '../subject.ts';
import type { Explanation, Wordings } from '../wording.ts';

/** A constraint file's own words come before ours. */
interface FromRule {
  readonly rule: string;
  readonly ruleMessage?: string;
  readonly ruleHelp?: string;
}

interface RepeatedKeyData extends FromRule {
  readonly kind: 'repeated-key';
  /** The name of the objects whose keys must differ. */
  readonly object: string;
  /** The flags and fields that make up the key. */
  readonly keys: readonly string[];
  /** Where the key is one flag or field: its name and value. */
  readonly name?: string;
  readonly value?: string;
  /** Where a pattern cuts the key out of that value: the key. */
  readonly partOfValue?: string;
  readonly within: Subject;
}

interface CountData extends FromRule {
  readonly kind: 'wrong-count';
  readonly subject: Subject;
  /** The Metapath of what is counted. */
  readonly target: string;
  readonly count: number;
  readonly least: number;
  readonly most?: number;
}

interface ExpectationData extends FromRule {
  readonly kind: 'expectation';
  readonly subject: Subject;
  /** The Metapath of the condition, where the rule is NIST's. */
  readonly test?: string;
}

export type ConstraintData =
  | RepeatedKeyData
  | CountData
  | ExpectationData
  | (FromRule & { readonly kind: 'not-in-index'; readonly index: string; readonly value: string });

function explainRepeatedKey({
  object,
  keys,
  name,
  value = '',
  partOfValue,
  within,
  ruleMessage,
}: RepeatedKeyData): Explanation {
  const place = describeSubject(within);
  if (partOfValue !== undefined && partOfValue !== value) {
    return {
      message:
        ruleMessage ??
        `${object} ${name} ${quote(value)} has the same key, ${quote(partOfValue)}, as an earlier one in ${place}`,
      help: `change one so that this part of the ${name} differs`,
    };
  }
  const message =
    name === undefined
      ? `this ${object} repeats an earlier one in ${place}: same ${listed(keys, 'and') || 'key'}`
      : `${object} ${name} ${quote(value)} is used twice in ${place}`;
  const isIdentifier = name === 'id' || name === 'uuid';
  return {
    message: ruleMessage ?? message,
    help: isIdentifier ? `give one ${object} a new ${name}, or remove the copy` : 'merge the two, or remove the copy',
  };
}

function describeCount({ target, count, least, most }: CountData): readonly [problem: string, help: string] {
  const things = describeTargets(target);
  if (count >= least)
    return [`has ${count} of ${things}, and may have at most ${most}`, 'remove or merge the extra ones'];
  if (count === 0 && least === 1) return [`has no ${things}`, `add ${withArticle(things)}`];
  return [`has ${count} of ${things}, and needs at least ${least}`, `add ${least - count} more`];
}

function describeExpectation({
  rule,
  subject,
  test,
  ruleHelp,
}: ExpectationData): readonly [problem: string, help: string] {
  return (
    knownExpectation(test) ?? [
      `does not meet the constraint ${quote(rule)}`,
      ruleHelp ?? `change ${describeSubject(subject)} to meet the constraint`,
    ]
  );
}

function aboutSubject(
  { subject, ruleMessage }: CountData | ExpectationData,
  [problem, help]: readonly [string, string],
) {
  return { message: ruleMessage ?? `${describeSubject(subject)} ${problem}`, help };
}

export const CONSTRAINT_WORDINGS: Wordings<ConstraintData> = {
  'repeated-key': {
    explain: explainRepeatedKey,
    causeKey: ({ object, name, keys }) => [object, name ?? keys],
    causeSummary: ({ object, name, keys }) =>
      `${withArticle(object)} has the same ${name ?? (listed(keys, 'and') || 'key')} as another`,
  },
  'wrong-count': {
    explain: (data) => aboutSubject(data, describeCount(data)),
    causeKey: ({ subject, target, count, least }) => [subject.name, describeTargets(target), count < least],
    causeSummary: ({ subject, target, count, least }) =>
      `${withArticle(subject.name)} has ${count === 0 ? 'no' : count < least ? 'too few of' : 'too many of'} ${describeTargets(target)}`,
  },
  expectation: {
    explain: (data) => aboutSubject(data, describeExpectation(data)),
    // Releases give one condition different ids.
    causeKey: ({ rule, test }) => [knownExpectationIndex(test) ?? rule],
    causeSummary: (data) => `${withArticle(data.subject.name)} ${describeExpectation(data)[0]}`,
  },
  'not-in-index': {
    explain: ({ index, value, ruleMessage, ruleHelp }) => ({
      message: ruleMessage ?? `${quote(value)} is not in the index ${quote(index)}`,
      help: ruleHelp ?? 'correct the reference, or add what it names',
    }),
    causeKey: ({ rule }) => [rule],
    causeSummary: ({ index }) => `a reference is not in the index ${quote(index)}`,
  },
};
