import { datatypeTests } from '../../model/datatypes.ts';
import type { MatchesRule, Rule } from '../../model/rule.ts';
import { listed, quote, withArticle } from '../../text/quote.ts';
import type { Node } from '../../tree/node.ts';
import { adviseOn } from '../../findings/datatype-advice.ts';
import { type PendingFinding, type Explanation, replacement } from '../../findings/pending.ts';
import type { Inspection } from '../inspection.ts';
import { INDEX_KINDS } from '../../symbols/kinds.ts';
import type { Resolver } from '../references/resolver.ts';
import { subject } from '../../findings/subject.ts';
import { type Failure, indexOf } from './outcomes.ts';
import { describeCount, describeExpectation, describePattern, stepsOf } from '../../findings/rule-wording.ts';

/** A failure in another document, such as a control that has no response, is shown where the rule was declared. */
export function siteOf(
  { node, context }: Failure,
  isAboutValue: boolean,
): Pick<PendingFinding, 'pointer' | 'isAboutValue'> {
  if (node.tree !== context.tree) return { pointer: context.pointer };
  return isAboutValue ? { pointer: node.valuePointer, isAboutValue } : { pointer: node.pointer };
}

/** A constraint file's own words come before ours. */
function report(inspection: Inspection, failure: Failure, pending: Omit<PendingFinding, 'severity' | 'rules'>): void {
  const { use, target, scope } = failure;
  const own = use.explain?.(target, scope);
  inspection.report({
    ...pending,
    severity: use.rule.level,
    rules: [use.citation],
    message: own?.message ?? pending.message,
  });
}

export function reportRepeated(inspection: Inspection, failure: Failure & { readonly first: Node }): void {
  const { node, target, first, context, use } = failure;
  const keys = 'keys' in use.rule ? use.rule.keys : [];
  const earlier = first.member.kind === 'flag' ? first.parent : first;
  const within = context.parent?.parent ? subject(context) : `this ${context.name}`;
  const parts = keys
    .filter((key) => /^(?:@?[\w-]+|\.)$/.test(key.target))
    .map((key) => (key.target === '.' ? 'value' : key.target.replace('@', '')));
  const isIdentifier = node.name === 'id' || node.name === 'uuid';
  report(inspection, failure, {
    code: 'CONSTRAINT_NOT_UNIQUE',
    ...siteOf(failure, node !== target),
    isAboutValue: node.tree === context.tree,
    message:
      node === target
        ? `this ${node.name} repeats an earlier one in ${within}: same ${listed(parts, 'and') || 'key'}`
        : `${target.name} ${node.name} ${quote(node.text ?? '')} is used twice in ${within}`,
    help: isIdentifier
      ? `give one ${target.name} a new ${node.name}, or remove the copy`
      : 'merge the two, or remove the copy',
    related:
      first.tree === context.tree
        ? [
            {
              pointer: first.pointer,
              message: earlier?.name === target.name ? 'first used here' : `first used by this ${earlier?.name}`,
            },
          ]
        : [],
  });
}

export function reportMiss(
  inspection: Inspection,
  resolver: Resolver,
  failure: Failure & { readonly key: string },
): void {
  const { use, node, target, scope, key } = failure;
  const kind = use.citation.source === 'nist' ? INDEX_KINDS.get(indexOf(use.rule) ?? '') : undefined;
  if (kind)
    return void resolver.resolve(key, { kind, severity: use.rule.level, rule: use.citation }, () => node.valuePointer);
  report(inspection, failure, {
    code: 'REFERENCE_UNRESOLVED',
    ...siteOf(failure, node !== target),
    message: `${quote(key)} is not in the index ${quote(indexOf(use.rule) ?? '')}`,
    help: use.explain?.(target, scope).help ?? 'correct the reference, or add what it names',
  });
}

export function reportBroken(inspection: Inspection, failure: Failure & { readonly count?: number }): void {
  const { use, node, scope, count = 0 } = failure;
  const { rule } = use;
  if (rule.kind === 'matches') {
    return report(inspection, failure, {
      code: 'CONSTRAINT_VALUE_MISMATCH',
      ...siteOf(failure, true),
      ...describeMismatch(node, rule),
    });
  }
  if (use.citation.source === 'nist' && isFollowOn(inspection, node, rule, count)) return;
  if (rule.kind === 'has-cardinality') {
    return report(inspection, failure, {
      code: 'CONSTRAINT_CARDINALITY',
      ...siteOf(failure, false),
      ...describeCount(node, rule, count),
    });
  }
  const about = use.explain?.(node, scope).help;
  const known = rule.kind === 'expect' && !use.explain ? describeExpectation(node, rule) : undefined;
  report(inspection, failure, {
    code: 'CONSTRAINT_EXPECTATION_FAILED',
    ...siteOf(failure, false),
    ...(known ?? {
      message: `${subject(node)} does not meet the constraint ${quote(rule.id)}`,
      help: about ?? `change ${subject(node)} to meet the constraint`,
    }),
  });
}

function isFollowOn({ followOns }: Inspection, node: Node, rule: Rule, count: number): boolean {
  const isExcess = rule.kind === 'has-cardinality' && count > (rule.max ?? Infinity);
  return !isExcess && !followOns.isEmpty && followOns.liesOnPath(node, stepsOf(rule, node));
}

function describeMismatch(node: Node, { regex = '', datatype }: MatchesRule): Explanation {
  const text = node.text ?? '';
  const { release } = node.tree;
  const owner = node.parent;
  const name = owner?.name === 'prop' ? `the ${quote(owner.flagText('name') ?? '')} prop's ${node.name}` : node.name;
  if (datatype === undefined || datatypeTests(release)[datatype](text))
    return describePattern(node, `${name} ${quote(text)}`, regex);
  const { problem, help, corrected } = adviseOn(text, datatype, release);
  const relation = owner?.name === 'link' && datatype === 'uri' ? owner.flagText('rel') : undefined;
  return {
    message: `${name} ${quote(text)} ${problem}${relation ? `, which ${withArticle(quote(relation))} link needs` : ''}`,
    help: relation && !corrected ? `${help}, or point at a back-matter resource with \`#uuid\`` : help,
    fix: corrected === undefined ? undefined : replacement(node.valuePointer, corrected, help),
  };
}
