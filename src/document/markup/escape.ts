// Keeps text from being read as Markdown.
import { anyOf } from '../pattern.ts';
import { collapse } from './node.ts';

const MAY_NEED_ESCAPE = /[*`~^"\\_<&{\]]/;
const MAY_CHANGE = anyOf([MAY_NEED_ESCAPE, /[\n\t\r]| {2}/]);
/** NIST escapes these wherever they stand. The other characters are escaped only where Markdown would act on them. */
const DELIMITER = /[*`~^"]/;
const BACKSLASH_THAT_ESCAPES = /\\(?=[!-/:-@[-`{-~]| ?$)/;
// Unicode classes are slow to compile, so they stay as text until some prose needs escaping.
const UNDERSCORE_AT_WORD_EDGE = String.raw`(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])`;
const START_OF_BREAK = /<(?=[Bb][Rr] ?\/?>)/;
const START_OF_AUTOLINK = /<(?=[^\s<>]{1,999}?[:@][^\s<>]{0,2000}>)/;
const START_OF_REFERENCE = /&(?=#?\w{1,32};)/;
const START_OF_INSERT = /\{(?=\{ ?insert ?:)/;
const END_OF_LINK_TEXT = /\](?=\()/;

let needsEscape: RegExp | undefined;

function needsEscapePattern(): RegExp {
  const openings = [START_OF_BREAK, START_OF_AUTOLINK, START_OF_REFERENCE, START_OF_INSERT];
  return anyOf([DELIMITER, BACKSLASH_THAT_ESCAPES, UNDERSCORE_AT_WORD_EDGE, ...openings, END_OF_LINK_TEXT], 'gu');
}

export function escapeText(text: string): string {
  return MAY_NEED_ESCAPE.test(text) ? text.replace((needsEscape ??= needsEscapePattern()), '\\$&') : text;
}

/** Most text needs neither, which one pass shows. */
export function collapseAndEscape(text: string): string {
  return MAY_CHANGE.test(text) ? escapeText(collapse(text)) : text;
}

/** For the text of a link or image, where brackets count too. */
export function escapeLabel(text: string): string {
  return escapeText(text).replace(/\\.|[[\]]/g, (match) => (match.length === 1 ? `\\${match}` : match));
}
