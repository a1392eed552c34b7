import { listIn } from '../text/collections.ts';
import { type JsonObject, objectsIn } from '../text/json.ts';
import { CONTENT_KEYS, setItems } from './items.ts';

/** In the model's order. */
export const ITEM_KEYS = [...CONTENT_KEYS, 'controls'] as const;
export type ItemKey = (typeof ITEM_KEYS)[number];
export type Side = 'before' | 'after';

/** A control, or something inside one. Siblings of one kind are a linked list, so that inserting costs nothing. */
export interface Item {
  readonly value: JsonObject;
  readonly key: ItemKey;
  readonly parent: Item | undefined;
  readonly lists: { [Key in ItemKey]?: { first?: Item; last?: Item } };
  previous?: Item;
  next?: Item;
  /** It stays in its list, so that its replacement can be added beside it. */
  removed: boolean;
}

/** An outermost control opened for alteration. Whatever can hold something is copied once. */
export class ControlDraft {
  readonly #root: Item;
  readonly #controlsById = new Map<unknown, Item[]>();

  constructor(control: JsonObject) {
    this.#root = this.#open(control, 'controls', undefined);
  }

  controlsNamed(id: string): readonly Item[] {
    return this.#controlsById.get(id) ?? [];
  }

  /** Inserts into one of the lists of `parent`: at an end, or next to one of its members. Gives the new items. */
  insert(parent: Item, key: ItemKey, values: readonly JsonObject[], side: Side, sibling?: Item): Item[] {
    const list = (parent.lists[key] ??= {});
    let previous = side === 'after' ? (sibling ?? list.last) : sibling?.previous;
    return values.map((value) => {
      const item = this.#open(value, key, parent);
      const next = previous ? previous.next : list.first;
      [item.previous, item.next] = [previous, next];
      if (previous) previous.next = item;
      else list.first = item;
      if (next) next.previous = item;
      else list.last = item;
      return (previous = item);
    });
  }

  /** Writes the changes into the control. */
  close(item = this.#root): JsonObject {
    for (const key of ITEM_KEYS) {
      if (item.lists[key])
        setItems(
          item.value,
          key,
          childrenOf(item, key).map((child) => this.close(child)),
        );
    }
    return item.value;
  }

  #open(source: JsonObject, key: ItemKey, parent: Item | undefined): Item {
    // Controls are copies already.
    const value = key === 'controls' ? source : { ...source };
    const item: Item = { value, key, parent, lists: {}, removed: false };
    if (key === 'controls') listIn(this.#controlsById, value.id).push(item);
    for (const childKey of ITEM_KEYS) {
      if (value[childKey] === undefined || (childKey === 'controls' && key !== 'controls')) continue;
      this.insert(item, childKey, objectsIn(value[childKey]), 'after');
    }
    return item;
  }
}

function childrenOf(item: Item, key: ItemKey): Item[] {
  const children: Item[] = [];
  for (let child = item.lists[key]?.first; child; child = child.next) if (!child.removed) children.push(child);
  return children;
}

export function isPresent(item: Item | undefined): boolean {
  return item === undefined || (!item.removed && isPresent(item.parent));
}

/** Everything still inside an item, at any depth. */
export function contentsOf(item: Item, found: Item[] = []): Item[] {
  for (const key of ITEM_KEYS) {
    for (const child of item.lists[key] ? childrenOf(item, key) : []) {
      found.push(child);
      contentsOf(child, found);
    }
  }
  return found;
}
