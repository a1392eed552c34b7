import { compareText, quote } from '../../../text/quote.ts';
import { textOf } from '../../atoms.ts';
import { type Functions, predicate } from '../../functions.ts';
import { atomize, DerivedValue, type Sequence, singleText } from '../../items.ts';
import { MetapathError } from '../../syntax.ts';
import { requiredInteger } from '../collections.ts';
import { ofFocus, ofTexts, taking } from './define.ts';
import { slice } from './sequences.ts';

/** The pieces between XML's four kinds of white space. */
export function wordsOf(text: string): string[] {
  return text.match(/[^ \t\r\n]+/g) ?? [];
}

function translate(text: string, from: string, to: string): string {
  const [sources, targets] = [Array.from(from), Array.from(to)];
  return Array.from(text, (each) => (sources.includes(each) ? (targets[sources.indexOf(each)] ?? '') : each)).join('');
}

/** JavaScript's encoders throw errors of their own for text that they cannot take. */
function converting(what: string, convert: (text: string) => string): (text: string) => string {
  return (text) => {
    try {
      return convert(text);
    } catch {
      throw new MetapathError(`${quote(text)} is not ${what}`);
    }
  };
}

const percentEncoded = (mark: string) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`;
const forUri = converting('Unicode text', (text) => encodeURIComponent(text).replaceAll(/[!'()*]/g, percentEncoded));
const fromCodePoint = converting('a code point', (digits) => String.fromCodePoint(Number(digits)));
const normalized = (text: string, form = 'NFC') =>
  converting('a normal form', (name) => (name === '' ? text : text.normalize(name)))(form.trim().toUpperCase());
const toBase64 = (text: string) =>
  btoa(Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join(''));
const fromBase64 = converting('Base64', (text) =>
  new TextDecoder().decode(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0))),
);

const comparing = (result: (order: number) => number | boolean) =>
  taking(2, 2, (left, right) =>
    left.length > 0 && right.length > 0 ? [result(compareText(singleText(left), singleText(right)))] : [],
  );

export const TEXT_FUNCTIONS: Functions = {
  string: ofFocus((items) => [singleText(items)]),
  'string-length': ofFocus((items) => [Array.from(singleText(items)).length]),
  'normalize-space': ofFocus((items) => [wordsOf(singleText(items)).join(' ')]),
  'normalize-unicode': ofTexts(1, 2, normalized),
  'string-join': taking(1, 2, (items, glue = []) => [atomize(items).map(textOf).join(singleText(glue))]),
  concat: ofTexts(2, Infinity, (...texts) => texts.join('')),
  'lower-case': ofTexts(1, 1, (text) => text.toLowerCase()),
  'upper-case': ofTexts(1, 1, (text) => text.toUpperCase()),
  translate: ofTexts(3, 3, translate),
  compare: comparing((order) => order),
  'codepoint-equal': comparing((order) => order === 0),
  contains: predicate(2, (text, part) => singleText(text).includes(singleText(part))),
  'ends-with': predicate(2, (text, end) => singleText(text).endsWith(singleText(end))),
  'contains-token': predicate(2, (texts, token) =>
    atomize(texts).some((text) => wordsOf(textOf(text)).includes(singleText(token).trim())),
  ),
  substring: taking(2, 3, (text, start, length?: Sequence) => [
    slice(Array.from(singleText(text)), start, length).join(''),
  ]),
  'substring-before': ofTexts(2, 2, (text, part) => text.slice(0, Math.max(text.indexOf(part), 0))),
  'substring-after': ofTexts(2, 2, (text, part) =>
    text.includes(part) ? text.slice(text.indexOf(part) + part.length) : '',
  ),
  'string-to-codepoints': ofTexts(1, 1, (text) => Array.from(text, (character) => character.codePointAt(0) ?? 0)),
  'codepoints-to-string': taking(1, 1, (codes) => [
    atomize(codes)
      .map((code) => fromCodePoint(String(requiredInteger([code]))))
      .join(''),
  ]),
  'encode-for-uri': ofTexts(1, 1, forUri),
  'base64-encode-text': ofTexts(1, 1, (text) => new DerivedValue('base64', toBase64(text))),
  'base64-decode-text': ofTexts(1, 1, fromBase64),
};
