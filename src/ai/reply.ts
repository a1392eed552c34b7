import { asString, isObject, type JsonValue } from '../text/json.ts';
import { Stopped } from './stopped.ts';

export interface ProposedExample {
  /** The name of an OSCAL object. */
  readonly of: string;
  /** JSON text. */
  readonly value: string;
}

/** What a model said, of the right shape and otherwise unchecked. */
export interface Reply {
  readonly refused: boolean;
  readonly text: string;
  readonly examples: readonly ProposedExample[];
  readonly patch: JsonValue | undefined;
}

const LONGEST_REPLY = 64_000;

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
  const { refused, text, examples, patch } = value;
  if (typeof refused !== 'boolean' || typeof text !== 'string') throw unusable;
  return { refused, text, examples: [examples ?? []].flat().map(exampleOf), patch };
}

/** One of the wrong shape is kept, to be withheld and counted like any other that fails. */
function exampleOf(given: JsonValue): ProposedExample {
  const { of, value = null } = isObject(given) ? given : {};
  return { of: asString(of) ?? '', value: asString(value) ?? JSON.stringify(value) };
}
