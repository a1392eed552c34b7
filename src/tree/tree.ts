import { type Definition, Member } from '../model/definition.ts';
import type { ModelName, Release } from '../model/release.ts';
import { DOCUMENT_KEY } from '../model/table-format.ts';
import type { JsonObject } from '../text/json.ts';
import { compareNodes, Node } from './node.ts';
import type { StructureFault } from './structure-fault.ts';

/** A text that holds `{{ insert }}` markup: the property `key` of `owner`, or its item `index`. */
export interface Template {
  readonly owner: Node;
  readonly key: string;
  readonly index: number;
  readonly text: string;
}

/** What one walk over a document learns. `buildTree` fills it. */
export class Tree {
  readonly release: Release;
  readonly document: Node;
  /** The document node and every assembly and flagged field, in the order written. */
  readonly objects: Node[];
  readonly objectsByName = new Map<string, Node[]>();
  readonly objectsByDefinition = new Map<Definition, Node[]>();
  readonly faults: StructureFault[] = [];
  /** The objects that have a `uuid`, in the order in which the UUIDs are written. */
  readonly uuidOwners: Node[] = [];
  readonly templates: Template[] = [];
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

  /** The objects whose model has a flag, or a plain field, of that name. */
  objectsWith(name: string, isFlag: boolean): Node[] {
    const having = [...this.objectsByDefinition].filter(
      ([{ flags, children }]) => (isFlag ? flags : children).get(name)?.isObject === false,
    );
    return ([] as Node[]).concat(...having.map(([, nodes]) => nodes));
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
