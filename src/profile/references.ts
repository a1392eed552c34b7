import { insertsIn } from '../model/inserts.ts';
import { isObject, type JsonObject, type JsonValue } from '../text/json.ts';

type Found = (id: string) => void;

const FRAGMENT = /#([\p{L}\p{N}_.-]+)/gu;

// Most of a catalog's values, and none can hold an insert.
const PLAIN_KEYS = new Set(['id', 'name', 'ns', 'class', 'value', 'href', 'rel']);

/** Reports each parameter that a value needs: by `insert`, by `depends-on` or by an `aggregates` property. */
export function findParamReferences(value: JsonValue | undefined, found: Found): void {
  if (typeof value === 'string') {
    if (value.includes('{{')) for (const { type, id } of insertsIn(value)) if (type === 'param') found(id);
  } else if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) findParamReferences(value[at], found);
  } else if (isObject(value)) {
    const named = value.name === 'aggregates' ? value.value : value['depends-on'];
    if (typeof named === 'string') found(named);
    for (const key in value) if (!PLAIN_KEYS.has(key)) findParamReferences(value[key], found);
  }
}

/** Reports each `#id` in a value, whether it is a link's target or stands in prose. */
export function findFragments(value: JsonValue | undefined, found: Found): void {
  if (typeof value === 'string') {
    if (!value.includes('#')) return;
    for (const [, id = ''] of value.matchAll(FRAGMENT)) {
      found(id);
      if (id.endsWith('.')) found(id.slice(0, -1));
    }
  } else if (typeof value === 'object' && value !== null) {
    for (const item of Object.values(value)) findFragments(item, found);
  }
}

/** The objects that `roots` refer to, directly or through each other. */
export function reachableFrom(
  roots: readonly (JsonValue | undefined)[],
  findReferences: (value: JsonValue | undefined, found: Found) => void,
  lookUp: (id: string) => readonly JsonObject[] | undefined,
): Set<JsonObject> {
  const reached = new Set<JsonObject>();
  const seen = new Set<string>();
  const found = (id: string): void => {
    if (seen.has(id)) return;
    seen.add(id);
    for (const item of lookUp(id) ?? []) reached.add(item);
  };
  for (const root of roots) findReferences(root, found);
  // Iterating a set also visits what is added meanwhile.
  for (const item of reached) findReferences(item, found);
  return reached;
}
