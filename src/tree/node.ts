// A document's nodes and their tree. Each refers to the other, so they share a file.
import { type Definition, Member } from '../model/definition.ts';
import type { ModelName, Release } from '../model/release.ts';
import { DOCUMENT_KEY } from '../model/table-format.ts';
import { type JsonObject, type JsonValue, scalarText } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import type { FaultIn } from './structure-fault.ts';

const NOT_IN_ARRAY = -1;
/** More than any document holds. Unlike `Infinity`, it compares as a small integer. */
const MOST_CHILDREN = 2 ** 29;
/** From this item on, a search for other children jumps to the end of the list. */
const LONG_LIST = 32;

/**
 * A document's value seen through its model. Objects get their node in the one walk; flags and plain fields, the
 * leaves, get theirs when first asked for. Either way a value has one node, so nodes compare by identity.
 */
export class Node {
  readonly tree: Tree;
  readonly parent: Node | undefined;
  readonly member: Member;
  readonly definition: Definition;
  readonly value: JsonValue;
  readonly index: number;
  /** Position in `tree.objects`, where the descendants follow up to `end`. A leaf has its parent's, and no range. */
  readonly order: number;
  end = 0;
  /** The `bit` of each member that is written: asking the value itself for what it lacks is slow. */
  written = 0;
  private firstLeaf: Node | undefined = undefined;
  nextLeaf: Node | undefined = undefined;

  constructor(tree: Tree, parent: Node | undefined, member: Member, value: JsonValue, index: number, order: number) {
    this.tree = tree;
    this.parent = parent;
    this.member = member;
    this.definition = member.definition;
    this.value = value;
    this.index = index;
    this.order = order;
  }

  get name(): string {
    return this.member.name;
  }

  get isLeaf(): boolean {
    return this.end === 0;
  }

  /** The value of a flag or field, as text. Undefined where there is none that could be compared. */
  get text(): string | undefined {
    const { valueKey } = this.definition;
    return scalarText(valueKey === undefined ? this.value : (this.value as JsonObject)[valueKey]);
  }

  get pointer(): string {
    if (!this.parent) return '';
    // No name in a model needs escaping.
    const pointer = `${this.parent.pointer}/${this.member.jsonName}`;
    return this.index === NOT_IN_ARRAY ? pointer : `${pointer}/${this.index}`;
  }

  /** Where a field's or flag's value is: the node itself, unless JSON wraps the value with its flags. */
  get valuePointer(): string {
    const { valueKey } = this.definition;
    return valueKey === undefined ? this.pointer : this.pointerTo(valueKey);
  }

  pointerTo(key: string, index = NOT_IN_ARRAY): string {
    const pointer = childPointer(this.pointer, key);
    return index === NOT_IN_ARRAY ? pointer : `${pointer}/${index}`;
  }

  /** A flag's value or default, without making its node. */
  flagText(name: string): string | undefined {
    const member = this.definition.flags.get(name);
    return member === undefined ? undefined : this.textOf(member);
  }

  textOf(flag: Member): string | undefined {
    if ((this.written & flag.bit) === 0) return flag.defaultValue;
    const value = (this.value as JsonObject)[flag.jsonName];
    return typeof value === 'string' ? value : scalarText(value);
  }

  flag(name: string): Node | undefined {
    const member = this.definition.flags.get(name);
    return member && this.firstLeafOf(member);
  }

  /** The first field or assembly of that name. */
  child(name: string): Node | undefined {
    return this.children(name, 1)[0];
  }

  children(name: string, most = MOST_CHILDREN): Node[] {
    const children: Node[] = [];
    const member = this.definition.children.get(name);
    if (member !== undefined && (this.written & member.bit) !== 0) this.addChildren(member, children, most);
    return children;
  }

  addChildren(member: Member, to: Node[], most = MOST_CHILDREN): void {
    if (member.isObject) {
      const { objects } = this.tree;
      for (let at = this.order + 1; at < this.end && to.length < most;) {
        const child = objects[at] as Node;
        if (child.member === member) to.push(child);
        at = child.index >= LONG_LIST && child.member !== member ? this.tree.endOfList(child) : child.end;
      }
    } else {
      for (let leaf = this.firstLeafOf(member); leaf?.member === member; leaf = leaf.nextLeaf) to.push(leaf);
    }
  }

  /** The nearest node of that name, starting with this one. */
  closest(name: string): Node | undefined {
    return this.member.name === name ? this : this.parent?.closest(name);
  }

  private firstLeafOf(member: Member): Node | undefined {
    for (let leaf = this.firstLeaf; leaf !== undefined; leaf = leaf.nextLeaf) {
      if (leaf.member === member) return leaf;
    }
    const written = (this.value as JsonObject)[member.jsonName];
    const value = written === undefined ? member.defaultValue : written;
    if (value === undefined) return undefined;
    if (!member.repeats || !Array.isArray(value)) return this.addLeaf(member, value, NOT_IN_ARRAY);
    let first: Node | undefined;
    for (let index = value.length - 1; index >= 0; index--) first = this.addLeaf(member, value[index] ?? null, index);
    return first;
  }

