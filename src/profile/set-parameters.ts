import { listIn } from '../text/collections.ts';
import { type JsonObject, objectsIn } from '../text/json.ts';
import { holdersIn, type Located, setItems } from './items.ts';

const REPLACED = ['class', 'depends-on', 'label', 'usage', 'values', 'select'];
const EXTENDED = ['props', 'links', 'constraints', 'guidelines'];

/** Applies each setting, in order, to every parameter with its id. Returns the settings that found none. */
export function setParameters(catalog: JsonObject, settings: readonly Located[]): Located[] {
  if (settings.length === 0) return [];
  const byId = new Map<unknown, JsonObject[]>();
  for (const { value } of settings) listIn(byId, value['param-id']).push(value);

  const applied = new Set<unknown>();
  for (const holder of holdersIn(catalog)) {
    const params = objectsIn(holder.params);
    if (!params.some(({ id }) => byId.has(id))) continue;
    holder.params = params.map((param) => withSettings(param, byId.get(param.id)));
    for (const { id } of params) applied.add(id);
  }
  return settings.filter(({ value }) => !applied.has(value['param-id']));
}

function withSettings(original: JsonObject, settings: readonly JsonObject[] | undefined): JsonObject {
  if (!settings) return original;
  const param = { ...original };
  for (const setting of settings) {
    // A parameter has values or a selection, never both.
    if (setting.values !== undefined) delete param.select;
    if (setting.select !== undefined) delete param.values;
    for (const key of REPLACED) if (setting[key] !== undefined) param[key] = setting[key];
  }
  for (const key of EXTENDED) {
    if (settings.some((setting) => setting[key] !== undefined))
      setItems(param, key, extended([original, ...settings], key));
  }
  return param;
}

/** The items of all holders. One with a UUID gives way to a later holder's item with the same. */
function extended(holders: readonly JsonObject[], key: string): JsonObject[] {
  const lists = holders.map((holder) => objectsIn(holder[key]));
  const lastHolder = new Map(lists.flatMap((items, at) => items.map(({ uuid }) => [uuid, at] as const)));
  return lists.flatMap((items, at) => items.filter(({ uuid }) => uuid === undefined || lastHolder.get(uuid) === at));
}
