import { flagsOf } from '../../metapath/axes.ts';
import type { Compiler, Step } from '../../metapath/compile.ts';
import { asNode, type Sequence, textOfNode } from '../../metapath/items.ts';
import { parseMetapath } from '../../metapath/parse.ts';
import type { Scope } from '../../metapath/scope.ts';
import { splitOffFlag } from '../../metapath/shape.ts';
import { datatypeTests } from '../../model/datatypes.ts';
import type { AllowedValuesRule, CardinalityRule, ExpectRule, KeyRule, MatchesRule } from '../../model/rule.ts';
import type { Node } from '../../tree/node.ts';
import { Mark } from '../marks.ts';
import { compileExtraction, compileIndexing, compileKeys, compileKeyHolders, keyFlagOf } from './keys.ts';
import type { Outcomes, RuleUse, RunRule } from './outcomes.ts';

export function compileRule(use: RuleUse, compiler: Compiler): RunRule {
  const run = compileKind(use, compiler);
  return use.rule.scope === undefined ? run : after(compiler.step(parseMetapath(use.rule.scope)), run);
}

/** Runs on what a path selects. */
export function after(step: Step, run: RunRule): RunRule {
  return (nodes, scope, outcomes) => run(step(nodes, scope), scope, outcomes);
}

function compileKind(use: RuleUse, compiler: Compiler): RunRule {
  const { rule } = use;
  switch (rule.kind) {
    case 'allowed-values':
      return allowedValues(use, rule, compiler);
    case 'matches':
      return matches(use, rule, compiler);
    case 'expect':
      return expect(use, rule, compiler);
    case 'has-cardinality':
      return cardinality(use, rule, compiler);
    case 'index-has-key':
      return hasKey(use, rule, compiler);
    default:
      return unique(use, rule, compiler);
  }
}

function onTargets(use: RuleUse, compiler: Compiler, check: RunRule): RunRule {
  return after(compiler.step(parseMetapath(use.rule.target)), (targets, scope, outcomes) => {
    check(targets, scope, outcomes);
    outcomes.observe?.(use, targets.length);
  });
}

type CheckValues = (items: Sequence, flag: string | undefined, scope: Scope, outcomes: Outcomes) => void;

/** Where the targets are flags, `check` is given their owners and the flag's name, so that no flag needs a node. */
function onValues(use: RuleUse, compiler: Compiler, check: CheckValues): RunRule {
  const { owners, flag } = splitOffFlag(parseMetapath(use.rule.target));
  return after(compiler.step(owners), (items, scope, outcomes) => {
    check(items, flag, scope, outcomes);
    outcomes.observe?.(use, (flag === undefined ? items : flagsOf(items, flag)).length);
  });
}

/** A value may be in any of the lists that reach it, so a miss is only noted, and judged when all have run. */
function allowedValues(use: RuleUse, rule: AllowedValuesRule, compiler: Compiler): RunRule {
  const values = new Set(rule.values);
  return onValues(use, compiler, (targets, flag, scope, outcomes) => {
    const missed =
      flag === undefined ? outcomes.listed.check(targets, values) : outcomes.listed.checkFlag(targets, flag, values);
    if (missed.length > 0) outcomes.missList(use, missed, flag, scope);
  });
}

function matches(use: RuleUse, { regex, datatype }: MatchesRule, compiler: Compiler): RunRule {
  const pattern = regex === undefined ? undefined : compiler.wholeMatch(regex);
  return onValues(use, compiler, (items, flag, scope, outcomes) => {
    items.forEach((item) => {
      const node = asNode(item);
      const text = flag === undefined ? textOfNode(node) : node.flagText(flag);
      if (text === undefined) return;
      const isOfType = datatype === undefined || datatypeTests(node.tree.release)[datatype](text);
      if (isOfType && (!pattern || pattern(text))) return;
      outcomes.broken.push(outcomes.failure(use, (flag && node.flag(flag)) || node, scope));
    });
  });
}

function expect(use: RuleUse, rule: ExpectRule, compiler: Compiler): RunRule {
  const failing = compiler.filter({ type: 'call', name: 'not', args: [parseMetapath(rule.test)] });
  return onTargets(use, compiler, (targets, scope, outcomes) => {
    // A rule from a file may be unsettled for one target and fail for the next. NIST's never are, so they run in bulk.
    for (const batch of use.citation.source === 'nist' ? [targets] : targets.map((target) => [target])) {
      try {
        for (const item of failing(batch, scope)) outcomes.broken.push(outcomes.failure(use, asNode(item), scope));
      } catch (error) {
        outcomes.noteUnevaluated(use, error);
      }
    }
  });
}

function cardinality(use: RuleUse, { target, min = 0, max = Infinity }: CardinalityRule, compiler: Compiler): RunRule {
  const targets = compiler.value(parseMetapath(target));
  return (nodes, scope, outcomes) => {
    for (const node of nodes) {
      const count = targets(node, scope).length;
      if (count < min || count > max) outcomes.broken.push({ ...outcomes.failure(use, asNode(node), scope), count });
    }
    outcomes.observe?.(use, nodes.length);
  };
}

function unique(use: RuleUse, rule: KeyRule, compiler: Compiler): RunRule {
  const targetsOf = compiler.value(parseMetapath(rule.target));
  const indexed = compileIndexing(rule, compiler);
  const holdersOf = compileKeyHolders(rule, compiler);
  const holderOf = (node: Node, scope: Scope) => holdersOf(node, scope)[0] ?? node;
  return (nodes, scope, outcomes) => {
    for (const context of nodes) {
      const targets = targetsOf(context, scope);
      outcomes.observe?.(use, targets.length);
      if (targets.length < (rule.index === undefined ? 2 : 1)) continue;
      const { firsts, repeats } = indexed(targets, scope);
      for (const { node: target, key, first } of repeats)
        outcomes.repeated.push({
          use,
          scope,
          key,
          target,
          context: asNode(context),
          node: holderOf(target, scope),
          first: holderOf(first, scope),
        });
      if (rule.index !== undefined) outcomes.addIndex(rule.index, firsts);
    }
  };
}

/** Every index is built before any lookup. A key of one part may have several values, and each is looked up. */
function hasKey(use: RuleUse, rule: KeyRule, compiler: Compiler): RunRule {
  const [keysOf, holdersOf] = [compileKeys(rule.keys, compiler), compileKeyHolders(rule, compiler)];
  const [field = { target: '.' }] = rule.keys;
  const extract = compileExtraction(field, compiler);
  const flag = keyFlagOf(rule);
  return onTargets(use, compiler, (targets, scope, outcomes) => {
    const index = outcomes.indexes.get(rule.index);
    const lookUp = (target: Node, node: Node, key: string | undefined): void => {
      if (key === undefined) return;
      if (use.citation.source === 'nist') outcomes.marks.set(node, Mark.covered, flag);
      const found = index?.get(key);
      if (found) outcomes.marks.set(found, Mark.referredTo);
      else
        outcomes.misses.push({
          use,
          node: (flag && node.flag(flag)) || node,
          target,
          context: outcomes.context,
          scope,
          key,
        });
    };
    if (flag !== undefined)
      return keysOf(targets, scope).forEach((key, at) => lookUp(targets[at] as Node, targets[at] as Node, key));
    targets.forEach((item) => {
      const target = asNode(item);
      for (const node of holdersOf(target, scope)) {
        const text = node === target ? undefined : textOfNode(node);
        lookUp(target, node, node === target ? keysOf([target], scope)[0] : text && extract(text));
      }
    });
  });
}
