// The differences that would drown the others.
import { listIn } from '../../text/collections.ts';
import { scalarText } from '../../text/json.ts';
import { quote } from '../../text/quote.ts';
import { objectIn } from './describe.ts';
import { trailOf, type ValuePair } from './differences.ts';
import type { SetAside } from './result.ts';

/** A difference counts as being everywhere once it is in this share of the controls, and in at least this many. */
const SHARE_OF_CONTROLS = 0.9;
const FEWEST_CONTROLS = 20;

interface Sorted {
  readonly kept: ValuePair[];
  readonly setAside: SetAside[];
}

/** Sets aside what changes whenever a document is saved or generated again. A UUID that references still name is more than that. */
export function withoutBookkeeping(
  differences: readonly ValuePair[],
  isStillNamed?: (uuid: string) => boolean,
): Sorted {
  return sorted(differences, (difference) => {
    const { key, parent, before, after } = difference;
    if (key === 'uuid' && parent?.parent && typeof before === 'string' && isStillNamed?.(before)) return undefined;
    if (key === 'uuid')
      return before !== undefined && after !== undefined ? 'a new UUID on the same object' : 'a UUID added or removed';
    if (key === 'last-modified' && parent?.key === 'metadata') return 'the time of the last change';
    return propName(difference) === 'sort-id' ? 'sort ids' : undefined;
  });
}

/** Sets aside the changes to props and classes that nearly every one of a catalog's controls has. Prose never is. */
export function withoutWidespread(differences: readonly ValuePair[], controlCount: number): Sorted {
  const kinds = new Map(differences.map((difference) => [difference, kindOf(difference)]));
  const controls = new Map<string | undefined, ValuePair[]>();
  for (const [difference, kind] of kinds) {
    const [outermost] = kind === undefined ? [] : trailOf(difference);
    if (outermost?.key === 'controls') listIn(controls, kind).push(outermost);
  }
  const least = Math.max(FEWEST_CONTROLS, controlCount * SHARE_OF_CONTROLS);
  const widespread = new Set([...controls].filter(([, all]) => new Set(all).size >= least).map(([kind]) => kind));
  return sorted(differences, (difference) =>
    widespread.has(kinds.get(difference)) ? kinds.get(difference) : undefined,
  );
}

function kindOf(difference: ValuePair): string | undefined {
  const { key, parent, before, after } = difference;
  const name = propName(difference);
  if (key === 'ns' || key === 'class') {
    const [old, current] = [before, after].map((value) =>
      value === undefined ? 'none' : quote(scalarText(value) ?? ''),
    );
    return `the ${key} of a ${parent?.member?.name} changed from ${old} to ${current}`;
  }
  // A status may withdraw a control.
  if (name === undefined || name === 'status') return undefined;
  const owner = (key === 'props' ? parent : parent?.parent)?.member?.name;
  const how = key !== 'props' ? 'changed' : before === undefined ? 'added' : 'removed';
  return `the prop ${quote(name)} of a ${owner} ${how}`;
}

/** The name of the prop that a difference is, or is in. */
function propName(difference: ValuePair): string | undefined {
  const prop = difference.key === 'props' ? difference : difference.parent;
  return prop?.key === 'props' ? scalarText(objectIn(prop).name) : undefined;
}

function sorted(differences: readonly ValuePair[], reasonFor: (difference: ValuePair) => string | undefined): Sorted {
  const counts = new Map<string, number>();
  const kept = differences.filter((difference) => {
    const reason = reasonFor(difference);
    if (reason !== undefined) counts.set(reason, (counts.get(reason) ?? 0) + 1);
    return reason === undefined;
  });
  return { kept, setAside: [...counts].map(([what, count]) => ({ what, count })) };
}
