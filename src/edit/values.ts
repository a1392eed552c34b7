import { isObject, type JsonValue } from '../text/json.ts';

/** An array's or object's members, by their step in a pointer. */
export function membersOf(value: JsonValue | undefined): [string, JsonValue][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).filter((entry): entry is [string, JsonValue] => entry[1] !== undefined);
}

/** The order of keys does not count. */
export function isEqual(a: JsonValue | undefined, b: JsonValue | undefined): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (Array.isArray(a)) return Array.isArray(b) && a.length === b.length && a.every((item, at) => isEqual(item, b[at]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && isEqual(a[key], b[key]));
}

export function isEmpty(value: JsonValue): boolean {
  return value === null || value === '' || (typeof value === 'object' && membersOf(value).length === 0);
}
