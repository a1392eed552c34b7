import { asString, type JsonObject, objectsIn } from '../text/json.ts';
import { isKeptAlways } from './items.ts';

export function resourcesOf(document: JsonObject): JsonObject[] {
  return objectsIn(objectsIn(document['back-matter'])[0]?.resources);
}

/** The resources of all documents. Of those that share a UUID the last stays, unless only an earlier one says `keep`. */
export function mergedResources(documents: readonly JsonObject[]): JsonObject[] {
  const byUuid = new Map<unknown, JsonObject>();
  for (const resource of documents.flatMap(resourcesOf)) {
    const key = asString(resource.uuid)?.toLowerCase() ?? resource;
    const earlier = byUuid.get(key);
    if (earlier && isKeptAlways(earlier) && !isKeptAlways(resource)) continue;
    byUuid.delete(key);
    byUuid.set(key, resource);
  }
  return [...byUuid.values()];
}
