// A value that is being typed may be empty or lack its closing quote. These are ways to finish it, so that the text parses.
import { parse as parseTolerantly } from 'jsonc-parser';
import type { Format } from '../document/source-document.ts';
import type { Word } from './word.ts';

/** Stands in for the word at the cursor. It is a valid token, which no format needs to escape. */
export const PLACEHOLDER = 'oscalvalidatecursor';

export interface Reading {
  readonly text: string;
  /** Spells a value so that it can take the word's place. */
  readonly spell: (value: string) => string;
}

/** The readings to try, likeliest first. */
export function readingsOf(text: string, word: Word, format: Format): Iterable<Reading> {
  const [before, after] = [text.slice(0, word.start), text.slice(word.end)];
  return { json: finishJson, yaml: finishYaml, xml: finishXml }[format](before, after);
}

const lastLine = (text: string) => text.slice(text.lastIndexOf('\n') + 1);
const firstLine = (text: string) => /^.*/.exec(text)?.[0] ?? '';
const hasOddQuotes = (line: string) => line.replaceAll(/\\./g, '').split('"').length % 2 === 0;

function* finishJson(before: string, after: string): Generator<Reading> {
  const open = hasOddQuotes(lastLine(before)) ? '' : '"';
  const close = open || !hasOddQuotes(firstLine(after)) ? '"' : '';
  const spell = (value: string) => open + JSON.stringify(value).slice(1, -1) + close;
  const text = before + spell(PLACEHOLDER) + after;
  yield { text, spell };
  // Commas and brackets that are missing or spare, here or anywhere.
  yield { text: JSON.stringify(parseTolerantly(text) ?? null), spell };
}

function* finishYaml(before: string, after: string): Generator<Reading> {
  const quote = /["'](?=#?$)/.exec(before.slice(-2))?.[0];
  const mustBeQuoted = /^(?:true|false|null|[-+.\d]+|.*(?:: | #).*)$/i;
  const close = quote && !firstLine(after).includes(quote) ? quote : '';
  const spell = (value: string) => (!quote && mustBeQuoted.test(value) ? JSON.stringify(value) : value + close);
  for (const bracket of ['', ']', '}']) yield { text: before + PLACEHOLDER + close + bracket + after, spell };
}

function* finishXml(before: string, after: string): Generator<Reading> {
  const tag = before.slice(before.lastIndexOf('<'));
  const rest = firstLine(after);
  const spellWith = (close: string) => (value: string) =>
    value.replaceAll('&', '&amp;').replaceAll('<', '&lt;') + close;
  const quote = /=\s*(["'])[^"'>]*$/.exec(tag)?.[1];
  if (!quote) {
    const name = /^<([\w:.-]*)/.exec(tag)?.[1];
    for (const end of ['', `</${name}>`]) yield { text: before + PLACEHOLDER + end + after, spell: spellWith('') };
    return;
  }
  const close = /^[^<>=]*/.exec(rest)?.[0].includes(quote) ? '' : quote;
  const spell = spellWith(close);
  yield { text: before + PLACEHOLDER + close + after, spell };
  // The start tag is unfinished, or its element has no end yet.
  for (const end of ['/>', '>']) yield { text: before + PLACEHOLDER + quote + end + after.slice(rest.length), spell };
}
