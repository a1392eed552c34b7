// Whether two values say the same, however each is spelt.
import { fromMarkdown } from '../../document/markup/from-markdown.ts';
import { type MarkupKind, markupKindOf } from '../../document/markup/grammar.ts';
import { meaningOf } from '../../document/markup/meaning.ts';
import type { DatatypeName } from '../../model/datatype-names.ts';

const HEX = '[0-9a-f]';
const UUID = new RegExp(`${HEX}{8}(?:-${HEX}{4}){3}-${HEX}{12}`, 'gi');
/** Much quicker to look for than a whole one. */
const MIDDLE_OF_UUID = /-\w{4}-\w{4}-/;
const LETTER = /[a-z]/i;
const NOT_LETTERS = /[\0-@[-`{-\xa0]+/g;
/** Character references, line breaks and bare links, which Markdown spells with other letters than they stand for. */
const SPELT_OTHERWISE = /&#?\w+;|<\w/;
const PUNCTUATION = String.raw`[!-/:-@[-\x60{-~]`;
const SPACE_BESIDE_PUNCTUATION = new RegExp(` (?=${PUNCTUATION})|(?<=${PUNCTUATION}) `, 'g');
const ESCAPE = new RegExp(String.raw`\\(?=${PUNCTUATION})`, 'g');

/** What stands for a UUID, which it is given in small letters. */
export type UuidReading = (uuid: string) => string;

/** In small letters. */
export function uuidsIn(text: string): Set<string> {
  return new Set(text.match(UUID)?.map((uuid) => uuid.toLowerCase()));
}

export function withUuidsRead(text: string, read: UuidReading): string {
  return MIDDLE_OF_UUID.test(text) ? text.replace(UUID, (uuid) => read(uuid.toLowerCase())) : text;
}

/** The words of prose, without anything that Markdown could spell in two ways. */
export function lettersOf(prose: string): string {
  return prose.replace(NOT_LETTERS, ' ').trim();
}

export function isSameText(a: string, b: string, datatype: DatatypeName): boolean {
  if (a.trim() === b.trim()) return true;
  if (datatype === 'date-time-with-timezone')
    return Date.parse(a) === Date.parse(b) && subMilliseconds(a) === subMilliseconds(b);
  if (datatype === 'base64') return a.replace(/\s/g, '') === b.replace(/\s/g, '');
  const kind = markupKindOf(datatype);
  return kind !== undefined && isSameProse(a, b, kind);
}

function isSameProse(a: string, b: string, kind: MarkupKind): boolean {
  // Reading Markdown is slow, and most prose that differs at all differs in its letters.
  if (differInLetters(a, b) && !SPELT_OTHERWISE.test(a) && !SPELT_OTHERWISE.test(b)) return false;
  if (withoutLayout(a) === withoutLayout(b)) return true;
  const [left, right] = [fromMarkdown(a, kind), fromMarkdown(b, kind)];
  return left !== undefined && right !== undefined && meaningOf(left, kind) === meaningOf(right, kind);
}

function differInLetters(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return (
    (LETTER.test(a.charAt(at)) && LETTER.test(b.charAt(at))) ||
    lettersOf(a.slice(Math.max(at - 1, 0))) !== lettersOf(b.slice(Math.max(at - 1, 0)))
  );
}

/** Publishers' converters move spaces, escapes and bullets about, even where that changes how Markdown reads them. */
function withoutLayout(prose: string): string {
  const oneLine = prose.replace(ESCAPE, '').replace(/\s+/g, ' ');
  return oneLine.replaceAll(' - ', ' * ').replace(SPACE_BESIDE_PUNCTUATION, '').trim();
}

/** `Date` drops these digits. */
function subMilliseconds(timestamp: string): number {
  return Number(`0.${/\.\d{3}(\d+)/.exec(timestamp)?.[1] ?? 0}`);
}
