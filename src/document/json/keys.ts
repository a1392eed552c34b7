// Where the keys of a JSON text are. One list of them shows whether any key is written twice, and lets a value be
// found without reading the text before it.
import type { JsonObject, JsonValue } from '../../text/json.ts';
import { MAX_DEPTH } from '../limits.ts';
import { isEscaped, QUOTE } from './scanner.ts';

/** The offset of the closing quote of each key that the parsed value kept, in the order written. */
export type KeyEnds = ArrayLike<number>;

/** How many keys a container holds at any depth. Not a number past the depth limit. */
export function countKeys(container: JsonObject | JsonValue[], depth = 1): number {
  if (depth > MAX_DEPTH) return NaN;
  let count = 0;
  if (Array.isArray(container)) {
    for (let index = 0; index < container.length; index++) {
      const item = container[index];
      if (typeof item === 'object' && item !== null) count += countKeys(item, depth + 1);
    }
  } else {
    for (const key in container) {
      const item = container[key];
      count += typeof item === 'object' && item !== null ? countKeys(item, depth + 1) + 1 : 1;
    }
  }
  return count;
}

/**
 * Finds the unescaped quotes that a colon follows: the end of every key, and the start of the rare string that begins
 * with a colon. If there are just `count`, they are the keys, and none is written twice. Otherwise it gives nothing.
 */
export function keyEndsIfOnly(count: number, text: string): KeyEnds | undefined {
  const ends = new Int32Array(count);
  let found = 0;
  for (let colon = text.indexOf(':'); colon !== -1; colon = text.indexOf(':', colon + 1)) {
    let before = colon - 1;
    let code = text.charCodeAt(before);
    while (code <= 0x20) code = text.charCodeAt(--before);
    if (code === QUOTE && !isEscaped(text, before)) ends[found++] = before;
  }
  return found === count ? ends : undefined;
}
