import { compile, compileFilter, compileStep } from '../../metapath/compile.ts';
import { asNode, type Sequence } from '../../metapath/items.ts';
import { parseMetapath } from '../../metapath/parse.ts';
import { compileWholePattern } from '../../metapath/pattern.ts';
import type { Scope } from '../../metapath/scope.ts';
import { type Expression, MetapathError } from '../../metapath/syntax.ts';
import { datatypeTests } from '../../model/datatypes.ts';
import type { AllowedValuesRule, CardinalityRule, ExpectRule, KeyRule, MatchesRule } from '../../model/rule.ts';
import type { Node } from '../../tree/node.ts';
import { Mark } from '../inspection.ts';
import { compileExtraction, compileKey, compileKeyHolders } from './keys.ts';
import type { Outcomes, RuleUse } from './outcomes.ts';

/** Runs a rule on the nodes that declare it. */
export type RunRule = (nodes: Sequence, scope: Scope, outcomes: Outcomes) => void;

export function compileRule(use: RuleUse): RunRule {
  const run = compileKind(use);
  return use.rule.scope === undefined ? run : after(parseMetapath(use.rule.scope), run);
}

/** Runs on what a path selects. */
export function after(path: Expression, run: RunRule): RunRule {
  const step = compileStep(path);
  return (nodes, scope, outcomes) => run(step(nodes, scope), scope, outcomes);
}

function compileKind(use: RuleUse): RunRule {
  const { rule } = use;
  switch (rule.kind) {
    case 'allowed-values':
      return allowedValues(use, rule);
    case 'matches':
      return matches(use, rule);
    case 'expect':
      return expect(use, rule);
    case 'has-cardinality':
      return cardinality(use, rule);
    case 'index-has-key':
      return hasKey(use, rule);
    default:
      return unique(use, rule);
  }
}

function onTargets(use: RuleUse, check: RunRule): RunRule {
  return after(parseMetapath(use.rule.target), (targets, scope, outcomes) => {
    check(targets, scope, outcomes);
    outcomes.observe?.(use, targets.length);
  });
}

/** Undefined for a value of no use, which the structure check reports. */
function textOfTarget(node: Node): string | undefined {
  if (node.member.kind === 'assembly') throw new MetapathError(`\`${node.name}\` is an object, and has no value`);
  return node.text;
}

/** A value may be in any of the lists that reach it, so a miss is only noted, and judged when all have run. */
function allowedValues(use: RuleUse, rule: AllowedValuesRule): RunRule {
  const values = new Set(rule.values);
  return onTargets(use, (targets, scope, outcomes) => {
    const missed: Node[] = [];
    for (let at = 0; at < targets.length; at++) {
      const node = asNode(targets[at]);
      const text = node.marks & Mark.allowed ? undefined : textOfTarget(node);
      if (text === undefined) continue;
      if (values.has(text)) node.marks |= Mark.allowed;
      else missed.push(node);
    }
    if (missed.length > 0) outcomes.missList(use, missed, scope);
  });
}

function matches(use: RuleUse, { regex, datatype }: MatchesRule): RunRule {
  const pattern = regex === undefined ? undefined : compileWholePattern(regex);
  return onTargets(use, (targets, scope, outcomes) => {
    targets.forEach((item) => {
      const node = asNode(item);
      const text = textOfTarget(node);
      if (text === undefined) return;
      const isOfType = datatype === undefined || datatypeTests(node.tree.release)[datatype](text);
      if (!isOfType || pattern?.test(text) === false) outcomes.broken.push(outcomes.failure(use, node, scope));
    });
  });
}

function expect(use: RuleUse, rule: ExpectRule): RunRule {
  const failing = compileFilter({ type: 'call', name: 'not', args: [parseMetapath(rule.test)] });
  return onTargets(use, (targets, scope, outcomes) => {
    for (const item of failing(targets, scope)) outcomes.broken.push(outcomes.failure(use, asNode(item), scope));
  });
}

function cardinality(use: RuleUse, { target, min = 0, max = Infinity }: CardinalityRule): RunRule {
  const targets = compile(parseMetapath(target));
  return (nodes, scope, outcomes) => {
    for (const node of nodes) {
      const count = targets(node, scope).length;
      if (count < min || count > max) outcomes.broken.push({ ...outcomes.failure(use, asNode(node), scope), count });
    }
    outcomes.observe?.(use, nodes.length);
  };
}

function unique(use: RuleUse, rule: KeyRule): RunRule {
  const [targetsOf, keyOf, holdersOf] = [
    compile(parseMetapath(rule.target)),
    compileKey(rule.keys),
    compileKeyHolders(rule),
  ];
  const holderOf = (node: Node, scope: Scope) => holdersOf(node, scope)[0] ?? node;
  return (nodes, scope, outcomes) => {
    for (const context of nodes) {
      const targets = targetsOf(context, scope);
      outcomes.observe?.(use, targets.length);
      if (targets.length < (rule.index === undefined ? 2 : 1)) continue;
      const seen = new Map<string, Node>();
      for (let at = 0; at < targets.length; at++) {
        const target = asNode(targets[at]);
        const key = keyOf(target, scope);
        if (key === undefined) continue;
        const first = seen.get(key);
        if (first === undefined) seen.set(key, target);
        else
          outcomes.repeated.push({
            use,
            scope,
            target,
            context: asNode(context),
            node: holderOf(target, scope),
            first: holderOf(first, scope),
          });
      }
      if (rule.index !== undefined) outcomes.addIndex(rule.index, seen);
    }
  };
}

/** Every index is built before any lookup. */
function hasKey(use: RuleUse, rule: KeyRule): RunRule {
  const [keyOf, holdersOf] = [compileKey(rule.keys), compileKeyHolders(rule)];
  const extract = compileExtraction(rule.keys[0] ?? { target: '.' });
  const covers = use.citation.source === 'nist' ? Mark.covered : 0;
  return onTargets(use, (targets, scope, outcomes) => {
    const index = outcomes.indexes.get(rule.index);
    targets.forEach((item) => {
      const target = asNode(item);
      holdersOf(target, scope).forEach((node) => {
        const text = node === target ? undefined : textOfTarget(node);
        const key = node === target ? keyOf(target, scope) : text === undefined ? undefined : extract(text);
        if (key === undefined) return;
        node.marks |= covers;
        const found = index?.get(key);
        if (found) found.marks |= Mark.referredTo;
        else outcomes.misses.push({ use, node, target, context: outcomes.context, scope, key });
      });
    });
  });
}
