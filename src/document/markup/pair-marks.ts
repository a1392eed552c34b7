import { MAX_MARKDOWN_DEPTH } from '../limits.ts';
import type { MarkupNode } from './node.ts';

/** Text in which `"`, `~` and `^` may still be marks. */
export interface Unpaired {
  readonly unescaped: string;
}

const ELEMENTS = new Map([
  ['"', 'q'],
  ['~', 'sub'],
  ['^', 'sup'],
]);

/**
 * Pairs the marks that OSCAL adds to CommonMark, among siblings. A mark opens before, and closes after, anything but
 * white space. One without a partner is text.
 */
export function pairMarks(siblings: readonly (MarkupNode | Unpaired)[]): MarkupNode[] {
  const items = siblings.flatMap(splitAtMarks);
  const nodes: MarkupNode[] = [];
  const open: { mark: string; position: number }[] = [];
  for (const [position, item] of items.entries()) {
    if (typeof item === 'string' || !('unescaped' in item)) {
      nodes.push(item);
      continue;
    }
    const mark = item.unescaped;
    const opener = open.findLast((candidate) => candidate.mark === mark);
    const before = nodes.at(-1);
    const after = items[position + 1];
    if (opener && opener.position < nodes.length - 1 && !(typeof before === 'string' && /\s/.test(before.slice(-1)))) {
      open.length = open.lastIndexOf(opener);
      const children = nodes.splice(opener.position).slice(1);
      nodes.push({ name: ELEMENTS.get(mark) ?? '', attributes: [], children });
      continue;
    }
    const canOpen = after !== undefined && !(typeof after === 'string' && /^\s/.test(after));
    // Only quotations nest.
    if (canOpen && opener && mark !== '"') open.splice(open.lastIndexOf(opener), 1);
    if (canOpen && open.length < MAX_MARKDOWN_DEPTH) open.push({ mark, position: nodes.length });
    nodes.push(mark);
  }
  return nodes;
}

/** A run such as `~~` or `^^` is no mark. */
function splitAtMarks(node: MarkupNode | Unpaired): (MarkupNode | Unpaired)[] {
  if (typeof node === 'string' || !('unescaped' in node)) return [node];
  const parts = node.unescaped.split(/("|~+|\^+)/).filter((part) => part !== '');
  return parts.map((part) => (ELEMENTS.has(part) ? { unescaped: part } : part));
}
