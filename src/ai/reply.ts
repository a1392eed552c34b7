import { isObject, type JsonObject, type JsonValue } from '../text/json.ts';
import { Stopped } from './stopped.ts';

export interface ClaimedQuote {
  readonly source: string;
  readonly text: string;
}

/** What a model said, of the right shape and otherwise unchecked. */
export interface Reply {
  readonly refused: boolean;
  readonly text: string;
  readonly quotes: readonly ClaimedQuote[];
  readonly patch: JsonValue | undefined;
}

const LONGEST_REPLY = 64_000;
const POINTER = '^/[A-Za-z0-9_$~:./ -]{1,300}$';

/**
 * The JSON Schema of a reply. `bounded` limits strings and arrays, which a small local model needs in order to stop
 * and which Anthropic's structured output does not accept.
 */
export function replySchema({ patch = false, bounded = true } = {}): JsonObject {
  const text = (maxLength: number) => ({ type: 'string', ...(bounded && { maxLength }) });
  const list = (items: JsonObject, maxItems: number) => ({ type: 'array', items, ...(bounded && { maxItems }) });
  const object = (properties: JsonObject, required = Object.keys(properties)) => ({
    type: 'object',
    properties,
    required,
    additionalProperties: false,
  });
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
  const operation = bounded ? { anyOf: exact } : loose;
  return object({
    refused: { type: 'boolean' },
    text: text(1200),
    quotes: list(object({ source: text(4), text: text(300) }), 3),
    ...(patch && { patch: list(operation, 6) }),
  });
}

/** `clean` is applied to every string. What surrounds the JSON, such as a code fence, is dropped. */
export function parseReply(raw: string, clean: (text: string) => string): Reply {
  const unusable = new Stopped("the model's reply is not the JSON that was asked for, so nothing of it is shown");
  if (raw.length > LONGEST_REPLY) throw unusable;
  let value: unknown;
  try {
    const json = raw.slice(raw.indexOf('{'), raw.lastIndexOf('}') + 1);
    value = JSON.parse(json, (_, each: unknown) => (typeof each === 'string' ? clean(each) : each));
  } catch {
    throw unusable;
  }
  if (!isObject(value)) throw unusable;
  const { refused, text, quotes = [], patch } = value;
  if (typeof refused !== 'boolean' || typeof text !== 'string' || !Array.isArray(quotes)) throw unusable;
  const field = (quote: JsonValue, name: string) =>
    isObject(quote) && typeof quote[name] === 'string' ? quote[name] : '';
  return {
    refused,
    text,
    quotes: quotes.map((quote) => ({ source: field(quote, 'source'), text: field(quote, 'text') })),
    patch,
  };
}
