import type { Span } from '../../document/source-document.ts';

export interface InlineQuote extends Span {
  readonly text: string;
  /** Italics and backticks, which quote only in a sentence that names an authority. */
  readonly isEmphasis: boolean;
}

/** Up to the closing mark or, where there is none, to the end of the paragraph. */
const upTo = (open: string, close: string) => `${open}((?:(?!${close}|\\n *\\n)[^])+)(?:${close})?`;
const QUOTED = new RegExp(
  [
    upTo('["“„‟”]', '["”“]'),
    upTo('[«‹»]', '[»›«]'),
    upTo('[「『❝〝]', '[」』❞〞]'),
    upTo('<(?:q|blockquote)\\b[^<>]{0,200}>', '</(?:q|blockquote)>'),
    // An apostrophe opens nothing, and inside a word closes nothing.
    "(?<![\\p{L}\\d`])['‘‚]((?:[^'’\\n]|['’](?=\\p{L})){1,600})['’](?!\\p{L})",
  ].join('|'),
  'gu',
);
const BLOCK_QUOTE = /^ *(?:(?:[-*+]|\d+[.)]) +)?>.*(?:\n *>.*)*/gm;
const EMPHASIS = /(?<![\w*`])(\*{1,3}|_{1,3}|`)(?=[^\s*_`])([^*_`\n]{1,600})\1/g;
const CITATION = /\[\^?[ST]?\d[\d.,; ST]*\]|\(S[\d.]+\)/g;

/** `masked` is `text` with its code blanked out. */
export function inlineQuotes(text: string, masked: string): InlineQuote[] {
  const found = (pattern: RegExp, wordsOf: (written: string) => string): InlineQuote[] =>
    [...masked.matchAll(pattern)].map(({ 0: { length }, index: start }) => ({
      start,
      end: start + length,
      text: wordsOf(text.slice(start, start + length)).replace(CITATION, ''),
      isEmphasis: pattern === EMPHASIS,
    }));
  const unmarked = (written: string) => written.replace(/^(?:<[^<>]*>|[^])|(?:<\/\w+>|["”“»›«」』❞〞'’])$/g, '');
  const blocks = found(BLOCK_QUOTE, (written) =>
    written
      .replace(/^[^>]*>[ >]*|(?<=\n)[ >]+/g, '')
      .replace(CITATION, '')
      .trim()
      .replace(/^["“]|["”]$/g, ''),
  );
  const others = [...found(QUOTED, unmarked), ...found(EMPHASIS, (written) => written.replace(/^[*_`]+|[*_`]+$/g, ''))];
  return [
    ...blocks,
    ...others.filter(({ start }) => !blocks.some((block) => start >= block.start && start < block.end)),
  ];
}
