// Whether two values say the same, however each is spelt.
import { fromMarkdown } from '../../document/markup/from-markdown.ts';
import { markupKindOf } from '../../document/markup/grammar.ts';
import { meaningOf } from '../../document/markup/meaning.ts';
import type { DatatypeName } from '../../model/datatype-names.ts';

const HEX = '[0-9a-f]';
const UUID = new RegExp(`${HEX}{8}(?:-${HEX}{4}){3}-${HEX}{12}`, 'gi');
const NOT_LETTERS = /&#?\w{1,32};|<br ?\/?>|[^a-z]+?/gi;

/** A text with its UUIDs in small letters, and the new ones in place of those that were replaced. */
export function withCurrentUuids(text: string, replaced: ReadonlyMap<string, string>): string {
  if (text.length < 36) return text;
  return text.replace(UUID, (uuid) => replaced.get(uuid.toLowerCase()) ?? uuid.toLowerCase());
}

/** What is left of prose without anything that Markdown could spell in two ways. */
export function lettersOf(prose: string): string {
  return prose.replace(NOT_LETTERS, '');
}

export function isSameText(a: string, b: string, datatype: DatatypeName): boolean {
  if (a.trim() === b.trim()) return true;
  if (datatype === 'date-time-with-timezone')
    return Date.parse(a) === Date.parse(b) && subMilliseconds(a) === subMilliseconds(b);
  if (datatype === 'base64') return a.replace(/\s/g, '') === b.replace(/\s/g, '');
  const kind = markupKindOf(datatype);
  // Reading Markdown is slow, and needless where the letters differ, unless a character reference spells one.
  if (!kind || (lettersOf(a) !== lettersOf(b) && !`${a}${b}`.includes('&#'))) return false;
  const [left, right] = [fromMarkdown(a, kind), fromMarkdown(b, kind)];
  return left !== undefined && right !== undefined && meaningOf(left, kind) === meaningOf(right, kind);
}

/** `Date` drops these digits. */
function subMilliseconds(timestamp: string): number {
  return Number(`0.${/\.\d{3}(\d+)/.exec(timestamp)?.[1] ?? 0}`);
}
