import { listIn } from '../text/collections.ts';
import type { JsonObject } from '../text/json.ts';
import type { Inclusion } from './include.ts';
import { outlineOf } from './outline.ts';
import type { Clash } from './resolution.ts';

/** The controls that a merged catalog holds more than once, grouped by what brought the second copies. */
export function findClashes(catalog: JsonObject, { included, repeatedBy }: Inclusion, isCustom: boolean): Clash[] {
  // Only a custom structure can leave a copy out, or insert a control twice.
  const { byId } = isCustom ? outlineOf(catalog) : included;
  const idsByImport = new Map<number | undefined, string[]>();
  for (const [id, copies] of byId) if (copies.length > 1) listIn(idsByImport, repeatedBy.get(id)).push(id);
  return [...idsByImport].map(([importIndex, ids]) => ({ importIndex, ids }));
}
