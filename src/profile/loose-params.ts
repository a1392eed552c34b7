import { listIn } from '../text/collections.ts';
import { type JsonObject, type JsonValue, objectsIn } from '../text/json.ts';
import type { Inclusion } from './include.ts';
import { holdersIn } from './items.ts';
import { findParamReferences, reachableFrom } from './references.ts';

/**
 * The parameters that belong directly under the catalog: those of the imported catalogs and of their discarded groups,
 * and those of discarded controls that something remaining still needs.
 */
export function looseParams(catalog: JsonObject, modify: JsonValue | undefined, inclusion: Inclusion): JsonObject[] {
  const { sources, keepsClashes } = inclusion;
  const holders = holdersIn(catalog);
  const present = paramsById(holders);
  const loose: JsonObject[] = [];

  for (const [source, { groups }] of sources) {
    for (const param of [source, ...groups.map(({ value }) => value)].flatMap(({ params }) => objectsIn(params))) {
      const isRepeat = (other: JsonObject): boolean =>
        !keepsClashes || other === param || JSON.stringify(other) === JSON.stringify(param);
      if (present.get(param.id)?.some(isRepeat)) continue;
      listIn(present, param.id).push(param);
      loose.push(param);
    }
  }

  const additions = objectsIn(objectsIn(modify)[0]?.alters).flatMap(({ adds }) => objectsIn(adds));
  const added = paramsById(additions);
  let all: Map<unknown, JsonObject[]> | undefined;
  const stranded = reachableFrom([catalog, loose, modify], findParamReferences, (id) => {
    if (present.has(id) || added.has(id)) return undefined;
    all ??= paramsById([...sources.values()].flatMap(({ controls }) => controls.map(({ value }) => value)));
    return all.get(id)?.slice(0, 1);
  });
  return [...loose, ...stranded];
}

function paramsById(holders: readonly JsonObject[]): Map<unknown, JsonObject[]> {
  const byId = new Map<unknown, JsonObject[]>();
  for (const { params } of holders)
    if (params) for (const param of objectsIn(params)) listIn(byId, param.id).push(param);
  return byId;
}
