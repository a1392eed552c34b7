// Nearly every predicate in NIST's rules compares flags with constants, which needs neither nodes nor arrays.
import type { Node } from '../tree/node.ts';
import { asNode, type Sequence } from './items.ts';
import { type Expression, literalStrings } from './syntax.ts';

/** A flag is one of `values` or, without those, starts with `prefix`; or, if not `isWanted`, the opposite. */
interface FlagTest {
  readonly name: string;
  readonly values: readonly string[] | undefined;
  readonly prefix: string;
  readonly isWanted: boolean;
}

function testOf(
  flag: Expression | undefined,
  values: readonly string[] | undefined,
  prefix = '',
): FlagTest[] | undefined {
  return flag?.type === 'flag' && flag.name !== '*' ? [{ name: flag.name, values, prefix, isWanted: true }] : undefined;
}

/** The tests that must all pass for a predicate to hold. Undefined where it is more than that. */
export function flagTests(predicate: Expression): FlagTest[] | undefined {
  if (predicate.type === 'and') {
    const [left, right] = [flagTests(predicate.left), flagTests(predicate.right)];
    return left && right && [...left, ...right];
  }
  if (predicate.type === 'compare') {
    const values = predicate.comparator === '=' ? literalStrings(predicate.right) : undefined;
    // Numbers and dates compare by value, not by spelling.
    const isPlain = values?.every((value) => !/^[\d+.-]/.test(value)) && (predicate.general || values.length === 1);
    return isPlain ? testOf(predicate.left, values) : undefined;
  }
  if (predicate.type !== 'call') return undefined;
  const [first, last] = [predicate.args[0], predicate.args.at(-1)];
  const values = last && literalStrings(last);
  switch (`${predicate.name}#${predicate.args.length}`) {
    case 'has-oscal-namespace#1':
      return values && testOf({ type: 'flag', name: 'ns' }, values);
    case 'starts-with#2':
      return values?.[0] ? testOf(first, undefined, values[0]) : undefined;
    case 'exists#1':
      return testOf(first, undefined);
    case 'not#1': {
      const [only, ...others] = (first && flagTests(first)) ?? [];
      return only && others.length === 0
        ? [{ name: only.name, values: only.values, prefix: only.prefix, isWanted: !only.isWanted }]
        : undefined;
    }
    default:
      return undefined;
  }
}

export function passes(node: Node, tests: readonly FlagTest[]): boolean {
  for (let at = 0; at < tests.length; at++) {
    const test = tests[at] as FlagTest;
    const text = node.flagText(test.name);
    const holds =
      text !== undefined && (test.values === undefined ? text.startsWith(test.prefix) : test.values.includes(text));
    if (holds !== test.isWanted) return false;
  }
  return true;
}

export function passing(items: Sequence, tests: readonly FlagTest[]): Node[] {
  const passed: Node[] = [];
  for (let at = 0; at < items.length; at++) {
    const node = asNode(items[at]);
    if (passes(node, tests)) passed.push(node);
  }
  return passed;
}
