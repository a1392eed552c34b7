import { isObject, type JsonObject, type JsonValue } from '../text/json.ts';

type Move = (href: string) => string;

/** The members of catalogs and profiles that hold Markdown. */
const PROSE_KEYS = new Set(['prose', 'description', 'remarks', 'text', 'title', 'label', 'usage', 'choice']);
const CODE = /(?<ticks>`+)[^]*?\k<ticks>/.source;
const ESCAPE = /\\./.source;
const DESTINATION = /\]\((?<href>[^\s()<>\\]+)(?=[\s)])/.source;
/** Code and escapes are matched only so that what looks like a link inside them is passed over. */
const LINK_IN_PROSE = new RegExp([CODE, ESCAPE, DESTINATION].join('|'), 'g');

/** A document with `move` applied to every href, in prose too. What does not change is shared with the original. */
export function withLinksMoved(object: JsonObject, move: Move): JsonObject {
  let copy: JsonObject | undefined;
  for (const [key, value] of Object.entries(object)) {
    const moved = value === undefined ? value : movedValue(key, value, move);
    if (moved !== value) (copy ??= { ...object })[key] = moved;
  }
  return copy ?? object;
}

function movedValue(key: string, value: JsonValue, move: Move): JsonValue {
  if (isObject(value)) return withLinksMoved(value, move);
  if (Array.isArray(value)) {
    const items = value.map((item) => movedValue(key, item, move));
    return items.every((item, at) => item === value[at]) ? value : items;
  }
  if (typeof value !== 'string') return value;
  if (key === 'href') return move(value);
  if (!PROSE_KEYS.has(key) || !value.includes('](')) return value;
  return value.replace(LINK_IN_PROSE, (whole, _ticks, href?: string) => (href ? `](${move(href)}` : whole));
}
