import { listIn } from '../text/collections.ts';
import { type JsonObject, objectsIn } from '../text/json.ts';
import { CONTENT_KEYS, setItems } from './items.ts';

/** In the model's order. */
export const ITEM_KEYS = [...CONTENT_KEYS, 'controls'] as const;
export type ItemKey = (typeof ITEM_KEYS)[number];

/** A control, or something inside one. */
export interface Item {
  readonly value: JsonObject;
  readonly key: ItemKey;
  readonly parent: Item | undefined;
  readonly children: Item[];
  removed: boolean;
}

/** An outermost control opened for alteration: whatever can hold something is copied once, and indexed by id. */
export class ControlDraft {
  readonly #byId = new Map<unknown, Item[]>();

  constructor(control: JsonObject) {
    this.#open(control, 'controls', undefined);
  }

  /** Removed items included. */
  named(id: string): readonly Item[] {
    return this.#byId.get(id) ?? [];
  }

  /** Inserts into one of the groups of `parent`: at an end, or next to one of its members. */
  insert(parent: Item, key: ItemKey, values: readonly JsonObject[], side: 'before' | 'after', sibling?: Item): void {
    const members = parent.value[key];
    const group = Array.isArray(members) ? members : [];
    const edge = side === 'before' ? 0 : group.length;
    const tail = group.splice(sibling ? group.indexOf(sibling.value) + Number(side === 'after') : edge);
    for (const value of values) group.push(this.#open(value, key, parent));
    for (const value of tail) group.push(value);
    setItems(parent.value, key, group);
  }

  /** Takes items marked as removed out of their parents. */
  sweep(removed: readonly Item[]): void {
    const gone = new Set(removed.map(({ value }) => value));
    const swept = new Set<unknown>();
    for (const { parent, key } of removed) {
      if (!parent || swept.has(parent.value[key])) continue;
      const kept = objectsIn(parent.value[key]).filter((value) => !gone.has(value));
      setItems(parent.value, key, kept);
      swept.add(kept);
    }
  }

  #open(source: JsonObject, key: ItemKey, parent: Item | undefined): JsonObject {
    // Controls are copies already.
    const value = key === 'controls' ? source : { ...source };
    const item: Item = { value, key, parent, children: [], removed: false };
    parent?.children.push(item);
    if (value.id !== undefined) listIn(this.#byId, value.id).push(item);
    for (const childKey of ITEM_KEYS) {
      if (value[childKey] === undefined || (childKey === 'controls' && key !== 'controls')) continue;
      value[childKey] = objectsIn(value[childKey]).map((child) => this.#open(child, childKey, item));
    }
    return value;
  }
}

export function isInside(item: Item, ancestor: Item): boolean {
  return item.parent !== undefined && (item.parent === ancestor || isInside(item.parent, ancestor));
}

export function isPresent(item: Item | undefined): boolean {
  return item === undefined || (!item.removed && isPresent(item.parent));
}

/** Everything still inside an item, at any depth. */
export function contentsOf(item: Item, found: Item[] = []): Item[] {
  for (const child of item.children) {
    if (child.removed) continue;
    found.push(child);
    contentsOf(child, found);
  }
  return found;
}
