import { listIn } from '../text/collections.ts';
import { asString, type JsonObject, objectsIn } from '../text/json.ts';
import { ControlContents } from './control-contents.ts';
import {
  contentsOf,
  ControlDraft,
  insertItems,
  isPresent,
  type Item,
  ITEM_KEYS,
  type ItemKey,
  type Side,
} from './control-draft.ts';
import { CONTENT_KEYS, holdersIn, idsOf, type Located, objectsOf } from './items.ts';
import type { ResolutionFault } from './resolution.ts';

/** Applies each `alter`, in order, to every control with its id. */
export function alterControls(catalog: JsonObject, alters: readonly Located[], faults: ResolutionFault[]): void {
  if (alters.length === 0) return;
  const outermost = outermostControls(catalog);
  const editors = new Map<JsonObject, ControlEditor>();

  for (const alter of alters) {
    const controlId = asString(alter.value['control-id']);
    if (controlId === undefined) continue;
    const misses = new Map<Located, Item[]>();
    const directives = { removes: objectsOf(alter, 'removes'), adds: objectsOf(alter, 'adds') };
    let altered = 0;
    for (const root of new Set(outermost.get(controlId))) {
      const editor = editors.get(root) ?? new ControlEditor(root);
      editors.set(root, editor);
      for (const control of editor.draft.controlsNamed(controlId)) {
        altered++;
        for (const directive of editor.alter(control, directives)) listIn(misses, directive).push(control);
      }
    }
    if (altered === 0) {
      const pointer = `${alter.pointer}/control-id`;
      faults.push({ kind: 'unselected-control', pointer, value: controlId, candidates: () => outermost.keys() });
    }
    for (const [{ value: directive, pointer }, controls] of misses) {
      const value = asString(directive['by-id']);
      if (value === undefined || controls.length < altered) continue;
      const candidates = (): string[] => idsOf(controls.flatMap((item) => contentsOf(item)).map((item) => item.value));
      faults.push({ kind: 'unknown-target', pointer: `${pointer}/by-id`, value, controlId, candidates });
    }
  }
  for (const { draft } of editors.values()) draft.close();
}

/** For each control id, the outermost controls that are or hold a control with it. */
function outermostControls(catalog: JsonObject): Map<string, JsonObject[]> {
  const byId = new Map<string, JsonObject[]>();
  const visit = (holder: JsonObject): void => {
    for (const root of objectsIn(holder.controls)) for (const id of idsOf(holdersIn(root))) listIn(byId, id).push(root);
    objectsIn(holder.groups).forEach(visit);
  };
  visit(catalog);
  return byId;
}

/** Alters one outermost control and the controls inside it. */
class ControlEditor {
  readonly draft: ControlDraft;
  readonly #contents = new Map<Item, ControlContents>();

  constructor(root: JsonObject) {
    this.draft = new ControlDraft(root);
  }

  /** Returns the directives that found no target. */
  alter(control: Item, { removes, adds }: Record<'removes' | 'adds', Located[]>): Located[] {
    const misses: Located[] = [];

    const removedById = new Map<unknown, Item[]>();
    for (const remove of removes) {
      const id = asString(remove.value['by-id']);
      if (id !== undefined && !this.#contentsOf(control).hasHeld(id)) misses.push(remove);
      for (const item of this.#contentsOf(control).remove(remove.value)) listIn(removedById, item.value.id).push(item);
    }

    for (const add of adds) {
      const id = asString(add.value['by-id']);
      if (id === undefined || id === control.value.id) {
        this.#addInside(control, add.value);
        continue;
      }
      const isBeside = add.value.position === 'before' || add.value.position === 'after';
      // To replace something, an alter removes it and adds beside it.
      const replaced = isBeside ? removedById.get(id)?.find(({ parent }) => isPresent(parent)) : undefined;
      const target = this.#contentsOf(control).firstWithId(id) ?? replaced;
      if (!target) misses.push(add);
      else if (isBeside && target.parent) this.#addBeside(target, target.parent, add.value);
      else this.#addInside(target, add.value);
    }
    return misses;
  }

  /** Most alters only add to a control, and so need no index of it. */
  #contentsOf(control: Item): ControlContents {
    const contents = this.#contents.get(control) ?? new ControlContents(control);
    this.#contents.set(control, contents);
    return contents;
  }

  #addInside(target: Item, add: JsonObject): void {
    const side = add.position === 'starting' || add.position === 'before' ? 'before' : 'after';
    if (add.title !== undefined && target.key !== 'params') target.value.title = add.title;
    for (const key of CONTENT_KEYS) if (add[key]) this.#insert(holderFor(key, target), key, add, side);
  }

  /** What is of another kind than the target goes as near to it as the model's order allows. */
  #addBeside(target: Item, parent: Item, add: JsonObject): void {
    for (const key of CONTENT_KEYS) {
      if (!add[key]) continue;
      const nearestEnd = ITEM_KEYS.indexOf(key) < ITEM_KEYS.indexOf(target.key) ? 'after' : 'before';
      if (key === target.key) this.#insert(parent, key, add, add.position === 'before' ? 'before' : 'after', target);
      else this.#insert(holderFor(key, parent), key, add, nearestEnd);
    }
  }

  #insert(parent: Item, key: ItemKey, add: JsonObject, side: Side, sibling?: Item): void {
    const inserted = insertItems(parent, key, objectsIn(add[key]), side, sibling);
    for (let holder: Item | undefined = parent; holder; holder = holder.parent)
      this.#contents.get(holder)?.add(inserted);
  }
}

/** Parts cannot hold parameters, nor parameters parts: those go to the control. */
function holderFor(key: ItemKey, item: Item): Item {
  const fits = key === 'props' || key === 'links' || item.key === 'controls' || (key === 'parts' && item.key === key);
  return fits || !item.parent ? item : holderFor(key, item.parent);
}
