import type { JsonObject } from '../text/json.ts';
import { outlineOf } from './outline.ts';

/**
 * The controls that `resolved` lacks although it has one that `catalogs` nest inside them. NIST's specification says in
 * one place that selecting a control selects these too, and elsewhere that it does not.
 */
export function unselectedAncestors(resolved: JsonObject, catalogs: readonly JsonObject[]): Set<string> {
  const selected = outlineOf(resolved).byId;
  const ancestors = new Set<string>();
  for (const { id, parent } of catalogs.flatMap((catalog) => outlineOf(catalog).controls)) {
    if (id === undefined || !selected.has(id)) continue;
    for (let above = parent; above; above = above.parent) {
      if (above.id !== undefined && !selected.has(above.id)) ancestors.add(above.id);
    }
  }
  return ancestors;
}
