import { type Located, objectsOf, valuesOf } from './items.ts';
import type { ControlEntry, Outline } from './outline.ts';
import type { ResolutionFault } from './resolution.ts';

/** The kind of fault that a `with-id` makes when it names nothing. */
type Miss =
  | { readonly kind: 'unknown-control'; readonly importIndex: number }
  | { readonly kind: 'unselected-control' };

/** A directive with neither kind of inclusion is a fault of structure. Taking everything keeps it the only one. */
export function includesAll({ value }: Located): boolean {
  return value['include-all'] !== undefined || value['include-controls'] === undefined;
}

/** The controls that an `import` or `insert-controls` takes, in the order in which it calls them. */
export function selectControls(
  directive: Located,
  outline: Outline,
  miss: Miss,
  faults: ResolutionFault[],
): { selected: Set<ControlEntry>; excluded: Set<ControlEntry> } {
  const called = calledBy(objectsOf(directive, 'include-controls'), outline, miss, faults);
  const selected = includesAll(directive) ? new Set(outline.controls) : called;
  const excluded = calledBy(objectsOf(directive, 'exclude-controls'), outline, miss, faults);
  for (const entry of excluded) selected.delete(entry);
  return { selected, excluded };
}

function calledBy(calls: Located[], outline: Outline, miss: Miss, faults: ResolutionFault[]): Set<ControlEntry> {
  const called = new Set<ControlEntry>();
  const expanded = new Set<ControlEntry>();
  const tried = new Set<string>();
  const candidates = (): Iterable<string> => outline.byId.keys();
  const take = (entries: readonly ControlEntry[], withChildren: boolean): void => {
    for (const entry of entries) {
      called.add(entry);
      if (!withChildren || expanded.has(entry)) continue;
      expanded.add(entry);
      take(entry.children, true);
    }
  };

  for (const call of calls) {
    const flag = call.value['with-child-controls'];
    const withChildren = flag === 'yes' || flag === true;
    for (const { value, pointer } of valuesOf(call, 'with-ids')) {
      if (typeof value !== 'string') continue;
      const entries = outline.byId.get(value);
      if (entries) take(entries, withChildren);
      else faults.push({ ...miss, pointer, value, candidates });
    }
    for (const { value: matching, pointer } of objectsOf(call, 'matching')) {
      const { pattern } = matching;
      if (typeof pattern !== 'string') continue;
      const entries = /[*?]/.test(pattern) ? outline.patterns.matching(pattern) : (outline.byId.get(pattern) ?? []);
      if (entries.length === 0)
        faults.push({ kind: 'empty-pattern', pointer: `${pointer}/pattern`, value: pattern, candidates });
      else if (!tried.has(`${withChildren} ${pattern}`)) take(entries, withChildren);
      tried.add(`${withChildren} ${pattern}`);
    }
  }
  return called;
}
