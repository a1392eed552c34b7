// What markup says, apart from how it is spelt. Two trees with the same meaning differ by no loss.
import type { MarkupKind } from './grammar.ts';
import { attributeOf, collapse, isBlank, type MarkupElement, type MarkupNode, textOf } from './node.ts';
import { asBlocks, languageOf, rowsOf, withoutBlankText, startOfList } from './to-markdown.ts';

export function meaningOf(nodes: readonly MarkupNode[], kind: MarkupKind): string {
  return kind === 'line' ? inline(nodes) : asBlocks(nodes).map(block).join('');
}

function block(element: MarkupElement): string {
  const content = blockContent(element);
  return content === '' && element.name === 'p' ? '' : `\0${element.name}(${content}\0)`;
}

function blockContent(element: MarkupElement): string {
  const { name, children } = element;
  switch (name) {
    case 'ul':
    case 'ol':
      return [
        startOfList(element),
        ...withoutBlankText(children).map((item) => (typeof item === 'string' ? item : block(item))),
      ].join('');
    case 'li':
    case 'blockquote':
      return meaningOf(children, 'blocks');
    case 'table': {
      const rows = rowsOf(element).map((row) => row.map((cell) => inline(cell.children)));
      const filled = rows.map((row) => row.slice(0, row.findLastIndex((cell) => cell !== '') + 1));
      return filled.flatMap((row) => (row.length > 0 ? row.join('\0|') : [])).join('\0/');
    }
    case 'pre':
      return `${languageOf(element)}\0${stylesIn(element)}\0${textOf(element)}`;
    default:
      return inline(children);
  }
}

function stylesIn({ children }: MarkupElement): string {
  return children
    .map((node) => (typeof node === 'string' ? '' : (node.name === 'code' ? '' : node.name) + stylesIn(node)))
    .join('');
}

const SYNONYMS = new Map([
  ['i', 'em'],
  ['b', 'strong'],
]);

/** The words in order, each with the set of styles over it. Which side of a tag a space falls on is no matter. */
function inline(nodes: readonly MarkupNode[]): string {
  let meaning = '';
  let current = '';
  let space = false;
  // At the start of a line, and beside a quotation mark, which space may move across.
  let absorbsSpace = true;

  function add(word: string, styles: readonly string[]): void {
    const style = styles.join(' ');
    meaning +=
      (space && !absorbsSpace && !word.startsWith('"') ? ' ' : '') + (style === current ? '' : `\0[${style}]`) + word;
    current = style;
    space = false;
    absorbsSpace = word.endsWith('"');
  }

  function visit(node: MarkupNode, styles: readonly string[]): void {
    if (typeof node === 'string') {
      for (const part of node.split(/(\s+)/)) {
        if (/^\s/.test(part)) space = true;
        else if (part !== '') add(part, styles);
      }
    } else if (node.name === 'br') {
      meaning += `\0br${isBlank(textOf(node)) ? '' : textOf(node)}`;
      absorbsSpace = true;
    } else if (node.name === 'insert' || node.name === 'img') {
      add(
        `\0${label(node, 'type', 'id-ref', 'src', 'alt', 'title')}`,
        styles.filter((style) => !style.startsWith('code')),
      );
    } else if (node.name === 'q') {
      // Markdown writes a quotation and quotation marks alike.
      const marks = styles.filter((style) => !style.startsWith('code'));
      add('"', marks);
      for (const child of node.children) visit(child, styles);
      add('"', marks);
    } else {
      const inner = [...new Set([...styles, label(node, 'href', 'title', 'class')])].sort();
      if (node.name === 'a') meaning += `\0${label(node, 'href')}`;
      for (const child of node.children) visit(child, inner);
    }
  }

  for (const node of nodes) visit(node, []);
  return meaning;
}

function label(element: MarkupElement, ...attributes: string[]): string {
  const values = attributes.map((name) => collapse(attributeOf(element, name) ?? '').trim());
  return (SYNONYMS.get(element.name) ?? element.name) + JSON.stringify(values);
}
