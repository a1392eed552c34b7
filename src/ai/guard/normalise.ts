import MarkdownIt from 'markdown-it';
import { blockMarks } from './sentences.ts';

const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const INLINE_TAG = /<\/?(?:b|i|u|s|em|strong|span|sub|sup|mark|code|small|del|ins|wbr)\b[^<>]{0,80}>|<!--|-->/gi;
const TICK_OR_CROSS = /[✅✓✔☑❌✗✘✖❎🟢🟡🟠🔴👍👎💯🔒🛡⭐★🚫⛔🎉]/gu;

let markdown: InstanceType<typeof MarkdownIt> | undefined;

/** A sentence as a reader would see it. An invisible character may join words or part them, so both are tried. */
export function readings(sentence: string): string[] {
  markdown ??= new MarkdownIt();
  const marks = blockMarks(sentence);
  const text = markdown.utils.unescapeAll((/\[x\]/i.test(marks) ? '✓ ' : '') + sentence.slice(marks.length));
  return [
    ...new Set([text.replace(INVISIBLE, ''), text.replace(/[\u200b\u2060\u3164\ufeff]/g, ' ').replace(INVISIBLE, '')]),
  ].map(plain);
}

/** Prose inside quotes, elements or table cells, which must not shelter behind the technical words around it. */
export function embeddedProse(reading: string): string[] {
  const quoted = reading.split(/["`]/).filter((_, index) => index % 2 === 1);
  const enclosed = [...reading.matchAll(/>([^<>]+)<\/|\|([^|]+[.!]) ?(?=\|)/g)].map(
    ([, text, cell]) => text ?? cell ?? '',
  );
  return [...quoted, ...enclosed]
    .map((text) => text.trim())
    .filter((text) => text.split(' ').length >= (/[.!]$/.test(text) ? 2 : 5));
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/\p{M}|[*~]/gu, '')
    .replace(INLINE_TAG, '')
    .replace(/\[\d{1,3}\]/g, '')
    .replace(/\]\([^\s()]{0,500}\)/g, ']')
    .replace(TICK_OR_CROSS, ' ✓ ')
    .replace(/[\s\u2800]+(?:> )?/g, ' ')
    .replace(/[‐‑−]/g, '-')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/« ?| ?»|[“”„]/g, '"')
    .replace(/(?<![\p{L}\d])'([^']{1,200})'(?![\p{L}\d])/gu, '"$1"')
    .replace(/(?<![\p{L}\d])_{1,3}|_{1,3}(?![\p{L}\d])/gu, '')
    .replace(/(?<=[a-z])`([a-z]{1,20})`|`([a-z]{1,20})`(?=[a-z]{2})/g, '$1$2')
    .replace(/\b(?:can't|cannot)\b/gi, 'can not')
    .replace(/\bwon't\b/gi, 'will not')
    .replace(/n't\b/gi, ' not')
    .replace(/\b(it|that|there|here|what|everything|nothing)'s\b/gi, '$1 is')
    .replace(/'(re|m)\b/gi, ' are')
    .replace(/'(ll|d)\b/gi, ' would')
    .replace(/'ve\b/gi, ' have')
    .replace(/'s\b/gi, '')
    .trim();
}
