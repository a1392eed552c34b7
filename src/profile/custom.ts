import type { JsonObject, JsonValue } from '../text/json.ts';
import type { Inclusion } from './include.ts';
import { append, type Located, objectsOf, withContentsOf } from './items.ts';
import { type ControlEntry, detachedControl, detachedGroup, inOutlineOrder, nearestAncestor } from './outline.ts';
import type { ResolutionFault } from './resolution.ts';
import { selectControls } from './select.ts';

/** Builds the groups that `merge/custom` declares, and inserts included controls into them. */
export function customStructure(custom: Located, inclusion: Inclusion, faults: ResolutionFault[]): JsonObject {
  const { included, keepsClashes, repeats } = inclusion;
  const importedGroups = new Map(included.groups.toReversed().map(({ value }) => [value.id, value]));
  const inserted = new Set<ControlEntry>();

  const insert = (directive: Located, holder: JsonObject): void => {
    const copies = new Map<ControlEntry, JsonObject>();
    const { selected } = selectControls(directive, included, { kind: 'unselected-control' }, faults);
    for (const entry of ordered(selected, directive.value.order)) {
      if (keepsClashes || !inserted.has(entry)) copies.set(entry, detachedControl(entry));
      if (keepsClashes && inserted.has(entry)) repeats.add();
      inserted.add(entry);
    }
    for (const [entry, control] of copies) append(nearestAncestor(entry, copies) ?? holder, 'controls', control);
  };

  const fill = (declared: Located, holder: JsonObject): JsonObject => {
    for (const child of objectsOf(declared, 'groups')) {
      const own = detachedGroup(child.value);
      const imported = own.id === undefined ? undefined : importedGroups.get(own.id);
      append(holder, 'groups', fill(child, imported ? withContentsOf(own, detachedGroup(imported)) : own));
    }
    for (const directive of objectsOf(declared, 'insert-controls')) insert(directive, holder);
    return holder;
  };
  return fill(custom, {});
}

function ordered(selected: Set<ControlEntry>, order: JsonValue | undefined): Iterable<ControlEntry> {
  if (order === 'keep') return inOutlineOrder(selected);
  if (order !== 'ascending' && order !== 'descending') return selected;
  const direction = order === 'ascending' ? 1 : -1;
  return [...selected]
    .map((entry) => ({ entry, key: sortKey(entry.id ?? '') }))
    .sort((left, right) => direction * (Number(left.key > right.key) - Number(left.key < right.key)))
    .map(({ entry }) => entry);
}

/** Numbers compare by value, so that `ac-2` comes before `ac-10`. */
function sortKey(id: string): string {
  return id.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
}
