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

/** An outermost control opened for alteration. What it holds is copied only as far as the alters reach. */
export class ControlDraft {
  readonly #root: Item;
  readonly #controlsById = new Map<unknown, Item[]>();

  constructor(control: JsonObject) {
    this.#root = itemOf(control, 'controls', undefined);
    const note = (item: Item): void => {
      listIn(this.#controlsById, item.value.id).push(item);
      childrenOf(item, 'controls').forEach(note);
    };
    note(this.#root);
  }

  controlsNamed(id: string): readonly Item[] {
    return this.#controlsById.get(id) ?? [];
  }

  /** Writes the changes into the control. */
  close(item = this.#root): JsonObject {
    for (const key of ITEM_KEYS) {
      const children = item.lists[key] && childrenOf(item, key).map((child) => this.close(child));
      if (children) setItems(item.value, key, children);
    }
    return item.value;
  }
}

function itemOf(source: JsonObject, key: ItemKey, parent: Item | undefined): Item {
  // Controls are copies already.
  return { value: key === 'controls' ? source : { ...source }, key, parent, lists: {}, removed: false };
}

/** One of an item's lists, which is filled from its value when first needed. */
function listOf(item: Item, key: ItemKey): { first?: Item; last?: Item } {
  const known = item.lists[key];
  if (known) return known;
  const list = (item.lists[key] = {});
  insertItems(item, key, objectsIn(item.value[key]), 'after');
  return list;
}

/** Inserts into one of the lists of `parent`: at an end, or next to one of its members. Gives the new items. */
export function insertItems(
  parent: Item,
  key: ItemKey,
  values: readonly JsonObject[],
  side: Side,
  sibling?: Item,
): Item[] {
  const list = listOf(parent, key);
  let previous = side === 'after' ? (sibling ?? list.last) : sibling?.previous;
  return values.map((value) => {
    const item = itemOf(value, key, parent);
    const next = previous ? previous.next : list.first;
    [item.previous, item.next] = [previous, next];
    if (previous) previous.next = item;
    else list.first = item;
    if (next) next.previous = item;
    else list.last = item;
    return (previous = item);
  });
}

function childrenOf(item: Item, key: ItemKey): Item[] {
  const hasList = item.lists[key] !== undefined || item.value[key] !== undefined;
  if (!hasList || (key === 'controls' && item.key !== 'controls')) return [];
  const children: Item[] = [];
  for (let child = listOf(item, key).first; child; child = child.next) if (!child.removed) children.push(child);
  return children;
}

export function isPresent(item: Item | undefined): boolean {
  return item === undefined || (!item.removed && isPresent(item.parent));
}

/** Everything still inside an item, at any depth. */
export function contentsOf(item: Item, found: Item[] = []): Item[] {
  for (const key of ITEM_KEYS) {
    for (const child of childrenOf(item, key)) {
      found.push(child);
      contentsOf(child, found);
    }
  }
  return found;
}
