import type { JsonObject } from '../text/json.ts';

export interface SchemaOptions {
  /** The reply must have a patch. */
  readonly patch?: boolean;
  /** Limits strings and arrays. A small local model needs that in order to stop, and Anthropic does not accept it. */
  readonly bounded?: boolean;
  /** The only ids that the text may cite, such as `S2.3`. */
  readonly citable?: readonly string[];
}

const POINTER = '^/[A-Za-z0-9_$~:./ -]{1,300}$';
/** A server puts a pattern into the JSON text as it is, so this leaves out what JSON would have to escape. */
const UNCITED_WORDS = String.raw`[^\x00-\x1F"\\\[\]]{1,400}`;
const MOST_CITATIONS = 4;

/** The JSON Schema of a reply. */
export function replySchema({ patch = false, bounded = true, citable }: SchemaOptions = {}): JsonObject {
  const text = (maxLength: number) => ({ type: 'string', ...(bounded && { maxLength }) });
  const list = (items: JsonObject, maxItems: number) => ({ type: 'array', items, ...(bounded && { maxItems }) });
  const op = (...names: string[]) => ({ type: 'string', enum: names });
  const path = bounded ? { type: 'string', pattern: POINTER } : text(0);
  const value = text(600);
  // Left to itself, a small model gives few operations the members that they need.
  const exact = [
    object({ op: op('add', 'replace'), path, value }),
    object({ op: op('remove'), path }),
    object({ op: op('move', 'copy'), from: path, path }),
  ];
  const loose = object({ op: op('add', 'remove', 'replace', 'move', 'copy'), path, from: path, value }, ['op', 'path']);
  const members = {
    refused: { type: 'boolean' },
    text: citable?.length ? { type: 'string', pattern: textCiting(citable) } : text(1200),
    examples: list(object({ of: text(60), value }), 2),
    ...(patch && { patch: list(bounded ? { anyOf: exact } : loose, 6) }),
  };
  return object(members, ['refused', 'text', ...(patch ? ['patch'] : [])]);
}

function object(properties: JsonObject, required = Object.keys(properties)): JsonObject {
  return { type: 'object', properties, required, additionalProperties: false };
}

/** Text in which square brackets hold nothing but one of the ids. */
function textCiting(ids: readonly string[]): string {
  const citation = String.raw`\[(${ids.map((id) => id.replace('.', '[.]')).join('|')})\]`;
  return `^${UNCITED_WORDS}(${citation}${UNCITED_WORDS}){0,${MOST_CITATIONS}}$`;
}
