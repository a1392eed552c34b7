// Document order is the model's, which XML must follow, so that no answer depends on the order of a JSON object's keys.
import { Node } from '../../tree/node.ts';
import { childrenOf, descendantsOf, firstWhere } from '../axes.ts';
import type { Sequence } from '../items.ts';
import { ANY_NODE, type Axis, MetapathError } from '../syntax.ts';

function depthOf(node: Node): number {
  let depth = 0;
  for (let above = node.parent; above; above = above.parent) depth++;
  return depth;
}

/** For two nodes of one document. */
export function compareInModelOrder(first: Node, second: Node): number {
  const difference = depthOf(first) - depthOf(second);
  let [a, b] = [first, second];
  for (let steps = difference; steps > 0; steps--) a = a.parent as Node;
  for (let steps = difference; steps < 0; steps++) b = b.parent as Node;
  if (a === b) return difference;
  while (a.parent !== b.parent) [a, b] = [a.parent as Node, b.parent as Node];
  return a.member.order - b.member.order || a.index - b.index;
}

/** Nodes in document order, each once; documents keep the order in which they came. Values are left as they are. */
export function inModelOrder(items: Sequence): Sequence {
  if (items.length < 2) return items;
  const nodes = items.filter((item) => item instanceof Node);
  if (nodes.length === 0) return items;
  if (nodes.length < items.length) throw new MetapathError('a path gives both nodes and values');
  const trees = [...new Set(nodes.map(({ tree }) => tree))];
  return [...new Set(nodes)].sort((a, b) =>
    a.tree === b.tree ? compareInModelOrder(a, b) : trees.indexOf(a.tree) - trees.indexOf(b.tree),
  );
}

export function ancestorsOf(node: Node): Node[] {
  return node.parent ? [node.parent, ...ancestorsOf(node.parent)] : [];
}

const childLists = new WeakMap<Node, Map<string, Node[]>>();

/** A rule asks this of each of thousands of siblings in turn, so their list is kept, and searched by halves. */
function siblingsOn(side: 'before' | 'after', node: Node, name: string): Node[] {
  const { parent } = node;
  if (!parent || node.member.kind === 'flag') return [];
  const lists = childLists.get(parent) ?? new Map<string, Node[]>();
  const all = lists.get(name) ?? childrenOf([parent], name);
  childLists.set(parent, lists.set(name, all));
  const at = firstWhere(all, (other) => compareInModelOrder(other, node) >= 0);
  return side === 'before' ? all.slice(0, at) : all.slice(all[at] === node ? at + 1 : at);
}

/** The nodes on an axis that have a name, nearest first. */
export function alongAxis(node: Node, axis: Axis, name: string): Sequence {
  const elementName = name === ANY_NODE ? '*' : name;
  const isElement = (each: Node) => each.parent !== undefined && each.member.kind !== 'flag';
  const named = (nodes: readonly Node[]) =>
    name === ANY_NODE ? nodes : nodes.filter((each) => isElement(each) && (name === '*' || each.name === name));
  const below = (top: Node) => inModelOrder(descendantsOf([top], [elementName])) as readonly Node[];
  const isAfter = (other: Node) => compareInModelOrder(other, node) > 0;
  const isBefore = (other: Node) => compareInModelOrder(other, node) < 0;
  switch (axis) {
    case 'self':
      return named([node]);
    case 'parent':
      return named(node.parent ? [node.parent] : []);
    case 'ancestor':
      return named(ancestorsOf(node));
    case 'ancestor-or-self':
      return named([node, ...ancestorsOf(node)]);
    case 'descendant':
      return below(node);
    case 'descendant-or-self':
      return named([node]).concat(below(node));
    case 'following-sibling':
      return siblingsOn('after', node, elementName);
    case 'preceding-sibling':
      return siblingsOn('before', node, elementName).reverse();
    case 'following': {
      const inside = new Set(below(node));
      return below(node.tree.document).filter((other) => isAfter(other) && !inside.has(other));
    }
    case 'preceding': {
      const around = new Set(ancestorsOf(node));
      return below(node.tree.document)
        .filter((other) => isBefore(other) && !around.has(other))
        .reverse();
    }
  }
}

/** `/catalog/group[2]/control[1]/@id`. */
export function metapathOf(node: Node): string {
  const { parent, member, index } = node;
  if (!parent) return '/';
  const step = member.kind === 'flag' ? `@${member.name}` : `${member.name}[${Math.max(index, 0) + 1}]`;
  return parent.parent ? `${metapathOf(parent)}/${step}` : `/${member.name}`;
}
