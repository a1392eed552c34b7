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
    holder.params = params.map((param) => byId.get(param.id)?.reduce(withSetting, param) ?? param);
    for (const { id } of params) applied.add(id);
  }
  return settings.filter(({ value }) => !applied.has(value['param-id']));
}

function withSetting(original: JsonObject, setting: JsonObject): JsonObject {
  const param = { ...original };
  // A parameter has values or a selection, never both.
  if (setting.values !== undefined) delete param.select;
  if (setting.select !== undefined) delete param.values;
  for (const key of REPLACED) if (setting[key] !== undefined) param[key] = setting[key];
  for (const key of EXTENDED) {
    if (setting[key] === undefined) continue;
    const added = objectsIn(setting[key]);
    const replaced = new Set(added.map(({ uuid }) => uuid));
    const kept = objectsIn(param[key]).filter(({ uuid }) => uuid === undefined || !replaced.has(uuid));
    setItems(param, key, kept.concat(added));
  }
  return param;
}
