// Nearly every predicate in NIST's rules compares flags with constants, which needs neither nodes nor arrays.
import { flagTexts } from './axes.ts';
import type { Item, Sequence } from './items.ts';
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
    // Nearly everything is in OSCAL's namespace, so that test narrows least.
    return left && right && (left[0]?.name === 'ns' ? [...right, ...left] : [...left, ...right]);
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
      return values?.length === 1 && values[0] ? testOf(first, undefined, values[0]) : undefined;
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

export function passing(items: Sequence, { name, values, prefix, isWanted }: FlagTest): Sequence {
  const texts = flagTexts(items, name);
  // Neighbours mostly share a value, above all the default namespace.
  let previous: string | undefined;
  let passes = !isWanted;
  let passed: Item[] | undefined;
  for (let at = 0; at < texts.length; at++) {
    const text = texts[at];
    if (text !== previous) {
      previous = text;
      passes =
        (text !== undefined && (values === undefined ? text.startsWith(prefix) : values.includes(text))) === isWanted;
    }
    if (!passes) passed ??= items.slice(0, at);
    else if (passed !== undefined) passed.push(items[at] as Item);
  }
  return passed ?? items;
}
