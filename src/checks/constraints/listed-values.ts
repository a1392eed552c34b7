import { asNode, type Sequence, textOfNode } from '../../metapath/items.ts';
import type { Definition, Member } from '../../model/definition.ts';
import type { Node, Tree } from '../../tree/node.ts';

/** Remembers the values that some list has allowed. A value needs to be in only one of the lists that reach it. */
export class ListedValues {
  readonly #tree: Tree;
  /** For each object of the document, the `bit` of each flag that is listed. So no flag needs a node. */
  readonly #flags: Int32Array;
  /** Fields, and the flags of other documents. */
  readonly #others = new Set<Node>();

  constructor(tree: Tree) {
    this.#tree = tree;
    this.#flags = new Int32Array(tree.objects.length);
  }

  /** Gives the fields and flags whose value is neither in this list nor in an earlier one. */
  check(items: Sequence, values: ReadonlySet<string>): Node[] {
    return items.map(asNode).filter((node) => {
      const text = textOfNode(node);
      if (text === undefined || this.has(node)) return false;
      if (values.has(text)) this.#add(node);
      return !values.has(text);
    });
  }

  /** The same for one flag of each owner, and gives the owners. Most of a catalog's objects pass through this loop. */
  checkFlag(owners: Sequence, flag: string, values: ReadonlySet<string>): Node[] {
    const [flags, tree] = [this.#flags, this.#tree];
    const missed: Node[] = [];
    let definition: Definition | undefined;
    let member: Member | undefined;
    for (let at = 0; at < owners.length; at++) {
      const owner = owners[at] as Node;
      if (owner.definition !== definition || at === 0) {
        ({ definition } = asNode(owner));
        member = definition.flags.get(flag);
      }
      if (member === undefined) continue;
      if (owner.tree !== tree) {
        if (this.check([owner.flag(flag) ?? []].flat(), values).length > 0) missed.push(owner);
        continue;
      }
      const listed = flags[owner.order] as number;
      const text = (listed & member.bit) === 0 ? owner.textOf(member) : undefined;
      if (text === undefined) continue;
      if (values.has(text)) flags[owner.order] = listed | member.bit;
      else missed.push(owner);
    }
    return missed;
  }

  /** With a `flag`, of that flag of the node. */
  has(node: Node, flag?: string): boolean {
    if (node.member.kind === 'flag' && node.tree === this.#tree) return this.has(node.parent as Node, node.name);
    if (flag === undefined || node.tree !== this.#tree) return this.#others.has((flag && node.flag(flag)) || node);
    return ((this.#flags[node.order] ?? 0) & (node.definition.flags.get(flag)?.bit ?? 0)) !== 0;
  }

  #add(node: Node): void {
    // A flag has its owner's `order`.
    if (node.member.kind === 'flag' && node.tree === this.#tree)
      this.#flags[node.order] = (this.#flags[node.order] ?? 0) | node.member.bit;
    else this.#others.add(node);
  }
}
