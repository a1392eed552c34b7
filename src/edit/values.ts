import { type JsonValue } from '../text/json.ts';

/** An array's or object's members, by their step in a pointer. */
export function membersOf(value: JsonValue | undefined): [string, JsonValue][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).filter((entry): entry is [string, JsonValue] => entry[1] !== undefined);
}

export function isEmpty(value: JsonValue): boolean {
  return value === null || value === '' || (typeof value === 'object' && membersOf(value).length === 0);
}
