// Markup to Markdown, spelt as in NIST's published JSON. Markup that OSCAL forbids keeps its text.
import { anyOf } from '../pattern.ts';
import { isBlockName, isInlineName, type MarkupKind } from './grammar.ts';
import { inlineMarkdown, longestTicks } from './inline-markdown.ts';
import { attributeOf, isBlank, type MarkupElement, type MarkupNode, textOf } from './node.ts';

export function toMarkdown(nodes: readonly MarkupNode[], kind: MarkupKind): string {
  if (kind === 'blocks') return blocks(nodes, false);
  // From 1.2.0 a line may be blank but not empty, so the two are kept apart.
  return inlineMarkdown(nodes, 'line') || (nodes.some((node) => textOf(node) !== '') ? ' ' : '');
}

/** Text and inline elements between blocks are paragraphs of their own. */
export function asBlocks(nodes: readonly MarkupNode[]): MarkupElement[] {
  const found: MarkupElement[] = [];
  let loose: MarkupNode[] | undefined;
  for (let at = 0; at < nodes.length; at++) {
    const node = nodes[at] as MarkupNode;
    if (typeof node !== 'string' && (isBlockName(node.name) || holdsBlocks(node))) {
      found.push(node);
      loose = undefined;
    } else if (loose) {
      loose.push(node);
    } else if (typeof node !== 'string' || !isBlank(node)) {
      found.push({ name: 'p', attributes: [], children: (loose = [node]) });
    }
  }
  return found;
}

function holdsBlocks({ name, children }: MarkupElement): boolean {
  return !isInlineName(name) && children.some((child) => typeof child !== 'string' && isBlockName(child.name));
}

function blocks(nodes: readonly MarkupNode[], inItem: boolean): string {
  let markdown = '';
  let previous = '';
  let alternate = false;
  const elements = asBlocks(nodes);
  for (let at = 0; at < elements.length; at++) {
    const element = elements[at] as MarkupElement;
    // Two lists in a row are one to Markdown, unless their markers differ.
    const differs: boolean = element.name === previous && !alternate;
    const text = block(element, differs);
    if (text === '') continue;
    const follows = inItem && previous === 'p' && /^(?:\*|1\.) \S/.test(text);
    markdown += markdown === '' ? text : (follows ? '\n' : '\n\n') + text;
    previous = element.name;
    alternate = differs;
  }
  return markdown;
}

function block(element: MarkupElement, alternate: boolean): string {
  const { name, children } = element;
  switch (name) {
    case 'p':
      return paragraph(children);
    case 'ul':
      return list(children, alternate ? '- ' : '* ');
    case 'ol':
      return list(children, `${startOfList(element)}${alternate ? ')' : '.'} `);
    case 'pre':
      return fenced(element);
    case 'table':
      return table(element);
    case 'hr':
      return '___';
    case 'blockquote':
      return blocks(children, false)
        .split('\n')
        .map((line) => (line === '' ? '>' : `> ${line}`))
        .join('\n');
    default:
      if (!isBlockName(name)) return blocks(children, false);
      return `${'#'.repeat(Number(name.slice(1)))} ${inlineMarkdown(children, 'line').replace(/(?<=^| )#+$/, '\\$&')}`.trimEnd();
  }
}

export function startOfList(list: MarkupElement): number {
  const start = Number(attributeOf(list, 'start') ?? 1);
  return Number.isInteger(start) ? Math.abs(start) : 1;
}

const ITEM_NUMBER = /\d{1,9}(?=[.)](?: |$))/;
const BEFORE_HEADING_OR_QUOTATION = /(?=#{1,6}(?: |$)|>)/;
const BEFORE_BULLET = /(?=[+-](?: |$))/;
const BEFORE_RULE_OR_UNDERLINE = /(?=[-=:| ]+$)/;
/** The start of a line that would begin another kind of block, up to the character to escape. */
const BLOCK_START = new RegExp(
  `^(?:${anyOf([ITEM_NUMBER, BEFORE_HEADING_OR_QUOTATION, BEFORE_BULLET, BEFORE_RULE_OR_UNDERLINE]).source})`,
);

function paragraph(nodes: readonly MarkupNode[]): string {
  const text = inlineMarkdown(nodes, 'paragraph');
  if (!text.includes('\n')) return escapeBlockStart(text);
  return text.split('\n').map(escapeBlockStart).join('\n');
}

function escapeBlockStart(line: string): string {
  return line.replace(BLOCK_START, '$&\\');
}

function list(nodes: readonly MarkupNode[], marker: string): string {
  const indent = `\n${' '.repeat(marker.length)}`;
  const items = withoutBlankText(nodes).map((item) => {
    const text = blocks(typeof item !== 'string' && item.name === 'li' ? item.children : [item], true);
    return text === '' ? marker.trimEnd() : marker + text.replace(/\n(?!\n)/g, indent);
  });
  return items.join('\n');
}

export function withoutBlankText(nodes: readonly MarkupNode[]): MarkupNode[] {
  return nodes.filter((node) => typeof node !== 'string' || !isBlank(node));
}

/** The language of a code block, which HTML keeps in the class of an inner `<code>`. */
export function languageOf(pre: MarkupElement): string {
  const [code] = withoutBlankText(pre.children);
  return (typeof code === 'object' && /^language-([^`\\&\n]+)$/.exec(attributeOf(code, 'class') ?? '')?.[1]) || '';
}

function fenced(pre: MarkupElement): string {
  const text = textOf(pre);
  const fence = '`'.repeat(Math.max(3, longestTicks(text) + 1));
  return `${fence}${languageOf(pre)}\n${text}\n${fence}`;
}

/** The cells of each row, through any `<thead>` or `<tbody>`. */
export function rowsOf(table: MarkupElement): MarkupElement[][] {
  const asCell = (node: MarkupNode) =>
    typeof node === 'string' ? { name: 'td', attributes: [], children: [node] } : node;
  return withoutBlankText(table.children).flatMap((row) => {
    if (typeof row !== 'string' && /^t(?:head|body|foot)$/.test(row.name)) return rowsOf(row);
    return [typeof row !== 'string' && row.name === 'tr' ? withoutBlankText(row.children).map(asCell) : [asCell(row)]];
  });
}

const RULES = new Map([
  ['center', ':---:'],
  ['right', '---:'],
  ['left', ':---'],
]);

function table(element: MarkupElement): string {
  const rows = rowsOf(element);
  const widest = rows.reduce((most, row) => (row.length > most.length ? row : most), []);
  if (widest.length === 0) return '';
  // Markdown's first row is always a header, so a table without one gets an empty one.
  const [header = [], ...body] = rows[0]?.some((cell) => cell.name === 'th') ? rows : [[], ...rows];
  const line = (cells: readonly string[]) => `| ${cells.join(' | ')} |`;
  const content = (cell?: MarkupElement) => inlineMarkdown(cell?.children ?? [], 'line').replaceAll('|', '\\|');
  const rule = widest.map((cell) => RULES.get(attributeOf(cell, 'align')?.trim() ?? '') ?? '---');
  const top = [line(widest.map((_, column) => content(header[column]))), line(rule)];
  return [...top, ...body.map((row) => line(row.map(content)))].join('\n');
}
