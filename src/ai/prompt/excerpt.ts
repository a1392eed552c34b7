import { isObject, type JsonValue } from '../../text/json.ts';
import { childOf, isName, isStructural, OMITTED, type PlacedValue } from './disclosure.ts';

const LONGEST_EXCERPT = 1200;
const SHOWN_ITEMS = 3;
const SHOWN_MEMBERS = 24;

/** The object at or around a placed, with only its structural values, as deep as fits. */
export function excerptAround(placed: PlacedValue, deepest: number): { location: string; content: JsonValue } {
  const around = isObject(placed.value) && placed.member ? placed : (placed.holder ?? placed);
  const depths = Array.from({ length: deepest }, (_, at) => deepest - at);
  const content = depths
    .map((depth) => outline(around, depth))
    .find((each) => JSON.stringify(each).length <= LONGEST_EXCERPT);
  return { location: around.pointer, content: content ?? OMITTED };
}

function outline(placed: PlacedValue, depth: number): JsonValue {
  const { value } = placed;
  if (Array.isArray(value)) {
    const shown = depth > 0 && !Array.isArray(value[0]) ? Math.min(value.length, SHOWN_ITEMS) : 0;
    const items = Array.from({ length: shown }, (_, at) => outline(childOf(placed, String(at)), depth));
    return shown < value.length ? [...items, `${OMITTED} x ${value.length - shown}`] : items;
  }
  if (!isObject(value)) return isStructural(placed) ? (value ?? null) : OMITTED;
  if (depth === 0 || !placed.member) return OMITTED;
  const keys = Object.keys(value).slice(0, SHOWN_MEMBERS).filter(isName);
  return Object.fromEntries(keys.map((key) => [key, outline(childOf(placed, key), depth - 1)]));
}
