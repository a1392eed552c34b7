// What the checks of one document remember about values, as bits: that is cheaper than sets of nodes. A flag's bits are
// kept with its owner, so that it needs no node of its own.
import type { Node, Tree } from '../tree/node.ts';

export const Mark = {
  /** One of NIST's constraints checks this reference. */
  covered: 1,
  /** Some reference names this object. */
  referredTo: 2,
} as const;

const BITS = 2;

/** Kept apart from the trees, since documents share those of their imports. */
export class Marks {
  readonly #tree: Tree;
  /** By the position of each object of the document under test. */
  readonly #ofObjects: Int32Array;
  /** For plain fields, and for the nodes of other documents. */
  readonly #ofOthers = new Map<Node, number>();

  constructor(tree: Tree) {
    this.#tree = tree;
    this.#ofObjects = new Int32Array(tree.objects.length);
  }

  /** With a `flag`, of that flag of the node. There is room for fifteen flags, and no definition has more than six. */
  has(node: Node, mark: number, flag?: string): boolean {
    if (node.member.kind === 'flag') return this.has(node.parent as Node, mark, node.member.name);
    const bits = node.tree === this.#tree && node.end !== 0 ? this.#ofObjects[node.order] : this.#ofOthers.get(node);
    return ((bits ?? 0) & bitOf(node, mark, flag)) !== 0;
  }

  set(node: Node, mark: number, flag?: string): void {
    if (node.member.kind === 'flag') return this.set(node.parent as Node, mark, node.member.name);
    const bit = bitOf(node, mark, flag);
    if (node.tree === this.#tree && node.end !== 0)
      this.#ofObjects[node.order] = (this.#ofObjects[node.order] ?? 0) | bit;
    else this.#ofOthers.set(node, (this.#ofOthers.get(node) ?? 0) | bit);
  }
}

function bitOf(node: Node, mark: number, flag: string | undefined): number {
  return flag === undefined ? mark : mark << (BITS * ((node.definition.flags.get(flag)?.order ?? 0) + 1));
}
