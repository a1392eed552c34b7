import { type MarkupContent, MarkupKind } from 'vscode-languageserver';
import { counted, printable, shortened } from '../text/quote.ts';

/** What a hover says. All of it is plain text, since much of it is a document's own. */
export interface HoverCard {
  readonly heading: string;
  readonly lines: readonly HoverLine[];
  readonly footer?: string;
}

export interface HoverLine {
  /** Leads the line, and stands out: a label such as `a.`, or a member's name. */
  readonly term?: string;
  readonly text: string;
  readonly depth?: number;
}

const MAX_LINES = 60;
const MAX_LINE_LENGTH = 1000;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/g;

const oneLine = (text: string) => printable(shortened(text.replace(/\s+/g, ' ').trim(), MAX_LINE_LENGTH));

/** In Markdown every mark is escaped, so that a document can make the editor load no image and show no link. */
export function renderCard({ heading, lines, footer }: HoverCard, kind: MarkupKind): MarkupContent {
  const isMarkdown = kind === MarkupKind.Markdown;
  const plain = (text: string) => (isMarkdown ? oneLine(text).replace(ASCII_PUNCTUATION, '\\$&') : oneLine(text));
  const strong = (text: string) => (isMarkdown ? `**${plain(text)}**` : plain(text));
  const indent = isMarkdown ? '&emsp;' : '  ';
  const shown = lines
    .slice(0, MAX_LINES)
    .map(
      ({ term, text, depth = 0 }) =>
        indent.repeat(depth) + [term && strong(term), plain(text)].filter(Boolean).join(' '),
    );
  if (lines.length > MAX_LINES) shown.push(`… and ${counted(lines.length - MAX_LINES, 'more line')}`);
  const blocks = [strong(heading), shown.join(isMarkdown ? '  \n' : '\n'), footer && plain(footer)];
  return { kind, value: blocks.filter(Boolean).join('\n\n') };
}
