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
  // oxlint-disable-next-line unicorn/no-new-array
  const texts = new Array<string | undefined>(items.length);
  let definition: Definition | undefined;
  let member: Member | undefined;
  for (let at = 0; at < items.length; at++) {
    const node = items[at] as Node;
    if (definition === undefined || node.definition !== definition) {
      ({ definition } = asNode(node));
      member = definition.flags.get(name);
    }
    texts[at] = member === undefined ? undefined : node.textOf(member);
  }
  return texts;
}

export function childrenOf(items: Sequence, name: string): Node[] {
  if (name === '*')
    return items.flatMap((item) =>
      [...asNode(item).definition.children.keys()].flatMap((each) => childrenOf([item], each)),
    );
  const children: Node[] = [];
  for (let at = 0; at < items.length; at++) {
    asNode(items[at]).addChildren(name, children);
  }
  return children;
}

/** The descendants that have one of the names, found as a range of each name's list rather than by walking. */
export function descendantsOf(items: Sequence, names: readonly string[]): readonly Node[] {
  if (items.length === 1) return descendants(asNode(items[0]), names);
  const all: Node[] = [];
  items.forEach((item) => descendants(asNode(item), names).forEach((node) => all.push(node)));
  return all;
}

function descendants(node: Node, names: readonly string[]): readonly Node[] {
  if (names.includes('*')) return childrenOf(node.tree.objects.slice(node.order, node.end), '*').sort(compareNodes);
  let found: readonly Node[] = [];
  for (const name of names) {
    const all = node.tree.named(name);
    let from = firstFrom(all, node.order);
    if (all[from] === node) from++;
    const range = all.slice(from, firstFrom(all, node.end));
    found = found.length === 0 ? range : merged(found, range);
  }
  return found;
}

function firstFrom(nodes: readonly Node[], order: number): number {
  let low = 0;
  let high = nodes.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((nodes[middle] as Node).order < order) low = middle + 1;
    else high = middle;
  }
  return low;
}

function merged(left: readonly Node[], right: readonly Node[]): Node[] {
  const all: Node[] = [];
  let next = 0;
  for (const node of left) {
    while (next < right.length && (right[next] as Node).order < node.order) all.push(right[next++] as Node);
    all.push(node);
  }
  return all.concat(right.slice(next));
}

/** Nodes in document order, each once. Values are left as they are. */
export function inDocumentOrder(items: Sequence): Sequence {
  if (items.length < 2 || !items.every((item) => item instanceof Node)) return items;
  return [...new Set(items)].sort(compareNodes);
}
