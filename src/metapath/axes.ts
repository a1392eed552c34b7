import type { Definition, Member } from '../model/definition.ts';
import { compareNodes, Node } from '../tree/node.ts';
import { asNode, type Sequence } from './items.ts';

// The loops count rather than iterate: most run only once in a process, before V8 has optimised iterators away.

export function flagsOf(items: Sequence, name: string): Node[] {
  if (name === '*')
    return items.flatMap((item) => [...asNode(item).definition.flags.keys()].flatMap((each) => flagsOf([item], each)));
  const flags: Node[] = [];
  for (let at = 0; at < items.length; at++) {
    const flag = asNode(items[at]).flag(name);
    if (flag !== undefined) flags.push(flag);
  }
  return flags;
}

/** One flag's text for each item, without making nodes. */
export function flagTexts(items: Sequence, name: string): (string | undefined)[] {
  let definition: Definition | undefined;
  let member: Member | undefined;
  return items.map((item) => {
    const node = item as Node;
    if (definition === undefined || node.definition !== definition) {
      ({ definition } = asNode(node));
      member = definition.flags.get(name);
    }
    return member === undefined ? undefined : node.textOf(member);
  });
}

export function childrenOf(items: Sequence, name: string): Node[] {
  if (name === '*')
    return items.flatMap((item) =>
      [...asNode(item).definition.children.keys()].flatMap((each) => childrenOf([item], each)),
    );
  const children: Node[] = [];
  let definition: Definition | undefined;
  let member: Member | undefined;
  for (let at = 0; at < items.length; at++) {
    const node = items[at] as Node;
    if (node.definition !== definition || at === 0) {
      ({ definition } = asNode(node));
      member = definition.children.get(name);
    }
    if (member !== undefined && (node.written & member.bit) !== 0) node.addChildren(member, children);
  }
  return children;
}

/** The descendants that have one of the names, found as a range of each name's list rather than by walking. */
export function descendantsOf(items: Sequence, names: readonly string[]): readonly Node[] {
  if (items.length === 1) return descendants(asNode(items[0]), names);
  const all: Node[] = [];
  for (let at = 0; at < items.length; at++) {
    const found = descendants(asNode(items[at]), names);
    for (let index = 0; index < found.length; index++) all.push(found[index] as Node);
  }
  return all;
}

function descendants(node: Node, names: readonly string[]): readonly Node[] {
  if (names.includes('*')) return childrenOf(node.tree.objects.slice(node.order, node.end), '*').sort(compareNodes);
  let found: readonly Node[] = [];
  for (let at = 0; at < names.length; at++) {
    const all = node.tree.named(names[at] as string);
    let from = firstWhere(all, ({ order }) => order >= node.order);
    if (all[from] === node) from++;
    const to = firstWhere(all, ({ order }) => order >= node.end);
    const range = to - from === all.length ? all : all.slice(from, to);
    found = found.length === 0 ? range : merged(found, range);
  }
  return found;
}

/** The index of the first node that passes a test which all later ones pass too. */
export function firstWhere(nodes: readonly Node[], test: (node: Node) => boolean): number {
  let low = 0;
  let high = nodes.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (!test(nodes[middle] as Node)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Two lists in document order as one, filled from the end. */
function merged(left: readonly Node[], right: readonly Node[]): Node[] {
  const all = left.concat(right);
  let fromLeft = left.length - 1;
  for (let fromRight = right.length - 1; fromRight >= 0; fromRight--) {
    const node = right[fromRight] as Node;
    for (; fromLeft >= 0 && (left[fromLeft] as Node).order > node.order; fromLeft--)
      all[fromLeft + fromRight + 1] = left[fromLeft] as Node;
    all[fromLeft + fromRight + 1] = node;
  }
  return all;
}

/** Nodes in document order, each once. Values are left as they are. */
export function inDocumentOrder(items: Sequence): Sequence {
  if (items.length < 2 || !items.every((item) => item instanceof Node)) return items;
  return [...new Set(items)].sort(compareNodes);
}
