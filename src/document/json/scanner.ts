import type { Span } from '../source-document.ts';

export const QUOTE = 0x22;
export const OPEN_BRACE = 0x7b;
export const OPEN_BRACKET = 0x5b;
const CLOSE_BRACE = 0x7d;
const CLOSE_BRACKET = 0x5d;
const BACKSLASH = 0x5c;

const SEPARATORS = /[ \n\r\t,:]*/y;
const LITERAL = /[^ \n\r\t,\]}]*/y;
const OUTSIDE_STRINGS = String.raw`[^"{}[\]]*`;
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*){0,200}"`;
/** Runs to the next bracket outside a string. The repeats are bounded so that the engine's stack is too. */
const TO_BRACKET = new RegExp(`${OUTSIDE_STRINGS}(?:${STRING}${OUTSIDE_STRINGS}){0,200}`, 'y');

export function isEscaped(text: string, offset: number): boolean {
  let first = offset;
  while (text.charCodeAt(first - 1) === BACKSLASH) first--;
  return (offset - first) % 2 === 1;
}

/** A cursor over JSON that is known to be well-formed. It skips what it can at the speed of a regular expression. */
export class Scanner {
  readonly #text: string;
  offset = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Moves to the next value, key or closing bracket, and gives its first character. */
  next(): number {
    this.#skip(SEPARATORS);
    return this.#text.charCodeAt(this.offset);
  }

  /** Whether the open object or array has another member. If not, steps out of it. */
  hasMore(): boolean {
    const code = this.next();
    if (code !== CLOSE_BRACE && code !== CLOSE_BRACKET) return true;
    this.offset++;
    return false;
  }

  scalar(): Span {
    const start = this.offset;
    if (this.#text.charCodeAt(start) === QUOTE) this.#skipString();
    else this.#skip(LITERAL);
    return { start, end: this.offset };
  }

  /** The string whose closing quote is at `last`, which it moves past. */
  stringEndingAt(last: number): Span {
    let start = last;
    do start = this.#text.lastIndexOf('"', start - 1);
    while (isEscaped(this.#text, start));
    this.offset = last + 1;
    return { start, end: last + 1 };
  }

  keyAt({ start, end }: Span): string {
    const key = this.#text.slice(start + 1, end - 1);
    return key.includes('\\') ? (JSON.parse(`"${key}"`) as string) : key;
  }

  skipValue(): void {
    const code = this.next();
    if (code !== OPEN_BRACE && code !== OPEN_BRACKET) return void this.scalar();
    this.offset++;
    this.leave();
  }

  /** Moves past the end of the open container. Stops early, and says so, at a bracket deeper than `limit`. */
  leave(limit = Infinity): boolean {
    const text = this.#text;
    let at = this.offset;
    let depth = 1;
    while (depth > 0 && depth <= limit && at < text.length) {
      TO_BRACKET.lastIndex = at;
      TO_BRACKET.test(text);
      at = TO_BRACKET.lastIndex;
      const code = text.charCodeAt(at);
      if (code === QUOTE) {
        this.offset = at;
        this.#skipString();
        at = this.offset;
      } else {
        depth += code === OPEN_BRACE || code === OPEN_BRACKET ? 1 : -1;
        at++;
      }
    }
    this.offset = at;
    return depth <= limit;
  }

  #skipString(): void {
    let end = this.offset;
    do end = this.#text.indexOf('"', end + 1);
    while (end !== -1 && isEscaped(this.#text, end));
    this.offset = end === -1 ? this.#text.length : end + 1;
  }

  #skip(pattern: RegExp): void {
    pattern.lastIndex = this.offset;
    if (pattern.test(this.#text)) this.offset = pattern.lastIndex;
  }
}
