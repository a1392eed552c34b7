import { comparableId } from '../model/datatypes.ts';
import { listIn } from '../text/collections.ts';
import type { Node, Tree } from '../tree/node.ts';
import { controlReferences } from './control-references.ts';
import { indexedReferences } from './indexed-references.ts';
import { indexByFlag, type KeyIndex } from './key-index.ts';
import { ID_HOLDERS, type Kind, KINDS } from './kinds.ts';
import { objectReferences, type ValueTest } from './object-references.ts';
import type { Reference } from './reference.ts';
import { uncheckedReferences } from './unchecked-references.ts';

/** Objects by their identifier in its comparable form. Where an identifier is repeated, the first object has it. */
export type DeclarationIndex = ReadonlyMap<string, Node>;

// A table depends on nothing but its tree, which never changes, so it holds for every run.
const tables = new WeakMap<Tree, SymbolTable>();

export function symbolsOf(tree: Tree): SymbolTable {
  const table = tables.get(tree) ?? new SymbolTable(tree);
  tables.set(tree, table);
  return table;
}

/** The flag by which an object is named. */
export function identifyingFlag(holderName: string): 'id' | 'uuid' {
  return ID_HOLDERS.includes(holderName) ? 'id' : 'uuid';
}

export function identifierOf(node: Node): string | undefined {
  return node.flagText(identifyingFlag(node.name));
}

/** What one document declares and what it refers to. Each part is worked out when it is first asked for. */
export class SymbolTable {
  readonly #tree: Tree;
  readonly #byHolder = new Map<string, DeclarationIndex>();
  #uuids: KeyIndex | undefined;
  #references: readonly Reference[] | undefined;
  #referencesById: Map<string, Reference[]> | undefined;

  constructor(tree: Tree) {
    this.#tree = tree;
  }

  /** Every object that has an `id` or a `uuid`, in the order written, repeats included. */
  declarations(): Node[] {
    return this.#tree.objects.filter((node) => identifierOf(node) !== undefined);
  }

  get uuids(): DeclarationIndex {
    return this.#uuidIndex.firsts;
  }

  get repeatedUuids(): KeyIndex['repeats'] {
    return this.#uuidIndex.repeats;
  }

  get #uuidIndex(): KeyIndex {
    return (this.#uuids ??= indexByFlag(this.#tree.uuidOwners, 'uuid'));
  }

  /** The objects of one name, such as `control` or `party`. */
  declared(holder: string): DeclarationIndex {
    let index = this.#byHolder.get(holder);
    if (!index) {
      index = indexByFlag(this.#tree.objectsByName.get(holder) ?? [], identifyingFlag(holder)).firsts;
      this.#byHolder.set(holder, index);
    }
    return index;
  }

  /** The object of that kind that has this identifier. */
  find(kind: Kind, id: string): Node | undefined {
    const key = comparableId(id);
    // The index of all UUIDs is built anyway, and nearly always holds the object meant.
    const byUuid = key.length === 36 ? this.uuids.get(key) : undefined;
    if (byUuid && (kind === KINDS.anything || isOfKind(byUuid, kind))) return byUuid;
    const { holders } = kind;
    for (let at = 0; at < holders.length; at++) {
      const node = this.declared(holders[at] as string).get(key);
      if (node && isOfKind(node, kind)) return node;
    }
    return undefined;
  }

  /** Every object of that kind, by identifier. */
  allOf(kind: Kind): [id: string, node: Node][] {
    const named = kind.holders.flatMap((holder) => [...this.declared(holder)]);
    return kind === KINDS.anything ? [...this.uuids, ...named] : named.filter(([, node]) => isOfKind(node, kind));
  }

  /** The references that the checks follow, apart from those to controls. They are not kept: a check reads them once. */
  objectReferences(isLeftOut: ValueTest): Reference[] {
    return objectReferences(this.#tree, isLeftOut);
  }

  controlReferences(): Reference[] {
    return controlReferences(this.#tree);
  }

  /** Every reference, once, with the most exact kind that is known for it. They come in the order of their objects. */
  get references(): readonly Reference[] {
    if (!this.#references) {
      const byPlace = new Map<string, Reference>();
      for (const find of [indexedReferences, controlReferences, objectReferences, uncheckedReferences]) {
        for (const reference of find(this.#tree)) {
          const { owner, key, index, span } = reference;
          const place = `${owner.order} ${key} ${index} ${reference.isInProse ? span.start : ''}`;
          if (!byPlace.has(place)) byPlace.set(place, reference);
        }
      }
      this.#references = [...byPlace.values()].sort((a, b) => a.owner.order - b.owner.order);
    }
    return this.#references;
  }

  /** The references that spell this identifier, whatever each of them means by it. */
  referencesNamed(id: string): readonly Reference[] {
    if (!this.#referencesById) {
      this.#referencesById = new Map();
      for (const reference of this.references) listIn(this.#referencesById, comparableId(reference.id)).push(reference);
    }
    return this.#referencesById.get(comparableId(id)) ?? [];
  }
}

function isOfKind(node: Node, { holders, accepts }: Kind): boolean {
  return holders.includes(node.member.name) && (accepts?.(node) ?? true);
}