  private addLeaf(member: Member, value: JsonValue, index: number): Node {
    const leaf = new Node(this.tree, this, member, value, index, this.order);
    leaf.nextLeaf = this.firstLeaf;
    this.firstLeaf = leaf;
    return leaf;
  }
}

/** Document order. Nodes of different documents keep the order in which they came. */
export function compareNodes(a: Node, b: Node): number {
  if (a.tree !== b.tree) return 0;
  const rank = (node: Node) => (node.isLeaf ? node.member.order : -1);
  return a.order - b.order || rank(a) - rank(b) || a.index - b.index;
}

export type StructureFault = FaultIn<Node>;

/** A text that holds `{{ insert }}` markup: the property `key` of `owner`, or its item `index`. */
export interface Template {
  readonly owner: Node;
  readonly key: string;
  readonly index: number;
  readonly text: string;
}

/** The objects of one definition. */
interface Instances {
  readonly nodes: Node[];
  /** The names by which they go, of which most definitions have one. */
  readonly names: string[];
  /** The `bit` of each member that any of them has written. */
  written: number;
}

/** What one walk over a document learns. `buildTree` fills it. */
export class Tree {
  readonly release: Release;
  readonly document: Node;
  /** The document node and every assembly and flagged field, in the order written. */
  readonly objects: Node[];
  readonly objectsByDefinition = new Map<Definition, Node[]>();
  readonly faults: StructureFault[] = [];
  /** The objects that have a `uuid`, in the order in which the UUIDs are written. */
  readonly uuidOwners: Node[] = [];
  readonly templates: Template[] = [];
  readonly #instances = new Map<Definition, Instances>();
  readonly #listEnds = new Map<Node, number>();
  #objectsByName: Map<string, readonly Node[]> | undefined;
  readonly #named = new Map<string, readonly Node[]>();

  constructor(value: JsonObject, model: ModelName, release: Release) {
    const member = new Member({ kind: 'assembly', name: '', definition: DOCUMENT_KEY }, 0, () =>
      release.documentOf(model),
    );
    this.release = release;
    this.document = new Node(this, undefined, member, value, -1, 0);
    this.objects = [this.document];
  }

  /** Undefined where the root is not an object. */
  get root(): Node | undefined {
    return this.objects[1];
  }

  /** Where the walk puts the objects of a member. */
  instancesOf({ definition, name }: Member): Instances {
    let instances = this.#instances.get(definition);
    if (instances === undefined) {
      instances = { nodes: [], names: [name], written: 0 };
      this.#instances.set(definition, instances);
      this.objectsByDefinition.set(definition, instances.nodes);
    } else if (!instances.names.includes(name)) {
      instances.names.push(name);
    }
    return instances;
  }

  /** The position that follows the whole list of which this is an item. Each item may ask for its parent's other children. */
  endOfList(item: Node): number {
    let end = this.#listEnds.get(item);
    if (end === undefined) {
      const isInList = (node: Node | undefined) => node?.member === item.member && node.parent === item.parent;
      end = item.end;
      while (isInList(this.objects[end])) end = (this.objects[end] as Node).end;
      this.#listEnds.set(item, end);
    }
    return end;
  }

  /** Whether any object of a definition has written this member of it. */
  hasWritten(definition: Definition, member: Member): boolean {
    return ((this.#instances.get(definition)?.written ?? 0) & member.bit) !== 0;
  }

  get objectsByName(): ReadonlyMap<string, readonly Node[]> {
    if (this.#objectsByName) return this.#objectsByName;
    const byName = new Map<string, readonly Node[]>();
    for (const { nodes, names } of this.#instances.values()) {
      for (const name of names) {
        const own = names.length === 1 ? nodes : nodes.filter((node) => node.name === name);
        byName.set(name, byName.get(name)?.concat(own).sort(compareNodes) ?? own);
      }
    }
    return (this.#objectsByName = byName);
  }

  /** The objects whose model has a flag, or a plain field, of that name. */
  objectsWith(name: string, isFlag: boolean): Node[] {
    const having: Node[][] = [];
    this.objectsByDefinition.forEach((nodes, { flags, children }) => {
      if ((isFlag ? flags : children).get(name)?.isObject === false) having.push(nodes);
    });
    return ([] as Node[]).concat(...having);
  }

  /** Every field and assembly of that name, in document order. */
  named(name: string): readonly Node[] {
    let nodes = this.#named.get(name);
    if (!nodes) {
      nodes = this.objectsByName.get(name) ?? [];
      const leaves = this.objectsWith(name, false).flatMap((node) => node.children(name));
      if (leaves.length > 0) nodes = [...nodes, ...leaves].sort(compareNodes);
      this.#named.set(name, nodes);
    }
    return nodes;
  }
}
