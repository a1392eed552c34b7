import { listIn } from '../text/collections.ts';
import { asString, type JsonObject, type JsonValue, objectsIn } from '../text/json.ts';
import { resourcesOf } from './back-matter.ts';
import { isKeptAlways } from './items.ts';
import { findFragments, findParamReferences, reachableFrom } from './references.ts';

/** Leaves out the loose parameters and resources that nothing uses, that say no `keep` and that `profile` does not set. */
export function pruned(catalog: JsonObject, profile: JsonObject): JsonObject {
  const { params: loose, 'back-matter': _backMatter, ...rest } = catalog;
  const params = objectsIn(loose);
  const resources = resourcesOf(catalog);
  const candidates = [...params, ...resources];
  const byId = new Map<unknown, JsonObject[]>();
  for (const param of params) listIn(byId, param.id).push(param);
  for (const resource of resources) listIn(byId, asString(resource.uuid)?.toLowerCase()).push(resource);

  const settings = objectsIn(objectsIn(profile.modify)[0]?.['set-parameters']);
  const setIds = new Set(settings.map((setting) => setting['param-id']));
  const kept = new Set(candidates.filter((item) => isKeptAlways(item) || (item.id && setIds.has(item.id))));
  const used = reachableFrom([rest, ...kept], findReferences, (id) => byId.get(id) ?? byId.get(id.toLowerCase()));
  const stays = (item: JsonObject): boolean => kept.has(item) || used.has(item);

  const remaining = resources.filter(stays);
  return {
    ...rest,
    params: params.filter(stays),
    'back-matter': remaining.length > 0 ? { resources: remaining } : undefined,
  };
}

function findReferences(value: JsonValue | undefined, found: (id: string) => void): void {
  findParamReferences(value, found);
  findFragments(value, found);
}
