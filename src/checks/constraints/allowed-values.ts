import { OSCAL_NAMESPACE } from '../../model/definition.ts';
import type { AllowedValuesRule } from '../../model/rule.ts';
import { listIn } from '../../text/collections.ts';
import { compareText } from '../../text/quote.ts';
import { nearest } from '../../text/suggest.ts';
import { compareNodes, type Node } from '../../tree/node.ts';
import { SEVERITIES } from '../../findings/finding.ts';
import type { Inspection } from '../inspection.ts';
import { siteOf, valueFacts } from './failures.ts';
import type { Failure } from './outcomes.ts';

const listOf = ({ use }: Failure) => use.rule as AllowedValuesRule;

/** One finding for each value that a closed list reaches and that no list has. */
export function reportUnlisted(inspection: Inspection, failures: readonly Failure[]): void {
  const byNode = new Map<Node, Failure[]>();
  for (const failure of failures) listIn(byNode, failure.node).push(failure);
  const offers = new Map<string, Offer>();
  for (const [node, all] of [...byNode].sort(([a], [b]) => compareNodes(a, b))) {
    const closed = all.filter((failure) => !listOf(failure).open);
    const [first] = closed;
    const text = node.text ?? '';
    if (!first || followsFromMistake(inspection, node, text)) continue;

    const key = `${all.map(({ use }) => use.rule.id).join()} ${node.parent?.parent?.definition.key} ${text}`;
    const offer = offers.get(key) ?? offerFor(text, all.map(listOf));
    offers.set(key, offer);
    const isTolerated = all.some((failure) => listOf(failure).tolerated?.includes(text));
    const own = closed.map(({ use, scope }) => use.explain?.(node, scope).message).find(Boolean);
    const pending = inspection.report({
      code: 'CONSTRAINT_VALUE_NOT_ALLOWED',
      severity: isTolerated
        ? 'WARNING'
        : (SEVERITIES.find((level) => closed.some((failure) => listOf(failure).level === level)) ?? 'ERROR'),
      ...siteOf(first, true),
      data: {
        kind: 'value-not-allowed',
        ...valueFacts(first),
        ...offer,
        nameIn: isOscalName(node) ? (node.parent?.parent?.name ?? '') : undefined,
        isAllowedLater: isTolerated || undefined,
        ruleMessage: own,
      },
      rules: [...new Set(closed.map(({ use }) => use.citation))],
    });
    if (offer.meant && node.parent) inspection.followOns.add(node.parent, node.member, pending, false);
  }
}

interface Offer {
  readonly allowed: readonly string[];
  readonly meant: string | undefined;
}

function offerFor(text: string, lists: readonly AllowedValuesRule[]): Offer {
  const current = lists.flatMap(({ values, deprecated }) =>
    values.filter((value) => value.trim() && !deprecated?.includes(value)),
  );
  const values = [...new Set(current)];
  const meant = nearest(text, lists.length > 1 ? values.sort(compareText) : values);
  return { allowed: values, meant };
}

function isOscalName(node: Node): boolean {
  return node.name === 'name' && node.parent?.flagText('ns') === OSCAL_NAMESPACE;
}

/**
 * Which lists apply depends on the flags above a value. Where one of those flags is itself wrong, a value that some list
 * has is not reported.
 */
function followsFromMistake({ followOns }: Inspection, node: Node, text: string): boolean {
  if (node.parent && followOns.has(node.parent, '@ns')) return true;
  let hasWrongSelector = false;
  for (let above = node.parent; above; above = above.parent) {
    const owner = above;
    const selectors = ['@name', '@type', '@system'].filter((flag) => owner !== node.parent || flag !== `@${node.name}`);
    hasWrongSelector ||= selectors.some((flag) => followOns.has(owner, flag));
    if (
      hasWrongSelector &&
      owner.definition.rules.some((rule) => rule.kind === 'allowed-values' && rule.values.includes(text))
    )
      return true;
  }
  return false;
}
