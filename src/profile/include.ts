import { type JsonObject, objectsIn } from '../text/json.ts';
import { isKeptAlways, type Located, objectsOf, withContentsOf } from './items.ts';
import { type ControlEntry, type GroupEntry, inOutlineOrder, nearestAncestor, Outline, outlineOf } from './outline.ts';
import { RepeatCounter } from './repeats.ts';
import type { ResolutionFault } from './resolution.ts';
import { includesAll, selectControls } from './select.ts';

export interface Inclusion {
  /** The controls of all imports after `combine`, and the groups that hold them or stay for another reason. */
  readonly included: Outline;
  /** Each imported catalog once, whole. */
  readonly sources: ReadonlyMap<JsonObject, Outline>;
  /** Whether objects that share an id all stay, as they do unless `combine` says otherwise. */
  readonly keepsClashes: boolean;
  /** For each id that `included` has twice, the position of the import that brought the second. */
  readonly repeatedBy: ReadonlyMap<string, number>;
  readonly excludedIds: ReadonlySet<string>;
  readonly repeats: RepeatCounter;
}

/** The import phase, and the `combine` directive of the merge phase. */
export function includeControls(
  profile: Located,
  catalogs: readonly JsonObject[],
  faults: ResolutionFault[],
): Inclusion {
  const method = objectsIn(objectsIn(profile.value.merge)[0]?.combine)[0]?.method;
  const keepsClashes = method !== 'use-first' && method !== 'merge';
  const included = new Outline();
  const sources = new Map<JsonObject, Outline>();
  const takenWhole = new Set<Outline>();
  const repeatedBy = new Map<string, number>();
  const excludedIds = new Set<string>();
  const repeats = new RepeatCounter();

  for (const [importIndex, directive] of objectsOf(profile, 'imports').entries()) {
    const catalog = catalogs[importIndex];
    if (!catalog) continue;
    const source = sources.get(catalog) ?? outlineOf(catalog);
    sources.set(catalog, source);
    if (includesAll(directive)) takenWhole.add(source);

    const placed = new Map<ControlEntry, ControlEntry>();
    const { selected, excluded } = selectControls(directive, source, { kind: 'unknown-control', importIndex }, faults);
    for (const { id } of excluded) if (id !== undefined) excludedIds.add(id);
    for (const entry of inOutlineOrder(selected)) {
      const { id } = entry;
      const earlier = id === undefined ? undefined : included.byId.get(id)?.[0];
      const first = keepsClashes ? undefined : earlier;
      if (id === undefined || earlier !== first) repeats.add();
      if (id !== undefined && earlier !== first && !repeatedBy.has(id)) repeatedBy.set(id, importIndex);
      if (first) repeats.addDiscarded();
      if (first && method === 'merge') first.value = withContentsOf(first.value, entry.value);
      // The children of a discarded duplicate join the control that stays.
      placed.set(entry, first ?? included.add(entry.value, entry.group, nearestAncestor(entry, placed)));
    }
  }
  includeGroups(included, [...sources.values()], takenWhole);
  // Groups without an id are never merged, so only their titles show that they repeat.
  const unnamed = included.groups.filter(({ value }) => value.id === undefined);
  repeats.add(unnamed.length - new Set(unnamed.map(({ value }) => value.title)).size);
  return { included, sources, keepsClashes, repeatedBy, excludedIds, repeats };
}

function includeGroups(included: Outline, sources: readonly Outline[], takenWhole: ReadonlySet<Outline>): void {
  const needed = new Set<GroupEntry>();
  const need = (innermost: GroupEntry | undefined): void => {
    for (let group = innermost; group && !needed.has(group); group = group.parent) needed.add(group);
  };
  for (const { group, parent } of included.controls) if (!parent) need(group);
  for (const source of sources) {
    for (const group of source.groups) {
      const neverHeldAny = !group.value.controls && !group.value.groups;
      if (isKeptAlways(group.value) || (neverHeldAny && takenWhole.has(source))) need(group);
    }
    for (const group of source.groups) if (needed.has(group)) included.groups.push(group);
  }
}
