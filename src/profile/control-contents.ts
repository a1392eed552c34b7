import { OSCAL_NAMESPACE } from '../model/definition.ts';
import type { JsonObject, JsonValue } from '../text/json.ts';
import { contentsOf, isPresent, type Item } from './control-draft.ts';

/** What each criterion of a `remove` is compared with. */
const CRITERIA = {
  'by-id': ({ value }) => value.id,
  'by-name': ({ value }) => value.name,
  'by-class': ({ value }) => value.class,
  'by-item-name': ({ key }) => key.slice(0, -1),
  'by-ns': ({ value, key }) => (key === 'props' || key === 'parts' ? (value.ns ?? OSCAL_NAMESPACE) : undefined),
} satisfies Record<string, (item: Item) => JsonValue | undefined>;
type Criterion = keyof typeof CRITERIA;

/** Items by their values for one set of criteria. */
class CriteriaIndex {
  readonly #criteria: readonly Criterion[];
  readonly #items = new Map<string, Set<Item>>();

  constructor(criteria: readonly Criterion[], items: readonly Item[]) {
    this.#criteria = criteria;
    this.add(items);
  }

  add(items: readonly Item[]): void {
    for (const item of items) {
      const values = this.#criteria.map((criterion) => CRITERIA[criterion](item));
      if (values.includes(undefined)) continue;
      const key = JSON.stringify(values);
      this.#items.set(key, (this.#items.get(key) ?? new Set<Item>()).add(item));
    }
  }

  matching(directive: JsonObject): Set<Item> | undefined {
    return this.#items.get(JSON.stringify(this.#criteria.map((criterion) => directive[criterion])));
  }
}

/** What one control holds, indexed so that many changes to it do not each search all of it. */
export class ControlContents {
  readonly #control: Item;
  readonly #byId: CriteriaIndex;
  readonly #indexes = new Map<string, CriteriaIndex>();

  constructor(control: Item) {
    this.#control = control;
    this.#byId = new CriteriaIndex(['by-id'], contentsOf(control));
  }

  /** Takes note of items that were inserted, and of all that they hold. */
  add(inserted: readonly Item[]): void {
    const items = inserted.flatMap((item) => contentsOf(item, [item]));
    for (const index of [this.#byId, ...this.#indexes.values()]) index.add(items);
  }

  /** Whether the control holds, or held before a `remove`, something with this id. */
  hasHeld(id: string): boolean {
    return this.#byId.matching({ 'by-id': id }) !== undefined;
  }

  firstWithId(id: string): Item | undefined {
    const items = this.#byId.matching({ 'by-id': id });
    for (const item of items ?? []) {
      if (isPresent(item)) return item;
      items?.delete(item);
    }
    return undefined;
  }

  /** Removes what meets every criterion of a `remove`, and gives it. Without criteria, that is nothing. */
  remove(directive: JsonObject): Item[] {
    const criteria = (Object.keys(CRITERIA) as Criterion[]).filter((name) => directive[name] !== undefined);
    if (criteria.length === 0) return [];
    const index = this.#indexes.get(criteria.join()) ?? new CriteriaIndex(criteria, contentsOf(this.#control));
    this.#indexes.set(criteria.join(), index);
    const matching = index.matching(directive);
    const removed = [...(matching ?? [])].filter((item) => !item.removed);
    matching?.clear();
    for (const item of removed) item.removed = true;
    return removed;
  }
}
