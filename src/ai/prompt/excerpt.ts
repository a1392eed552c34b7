import { isObject, type JsonValue } from '../../text/json.ts';
import { childSpot, isName, isStructural, OMITTED, type Spot } from './disclosure.ts';

const LONGEST_EXCERPT = 1200;
const SHOWN_ITEMS = 3;
const SHOWN_MEMBERS = 24;

/** The object at or around a spot, with only its structural values, as deep as fits. */
export function excerptAround(spot: Spot, deepest: number): { location: string; content: JsonValue } {
  const around = isObject(spot.value) && spot.member ? spot : (spot.holder ?? spot);
  const depths = Array.from({ length: deepest }, (_, at) => deepest - at);
  const content = depths
    .map((depth) => outline(around, depth))
    .find((each) => JSON.stringify(each).length <= LONGEST_EXCERPT);
  return { location: around.pointer, content: content ?? OMITTED };
}

function outline(spot: Spot, depth: number): JsonValue {
  const { value } = spot;
  if (Array.isArray(value)) {
    const shown = depth > 0 && !Array.isArray(value[0]) ? Math.min(value.length, SHOWN_ITEMS) : 0;
    const items = Array.from({ length: shown }, (_, at) => outline(childSpot(spot, String(at)), depth));
    return shown < value.length ? [...items, `${OMITTED} x ${value.length - shown}`] : items;
  }
  if (!isObject(value)) return isStructural(spot) ? (value ?? null) : OMITTED;
  if (depth === 0 || !spot.member) return OMITTED;
  const keys = Object.keys(value).slice(0, SHOWN_MEMBERS).filter(isName);
  return Object.fromEntries(keys.map((key) => [key, outline(childSpot(spot, key), depth - 1)]));
}
