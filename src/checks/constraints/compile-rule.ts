import { percentDecoded } from '../../imports/paths.ts';
import { compile, compileInto, compileTest, type Sink } from '../../metapath/compile.ts';
import { asNode, atomize, textOf } from '../../metapath/items.ts';
import { parseMetapath } from '../../metapath/parse.ts';
import { compileWholePattern } from '../../metapath/pattern.ts';
import type { Scope } from '../../metapath/scope.ts';
import { MetapathError } from '../../metapath/syntax.ts';
import { comparableId, datatypeTests } from '../../model/datatypes.ts';
import type {
  AllowedValuesRule,
  CardinalityRule,
  ExpectRule,
  KeyField,
  KeyRule,
  MatchesRule,
} from '../../model/rule.ts';
import { Node } from '../../tree/node.ts';
import { Mark } from '../inspection.ts';
import type { Outcomes, RuleUse } from './outcomes.ts';

/** Runs a rule on a node that declares it. */
export type RunRule = Sink<Outcomes>;

export function compileRule(use: RuleUse): RunRule {
  const run = compileKind(use);
  return use.rule.scope === undefined ? run : compileInto(parseMetapath(use.rule.scope), run);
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

function onTargets({ rule }: RuleUse, check: RunRule): RunRule {
  return compileInto(parseMetapath(rule.target), check);
}

/** The text of a target whose value has the right JSON type. Any other is reported by the structure check. */
function soundText(node: Node): string | undefined {
  if (node.member.kind === 'assembly') throw new MetapathError(`\`${node.name}\` is an object, and has no value`);
  return node.text;
}

/** A value may be in any of the lists that reach it, so a miss is only noted, and judged when all have run. */
function allowedValues(use: RuleUse, rule: AllowedValuesRule): RunRule {
  const values = new Set(rule.values);
  return onTargets(use, (item, scope, outcomes) => {
    const node = asNode(item);
    outcomes.observe?.(use, node);
    if (node.marks & Mark.allowed) return;
    const text = soundText(node);
    if (text === undefined) return;
    if (values.has(text)) node.marks |= Mark.allowed;
    else outcomes.unlisted.push(outcomes.failure(use, node, scope));
  });
}

function matches(use: RuleUse, { regex, datatype }: MatchesRule): RunRule {
  const pattern = regex === undefined ? undefined : compileWholePattern(regex);
  return onTargets(use, (item, scope, outcomes) => {
    const node = asNode(item);
    outcomes.observe?.(use, node);
    const text = soundText(node);
    if (text === undefined) return;
    const isOfType = datatype === undefined || datatypeTests(node.tree.release)[datatype](text);
    if (!isOfType || pattern?.test(text) === false) outcomes.broken.push(outcomes.failure(use, node, scope));
  });
}

function expect(use: RuleUse, rule: ExpectRule): RunRule {
  const test = compileTest(parseMetapath(rule.test));
  return onTargets(use, (item, scope, outcomes) => {
    const node = asNode(item);
    if (!test(node, scope)) outcomes.broken.push(outcomes.failure(use, node, scope));
    outcomes.observe?.(use, node);
  });
}

function cardinality(use: RuleUse, { target, min = 0, max = Infinity }: CardinalityRule): RunRule {
  const targets = compile(parseMetapath(target));
  return (item, scope, outcomes) => {
    const node = asNode(item);
    const count = targets(node, scope).length;
    outcomes.observe?.(use, node);
    if (count < min || count > max) outcomes.broken.push({ ...outcomes.failure(use, node, scope), count });
  };
}

/** The part of a value that is its key. */
function compileExtraction({ pattern }: KeyField): (text: string) => string {
  if (pattern === undefined) return comparableId;
  const whole = compileWholePattern(pattern);
  return (text) => {
    const match = whole.exec(text);
    if (!match) throw new MetapathError(`a key does not match the pattern \`${pattern}\``);
    return comparableId(text.startsWith('#') ? percentDecoded(match[1] ?? text) : (match[1] ?? text));
  };
}

type KeyOf = (node: Node, scope: Scope) => string | undefined;

/** Undefined where every part of the key is absent. */
function compileKey(fields: readonly KeyField[]): KeyOf {
  const parts = fields.map((field): KeyOf => {
    const [expression, extract] = [parseMetapath(field.target), compileExtraction(field)];
    const evaluate = compile(expression);
    return (node, scope) => {
      const text =
        expression.type === 'flag'
          ? node.flagText(expression.name)
          : atomize(evaluate(node, scope)).map(textOf).join(' ') || undefined;
      return text === undefined ? undefined : extract(text);
    };
  });
  if (parts.length === 1 && parts[0]) return parts[0];
  return (node, scope) => {
    const texts = parts.map((part) => part(node, scope));
    return texts.some((text) => text !== undefined) ? JSON.stringify(texts) : undefined;
  };
}

/** The flag or field that holds a key of one part; else the keyed object. */
function compileKeyHolders({ keys }: KeyRule): (node: Node, scope: Scope) => readonly Node[] {
  const evaluate = keys.length === 1 && keys[0] ? compile(parseMetapath(keys[0].target)) : undefined;
  return (node, scope) => {
    const items = evaluate?.(node, scope);
    return items?.every((item) => item instanceof Node) ? items : [node];
  };
}

function unique(use: RuleUse, rule: KeyRule): RunRule {
  const [targets, keyOf, holdersOf] = [
    compile(parseMetapath(rule.target)),
    compileKey(rule.keys),
    compileKeyHolders(rule),
  ];
  return (focus, scope, outcomes) => {
    const items = targets(focus, scope);
    if (items.length < (rule.index === undefined && !outcomes.observe ? 2 : 1)) return;
    const seen = new Map<string, Node>();
    for (const item of items) {
      const node = asNode(item);
      const key = keyOf(node, scope);
      if (key === undefined) continue;
      outcomes.observe?.(use, node);
      const first = seen.get(key);
      if (!first) seen.set(key, node);
      else
        outcomes.repeated.push({
          ...outcomes.failure(use, holdersOf(node, scope)[0] ?? node, scope),
          target: node,
          first: holdersOf(first, scope)[0] ?? first,
        });
    }
    if (rule.index !== undefined) outcomes.addIndex(rule.index, seen);
  };
}

/** An index may be built after the lookups in it, so they wait. */
function hasKey(use: RuleUse, rule: KeyRule): RunRule {
  const [keyOf, holdersOf] = [compileKey(rule.keys), compileKeyHolders(rule)];
  const extract = compileExtraction(rule.keys[0] ?? { target: '.' });
  return onTargets(use, (item, scope, outcomes) => {
    const target = asNode(item);
    for (const node of holdersOf(target, scope)) {
      const text = node === target ? undefined : soundText(node);
      const key = node === target ? keyOf(target, scope) : text === undefined ? undefined : extract(text);
      if (key === undefined) continue;
      outcomes.observe?.(use, node);
      outcomes.lookUp(use, node, target, scope, key);
    }
  });
}
