import type { Format, Span } from '../document/source-document.ts';

const WORD_CHARACTER = /[^\s"'<>()[\]{},\\#]/;
const MAX_WORD = 300;

/** The word at the cursor, with the `#` of a fragment left outside it. */
export interface Word extends Span {
  readonly text: string;
}

export function wordAt(text: string, offset: number, format: Format): Word {
  let [start, end] = [offset, offset];
  while (start > offset - MAX_WORD && WORD_CHARACTER.test(text.charAt(start - 1))) start--;
  if (start === offset && text[offset] === '#') [start, end] = [offset + 1, offset + 1];
  while (end < offset + MAX_WORD && WORD_CHARACTER.test(text.charAt(end))) end++;
  if (format === 'json' && start < offset && text.startsWith('":', start - 1)) start++;
  return { start, end, text: text.slice(start, end) };
}

/** A cursor at either end of a span counts as on it. */
export function touches({ start, end }: Span, offset: number): boolean {
  return start <= offset && offset <= end;
}

/** Whether a cursor on this word could be on that id. A malformed id may be several words. */
export function isWordOf(word: string, id: string): boolean {
  return id === word || (id.includes(word) && !id.split('').every((character) => WORD_CHARACTER.test(character)));
}
