// Nearly every predicate in NIST's rules compares flags with constants, or asks for a child that does. Those are
// decided for thousands of nodes in one loop each, without evaluating an expression for every node.
import type { Definition, Member } from '../model/definition.ts';
import type { Node } from '../tree/node.ts';
import { asNode, type Item, type Sequence } from './items.ts';
import { childStep, type PlainStep, shared } from './shared-steps.ts';
import { type Expression, type ExpressionOf, literalStrings } from './syntax.ts';

/** Keeps the items for which a predicate is true, in their order. Undefined for a predicate that is more than the above. */
export function plainFilter(predicate: Expression): PlainStep | undefined {
  switch (predicate.type) {
    case 'and': {
      // Nearly everything is in OSCAL's namespace, so that test narrows least, and goes last.
      const { left, right } = predicate;
      const isNamespace = left.type === 'call' && left.name === 'has-oscal-namespace';
      return both(plainFilter(isNamespace ? right : left), plainFilter(isNamespace ? left : right));
    }
    case 'or':
      return unless(both(unless(plainFilter(predicate.left)), unless(plainFilter(predicate.right))));
    case 'child':
    case 'filter':
      return havingChild(predicate, (children) => children);
    case 'compare':
      return comparison(predicate);
    case 'call':
      return call(predicate);
    default:
      return undefined;
  }
}

function comparison({ comparator, general, left, right }: ExpressionOf<'compare'>): PlainStep | undefined {
  const values = comparator === '=' ? literalStrings(right) : undefined;
  // Numbers and dates compare by value, not by spelling.
  if (!values?.every((value) => !/^[\s\d+.-]/.test(value)) || (!general && values.length !== 1)) return undefined;
  if (left.type !== 'path') return byFlag(left, values);
  return general ? havingChild(left.left, byFlag(left.right, values)) : undefined;
}

function call({ name, args }: ExpressionOf<'call'>): PlainStep | undefined {
  const [first, last] = [args[0], args.at(-1)];
  if (!first || !last) return undefined;
  const values = literalStrings(last);
  switch (`${name}#${args.length}`) {
    case 'has-oscal-namespace#1':
      return values && byFlag({ type: 'flag', name: 'ns' }, values);
    case 'starts-with#2':
      return values?.length === 1 && values[0] ? byFlag(first, undefined, values[0]) : undefined;
    case 'exists#1':
      return byFlag(first, undefined) ?? havingChild(first, (children) => children);
    case 'not#1':
      return unless(plainFilter(first));
    default:
      return undefined;
  }
}

function both(first: PlainStep | undefined, second: PlainStep | undefined): PlainStep | undefined {
  return first && second && ((items) => second(first(items)));
}

function unless(filter: PlainStep | undefined): PlainStep | undefined {
  return filter && ((items) => without(items, filter(items)));
}

/** `unwanted` is part of `items`, in the same order. */
function without(items: Sequence, unwanted: Sequence): Sequence {
  if (unwanted.length === 0) return items;
  if (unwanted.length === items.length) return [];
  let next = 0;
  return items.filter((item) => {
    const isUnwanted = item === unwanted[next];
    if (isUnwanted) next++;
    return !isUnwanted;
  });
}

/** Keeps the nodes that have a child that `step` names and that passes `filter`. */
function havingChild(step: Expression, filter: PlainStep | undefined): PlainStep | undefined {
  if (step.type === 'filter') return havingChild(step.base, both(plainFilter(step.predicate), filter));
  const matching = step.type === 'child' ? both(childStep(step.name), filter) : undefined;
  if (!matching) return undefined;
  return (items) => {
    const parents = new Set<Item | undefined>(matching(items).map((child) => (child as Node).parent));
    return items.filter((item) => parents.has(item));
  };
}

/** Keeps the nodes whose flag is one of `values` or, without those, starts with `prefix`. */
function byFlag(flag: Expression, values: readonly string[] | undefined, prefix = ''): PlainStep | undefined {
  if (flag.type !== 'flag' || flag.name === '*') return undefined;
  return shared(JSON.stringify([flag.name, values, prefix]), (items) => passing(items, flag.name, values, prefix));
}

function passing(items: Sequence, name: string, values: readonly string[] | undefined, prefix: string): Sequence {
  let definition: Definition | undefined;
  let member: Member | undefined;
  // Neighbours mostly share a value, above all the default namespace.
  let previous: string | undefined;
  let passes = false;
  let passed: Item[] | undefined;
  for (let at = 0; at < items.length; at++) {
    const node = items[at] as Node;
    if (node.definition !== definition || at === 0) {
      ({ definition } = asNode(node));
      member = definition.flags.get(name);
    }
    const text = member === undefined ? undefined : node.textOf(member);
    if (text !== previous) {
      previous = text;
      passes = text !== undefined && (values === undefined ? text.startsWith(prefix) : values.includes(text));
    }
    if (!passes) passed ??= items.slice(0, at);
    else if (passed !== undefined) passed.push(node);
  }
  return passed ?? items;
}
