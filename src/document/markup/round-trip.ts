// Converts prose between Markdown and markup, and converts it back to check that nothing was lost.
import type { Release } from '../../model/release.ts';
import { MAX_MARKDOWN_DEPTH } from '../limits.ts';
import { anyOf } from '../pattern.ts';
import { fromMarkdown } from './from-markdown.ts';
import { allowsInside, checkMarkup, type MarkupKind } from './grammar.ts';
import { meaningOf } from './meaning.ts';
import type { MarkupElement, MarkupNode } from './node.ts';
import { toMarkdown } from './to-markdown.ts';

const EMPTY_PARAGRAPH: MarkupElement = { name: 'p', attributes: [], children: [] };

export function markupOf(
  markdown: string,
  kind: MarkupKind,
  release: Release,
): { nodes: MarkupNode[]; problem?: string } {
  const parsed = fromMarkdown(markdown, kind)?.map((node) => fitTo(release, node));
  if (!parsed) {
    const nodes = kind === 'line' ? [markdown] : [{ ...EMPTY_PARAGRAPH, children: [markdown] }];
    return { nodes, problem: `this Markdown nests more than ${MAX_MARKDOWN_DEPTH} levels deep` };
  }
  const nodes = kind === 'blocks' && parsed.length === 0 ? [EMPTY_PARAGRAPH] : parsed;
  let problem: string | undefined;
  checkMarkup<MarkupElement>({ name: 'prose', attributes: [], children: nodes }, nodes, kind, release, (mistake) => {
    problem ??= `XML cannot express this Markdown: ${mistake.problem}`;
  });
  const again = toMarkdown(nodes, kind);
  if (again !== markdown && !keepsLetters(markdown, again)) {
    problem ??= 'Markdown drops some of this text, as it does the cells of a row that is wider than its header';
  }
  return problem === undefined ? { nodes } : { nodes, problem };
}

export function survivesAsMarkdown(nodes: readonly MarkupNode[], markdown: string, kind: MarkupKind): boolean {
  return meaningOf(fromMarkdown(markdown, kind) ?? [], kind) === meaningOf(nodes, kind);
}

/** Before 1.0.6 there is no `<br>`, and no `<p>` in a list item. Those breaks become white space. */
function fitTo(release: Release, node: MarkupNode): MarkupNode {
  if (typeof node === 'string' || allowsInside('li', 'p', release)) return node;
  if (node.name === 'br') return '\n';
  const children = node.children.flatMap((written, position) => {
    const child = fitTo(release, written);
    if (node.name !== 'li' || typeof child === 'string' || child.name !== 'p') return [child];
    return position === 0 ? child.children : ['\n\n', ...child.children];
  });
  return { ...node, children };
}

const CHARACTER_REFERENCE = /&#?\w{1,32};/;
const BREAK = /<br ?\/?>/;
const ITEM_NUMBER = /(?<!\d)\d{1,9}[.)](?=\s|$)/;
const NEITHER_LETTER_NOR_DIGIT = String.raw`[^\p{L}\p{N}]`;
const MAY_BE_RESPELT = [CHARACTER_REFERENCE, BREAK, ITEM_NUMBER, NEITHER_LETTER_NOR_DIGIT];

/** Whether the letters and digits of `before` are all in `after`, in order. Item numbers and references may change. */
function keepsLetters(before: string, after: string): boolean {
  const wanted = before.replace(anyOf(MAY_BE_RESPELT, 'giu'), '');
  let at = 0;
  for (const letter of wanted) {
    at = after.indexOf(letter, at) + 1;
    if (at === 0) return false;
  }
  return true;
}
