import { stripVTControlCharacters } from 'node:util';
import MarkdownIt from 'markdown-it';

const HIDDEN = /[^\P{Cc}\n]|[\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** Those that XML needs are left, since advice may be about them. */
const ENTITY = /&(?!amp;|lt;|gt;)#?\w{1,32};/g;
const FULL_WIDTH = /[\uff01-\uff5e\u{1d400}-\u{1d7ff}]/gu;
const CODE_SPAN = /`[^`\n]+`/g;
const LINE_OF_CODE = /^\s*(?:[-+]\s*)?(?:[[\]{}<]|"[\w$-]+"\s*:|[a-z][\w-]*:(?:\s|$))/;

let markdown: InstanceType<typeof MarkdownIt> | undefined;

/** A model's text as a reader would see it, with nothing that a terminal acts on and no padding to fake a new line. */
export function plainText(text: string): string {
  const { unescapeAll } = (markdown ??= new MarkdownIt()).utils;
  return stripVTControlCharacters(text.replace(ENTITY, (entity) => unescapeAll(entity)))
    .replace(/\r\n?|[\u2028\u2029\x85]/g, '\n')
    .replace(/[^\S\n]|\u2800/g, (space) => (space === '\ufeff' ? '' : ' '))
    .replace(HIDDEN, '')
    .replace(FULL_WIDTH, (letter) => letter.normalize('NFKC'))
    .replace(/(?<=\S) {2,}/g, ' ')
    .replace(/^ {13,}/gm, ' '.repeat(12));
}

export function collapsed(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

export function wordCount(text: string): number {
  return text.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;
}

/** Blanks out code, keeping every offset. Prose that merely sits in backticks or in a fence is no code. */
export function maskCode(text: string): string {
  const blank = (code: string) => code.replace(/[^`\s]/g, '\0');
  let isFenced = false;
  const lines = text.split('\n').map((line) => {
    if (/^[ >]*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    if (isFenced && LINE_OF_CODE.test(line)) return blank(line);
    return line.replace(CODE_SPAN, (span) => (wordCount(span) > 4 && !/[:=<{]/.test(span) ? span : blank(span)));
  });
  return lines.join('\n');
}
