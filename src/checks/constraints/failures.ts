import type { ValueData } from '../../findings/kinds/value.ts';
import type { PendingFinding } from '../../findings/pending.ts';
import { subjectOf } from '../../findings/subject.ts';
import { datatypeTests } from '../../model/datatypes.ts';
import type { MatchesRule, Rule } from '../../model/rule.ts';
import { INDEX_KINDS } from '../../symbols/kinds.ts';
import type { Inspection } from '../inspection.ts';
import type { Resolver } from '../references/resolver.ts';
import { type Failure, indexOf, type Repetition } from './outcomes.ts';
import { stepsOf } from './rule-steps.ts';

/** A failure in another document, such as a control that has no response, is shown where the rule was declared. */
export function siteOf(
  { node, context }: Failure,
  isAboutValue: boolean,
): Pick<PendingFinding, 'pointer' | 'isAboutValue' | 'control'> {
  if (node.tree !== context.tree) return { pointer: context.pointer, control: node.closest('control')?.flagText('id') };
  return isAboutValue ? { pointer: node.valuePointer, isAboutValue } : { pointer: node.pointer };
}

function report(inspection: Inspection, { use }: Failure, pending: Omit<PendingFinding, 'severity' | 'rules'>): void {
  inspection.report({ ...pending, severity: use.rule.level, rules: [use.citation] });
}

/** The rule's id, and what a constraint file itself says of the failure. */
function ruleFacts({ use, target, scope }: Failure) {
  const own = use.explain?.(target, scope);
  return { rule: use.rule.id, ruleMessage: own?.message, ruleHelp: own?.help };
}

export function reportRepeated(inspection: Inspection, failure: Repetition): void {
  const { node, target, first, context, use, key } = failure;
  const earlier = first.member.kind === 'flag' ? first.parent : first;
  const keys = ('keys' in use.rule ? use.rule.keys : [])
    .filter((field) => /^(?:@?[\w-]+|\.)$/.test(field.target))
    .map((field) => (field.target === '.' ? 'value' : field.target.replace('@', '')));
  const isCut = 'keys' in use.rule && use.rule.keys[0]?.pattern !== undefined;
  const message = earlier?.name === target.name ? 'first used here' : `first used by this ${earlier?.name}`;
  report(inspection, failure, {
    code: 'CONSTRAINT_NOT_UNIQUE',
    ...siteOf(failure, node !== target),
    isAboutValue: node.tree === context.tree,
    data: {
      kind: 'repeated-key',
      ...ruleFacts(failure),
      object: target.name,
      keys,
      ...(node !== target && { name: node.name, value: node.text, partOfValue: isCut ? key : undefined }),
      within: context.parent?.parent ? subjectOf(context) : { name: context.name, repeats: true },
    },
    related: first.tree === context.tree ? [{ pointer: first.pointer, message }] : [],
  });
}

export function reportMiss(
  inspection: Inspection,
  resolver: Resolver,
  failure: Failure & { readonly key: string },
): void {
  const { use, node, target, key } = failure;
  const index = indexOf(use.rule) ?? '';
  const kind = use.citation.source === 'nist' ? INDEX_KINDS.get(index) : undefined;
  if (kind)
    return resolver.resolve(key, { kind, severity: use.rule.level, rule: use.citation }, () => node.valuePointer);
  report(inspection, failure, {
    code: 'REFERENCE_UNRESOLVED',
    ...siteOf(failure, node !== target),
    data: { kind: 'not-in-index', ...ruleFacts(failure), index, value: key },
  });
}

export function reportBroken(inspection: Inspection, failure: Failure & { readonly count?: number }): void {
  const { use, node, count = 0 } = failure;
  const { rule } = use;
  if (rule.kind === 'matches') {
    const data = mismatchData(failure, rule);
    return report(inspection, failure, { code: 'CONSTRAINT_VALUE_MISMATCH', ...siteOf(failure, true), data });
  }
  const isNists = use.citation.source === 'nist';
  if (isNists && isFollowOn(inspection, failure, rule, count)) return;
  const facts = { ...ruleFacts(failure), subject: subjectOf(node) };
  if (rule.kind === 'has-cardinality') {
    return report(inspection, failure, {
      code: 'CONSTRAINT_CARDINALITY',
      ...siteOf(failure, false),
      data: { kind: 'wrong-count', ...facts, target: rule.target, count, least: rule.min ?? 0, most: rule.max },
    });
  }
  report(inspection, failure, {
    code: 'CONSTRAINT_EXPECTATION_FAILED',
    ...siteOf(failure, false),
    data: { kind: 'expectation', ...facts, test: isNists && rule.kind === 'expect' ? rule.test : undefined },
  });
}

function isFollowOn({ followOns }: Inspection, { node }: Failure, rule: Rule, count: number): boolean {
  const isExcess = rule.kind === 'has-cardinality' && count > (rule.max ?? Infinity);
  return !isExcess && !followOns.isEmpty && followOns.liesOnPath(node, stepsOf(rule, node));
}

/** The facts that every finding about one value has. */
export function valueFacts({ node, context }: Failure) {
  return {
    name: node.name,
    value: node.text ?? '',
    object: node.parent?.name,
    objectName: node.name === 'name' ? undefined : node.parent?.flagText('name'),
    isElsewhere: node.tree !== context.tree || undefined,
  };
}

function mismatchData(failure: Failure, { regex = '', datatype }: MatchesRule): ValueData {
  const { node } = failure;
  const facts = {
    ...valueFacts(failure),
    objectName: node.parent?.flagText('name'),
    ruleMessage: ruleFacts(failure).ruleMessage,
  };
  if (datatype === undefined || datatypeTests(node.tree.release)[datatype](facts.value)) {
    return { kind: 'pattern', ...facts, pattern: regex, algorithm: node.flagText('algorithm') };
  }
  const relation = facts.object === 'link' && datatype === 'uri' ? node.parent?.flagText('rel') : undefined;
  return { kind: 'datatype', ...facts, datatype, relation };
}
