// What the checks remember about a value, as bits of `Node.marks`: cheaper than sets of nodes. A flag's bits are on its
// owner, so that it needs no node of its own.
import type { Node } from '../tree/node.ts';

export const Mark = {
  /** Some list of allowed values has this value. */
  allowed: 1,
  /** One of NIST's constraints checks this reference. */
  covered: 2,
  /** Some reference names this object. */
  referredTo: 4,
} as const;

const BITS = 3;

/** With a `flag`, of that flag of the node. There is room for nine flags, and no definition has more than six. */
export function isMarked(node: Node, mark: number, flag?: string): boolean {
  if (node.member.kind === 'flag') return isMarked(node.parent as Node, mark, node.member.name);
  return (node.marks & bitOf(node, mark, flag)) !== 0;
}

export function setMark(node: Node, mark: number, flag?: string): void {
  if (node.member.kind === 'flag') setMark(node.parent as Node, mark, node.member.name);
  else node.marks |= bitOf(node, mark, flag);
}

function bitOf(node: Node, mark: number, flag: string | undefined): number {
  return flag === undefined ? mark : mark << (BITS * ((node.definition.flags.get(flag)?.order ?? 0) + 1));
}
