// Turns a text that is being typed into documents that can be read, with a marker in place of the word at the cursor.
import { parse as parseTolerantly } from 'jsonc-parser';
import type { Format, Span } from '../document/source-document.ts';

/** A valid token, which no format needs to escape. */
export const MARKER = 'oscalvalidatecursor';

const WORD_CHARACTER = /[^\s"'<>()[\]{},\\#]/;
const MAX_WORD = 300;

/** The word at the cursor, with the `#` of a fragment left outside it. */
export interface Word extends Span {
  readonly text: string;
  readonly isFragment: boolean;
}

export interface Marked {
  readonly text: string;
  /** Spells a value so that it can take the word's place. */
  readonly spell: (value: string) => string;
}

export function wordAt(text: string, offset: number, format: Format): Word {
  let [start, end] = [offset, offset];
  while (start > offset - MAX_WORD && WORD_CHARACTER.test(text.charAt(start - 1))) start--;
  if (start === offset && text[offset] === '#') [start, end] = [offset + 1, offset + 1];
  while (end < offset + MAX_WORD && WORD_CHARACTER.test(text.charAt(end))) end++;
  if (format === 'json' && start < offset && text.startsWith('":', start - 1)) start++;
  return { start, end, text: text.slice(start, end), isFragment: text[start - 1] === '#' };
}

/** The readings to try, likeliest first. */
export function markedTexts(text: string, word: Word, format: Format): Iterable<Marked> {
  const [before, after] = [text.slice(0, word.start), text.slice(word.end)];
  return { json: markJson, yaml: markYaml, xml: markXml }[format](before, after);
}

const lastLine = (text: string) => text.slice(text.lastIndexOf('\n') + 1);
const firstLine = (text: string) => /^.*/.exec(text)?.[0] ?? '';
const hasOddQuotes = (line: string) => line.replaceAll(/\\./g, '').split('"').length % 2 === 0;

function* markJson(before: string, after: string): Generator<Marked> {
  const open = hasOddQuotes(lastLine(before)) ? '' : '"';
  const close = open || !hasOddQuotes(firstLine(after)) ? '"' : '';
  const spell = (value: string) => open + JSON.stringify(value).slice(1, -1) + close;
  const text = before + spell(MARKER) + after;
  yield { text, spell };
  // Commas and brackets that are missing or spare, here or anywhere.
  yield { text: JSON.stringify(parseTolerantly(text) ?? null), spell };
}

function* markYaml(before: string, after: string): Generator<Marked> {
  const quote = /["'](?=#?$)/.exec(before.slice(-2))?.[0];
  const mustBeQuoted = /^(?:true|false|null|[-+.\d]+|.*(?:: | #).*)$/i;
  const close = quote && !firstLine(after).includes(quote) ? quote : '';
  const spell = (value: string) => (!quote && mustBeQuoted.test(value) ? JSON.stringify(value) : value + close);
  for (const bracket of ['', ']', '}']) yield { text: before + MARKER + close + bracket + after, spell };
}

function* markXml(before: string, after: string): Generator<Marked> {
  const tag = before.slice(before.lastIndexOf('<'));
  const rest = firstLine(after);
  const spellWith = (close: string) => (value: string) =>
    value.replaceAll('&', '&amp;').replaceAll('<', '&lt;') + close;
  const quote = /=\s*(["'])[^"'>]*$/.exec(tag)?.[1];
  if (!quote) {
    const name = /^<([\w:.-]*)/.exec(tag)?.[1];
    for (const end of ['', `</${name}>`]) yield { text: before + MARKER + end + after, spell: spellWith('') };
    return;
  }
  const close = /^[^<>=]*/.exec(rest)?.[0].includes(quote) ? '' : quote;
  const spell = spellWith(close);
  yield { text: before + MARKER + close + after, spell };
  // The start tag is unfinished, or its element has no end yet.
  for (const end of ['/>', '>']) yield { text: before + MARKER + quote + end + after.slice(rest.length), spell };
}
