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
  const { sources, keepsClashes, repeats } = inclusion;
  const holders = holdersIn(catalog);
  const present = paramsById(holders);
  const loose: JsonObject[] = [];
  const variants = new Map<unknown, Set<string>>();
  /** Under `keep`, a parameter stays beside another with its id unless the two are alike. */
  const isNewVariant = (param: JsonObject, others: readonly JsonObject[]): boolean => {
    const known = variants.get(param.id) ?? new Set(others.map((other) => JSON.stringify(other)));
    const count = known.size;
    variants.set(param.id, known.add(JSON.stringify(param)));
    return known.size > count;
  };

  for (const [source, { groups }] of sources) {
    for (const param of [source, ...groups.map(({ value }) => value)].flatMap(({ params }) => objectsIn(params))) {
      const others = present.get(param.id);
      if (others && !(keepsClashes && isNewVariant(param, others))) continue;
      if (others) repeats.add();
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
