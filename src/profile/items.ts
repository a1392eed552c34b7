import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { asString, isObject, type JsonObject, type JsonValue, objectsIn } from '../text/json.ts';

/** A value of the profile, with its JSON Pointer. */
export interface Located<Value = JsonObject> {
  readonly value: Value;
  readonly pointer: string;
}

/** The members of a group, whether it was written as an array or as a lone value. */
export function valuesOf({ value, pointer }: Located, key: string): Located<JsonValue>[] {
  const group = value[key];
  if (Array.isArray(group)) return group.map((item, index) => ({ value: item, pointer: `${pointer}/${key}/${index}` }));
  return group === undefined ? [] : [{ value: group, pointer: `${pointer}/${key}` }];
}

export function objectsOf(parent: Located, key: string): Located[] {
  return valuesOf(parent, key).filter((item): item is Located => isObject(item.value));
}

/** Appends to an array that resolution made, never to one of an input. */
export function append(holder: JsonObject, key: string, item: JsonObject): void {
  const items = holder[key];
  if (Array.isArray(items)) items.push(item);
  else holder[key] = [item];
}

/** Sets a group, or leaves it out if it is empty, as OSCAL requires. */
export function setItems(holder: JsonObject, key: string, items: JsonValue[]): void {
  if (items.length > 0) holder[key] = items;
  else if (key in holder) delete holder[key];
}

export function idsOf(items: readonly JsonObject[]): string[] {
  return items.flatMap((item) => asString(item.id) ?? []);
}

export function isKeptAlways(item: JsonObject): boolean {
  return objectsIn(item.props).some(
    ({ name, value, ns = OSCAL_NAMESPACE }) => name === 'keep' && value === 'always' && ns === OSCAL_NAMESPACE,
  );
}

/** What controls and groups hold besides each other, in the model's order. */
export const CONTENT_KEYS = ['params', 'props', 'links', 'parts'] as const;

/** `first`, with whatever contents only `second` has. */
export function withContentsOf(first: JsonObject, second: JsonObject): JsonObject {
  const identity = (item: JsonObject): string => asString(item.id ?? item.uuid) ?? JSON.stringify(item);
  const united = { ...second, ...first };
  for (const key of CONTENT_KEYS) {
    const own = objectsIn(first[key]);
    const known = new Set(own.map(identity));
    setItems(united, key, own.concat(objectsIn(second[key]).filter((item) => !known.has(identity(item)))));
  }
  return united;
}

/** A catalog, then its controls and groups at every depth. */
export function holdersIn(holder: JsonObject, found: JsonObject[] = []): JsonObject[] {
  found.push(holder);
  if (holder.controls) for (const control of objectsIn(holder.controls)) holdersIn(control, found);
  if (holder.groups) for (const group of objectsIn(holder.groups)) holdersIn(group, found);
  return found;
}
