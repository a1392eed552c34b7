import { asString, type JsonObject } from '../text/json.ts';
import { customStructure } from './custom.ts';
import type { Inclusion } from './include.ts';
import { append, type Located, objectsOf, withContentsOf } from './items.ts';
import { type ControlEntry, detachedControl, detachedGroup, type GroupEntry, type Outline } from './outline.ts';
import type { ResolutionFault } from './resolution.ts';

/**
 * Arranges the included controls as `merge` says. The catalog, its groups, its controls and the arrays of those are
 * new objects, which later phases may change. Everything else still belongs to the inputs.
 */
export function structure(profile: Located, inclusion: Inclusion, faults: ResolutionFault[]): JsonObject {
  const [merge] = objectsOf(profile, 'merge');
  const [custom] = merge ? objectsOf(merge, 'custom') : [];
  if (custom) return customStructure(custom, inclusion, faults);
  const asIs = merge?.value['as-is'];
  return asIs === true || asIs === 'true' ? asIsStructure(inclusion.included) : flatStructure(inclusion.included);
}

function flatStructure({ controls }: Outline): JsonObject {
  return controls.length > 0 ? { controls: controls.map(detachedControl) } : {};
}

function asIsStructure(included: Outline): JsonObject {
  const catalog: JsonObject = {};
  const copies = new Map<GroupEntry | ControlEntry | undefined, JsonObject>();
  const groupsById = new Map<string, JsonObject>();

  for (const entry of included.groups) {
    const group = detachedGroup(entry.value);
    const id = asString(group.id);
    const namesake = id === undefined ? undefined : groupsById.get(id);
    copies.set(entry, namesake ?? group);
    // Two imports often draw on one family, whose id may appear only once.
    if (namesake) Object.assign(namesake, withContentsOf(namesake, group));
    else append(copies.get(entry.parent) ?? catalog, 'groups', group);
    if (!namesake && id !== undefined) groupsById.set(id, group);
  }
  for (const entry of included.controls) {
    const control = detachedControl(entry);
    copies.set(entry, control);
    append(copies.get(entry.parent ?? entry.group) ?? catalog, 'controls', control);
  }
  return catalog;
}
