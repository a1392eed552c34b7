import { compareNodes, Node } from '../tree/node.ts';
import type { Item } from './items.ts';

export function allFlags(node: Node): Node[] {
  return [...node.definition.flags.keys()].flatMap((name) => node.flag(name) ?? []);
}

export function allChildren(node: Node): Node[] {
  return [...node.definition.children.keys()].flatMap((name) => node.children(name));
}

export function ancestors(node: Node, name: string): Node[] {
  const found: Node[] = [];
  for (let above = node.parent; above?.parent; above = above.parent) {
    if (name === '*' || above.name === name) found.push(above);
  }
  return found;
}

/** The descendants that have one of the names, found as a range of each name's list rather than by walking. */
export function descendants(node: Node, names: readonly string[]): readonly Node[] {
  if (names.includes('*')) return node.tree.objects.slice(node.order, node.end).flatMap(allChildren).sort(compareNodes);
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
  let [low, high] = [0, nodes.length];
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
export function inDocumentOrder(items: Item[]): Item[] {
  if (items.length < 2 || !items.every((item) => item instanceof Node)) return items;
  return [...new Set(items)].sort(compareNodes);
}

/** `/catalog/group[2]/control[1]/@id`. */
export function metapathOf(node: Node): string {
  const { parent, member, index } = node;
  if (!parent) return '/';
  const step = member.kind === 'flag' ? `@${member.name}` : `${member.name}[${Math.max(index, 0) + 1}]`;
  return parent.parent ? `${metapathOf(parent)}/${step}` : `/${member.name}`;
}
