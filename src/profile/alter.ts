import { listIn } from '../text/collections.ts';
import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { asString, type JsonObject, objectsIn } from '../text/json.ts';
import { contentsOf, ControlDraft, isInside, isPresent, type Item, ITEM_KEYS, type ItemKey } from './control-draft.ts';
import { CONTENT_KEYS, holdersIn, idsOf, type Located, objectsOf } from './items.ts';
import type { ResolutionFault } from './resolution.ts';

/** Applies each `alter`, in order, to every control with its id. */
export function alterControls(catalog: JsonObject, alters: readonly Located[], faults: ResolutionFault[]): void {
  if (alters.length === 0) return;
  const outermost = outermostControls(catalog);
  const drafts = new Map<JsonObject, ControlDraft>();

  for (const alter of alters) {
    const controlId = asString(alter.value['control-id']);
    if (controlId === undefined) continue;
    const misses = new Map<Located, Item[]>();
    const directives = { removes: objectsOf(alter, 'removes'), adds: objectsOf(alter, 'adds') };
    let altered = 0;
    for (const root of new Set(outermost.get(controlId))) {
      const draft = drafts.get(root) ?? new ControlDraft(root);
      drafts.set(root, draft);
      for (const control of draft.named(controlId).filter(({ key }) => key === 'controls')) {
        altered++;
        for (const directive of alterControl(draft, control, directives)) listIn(misses, directive).push(control);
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

/** Returns the directives that found no target. */
function alterControl(draft: ControlDraft, control: Item, alter: Record<'removes' | 'adds', Located[]>): Located[] {
  const misses: Located[] = [];
  const inside = (id: string): Item[] => draft.named(id).filter((item) => isInside(item, control));

  const removed = new Set<Item>();
  for (const remove of alter.removes) {
    const id = asString(remove.value['by-id']);
    const scope = id === undefined ? contentsOf(control) : inside(id);
    if (scope.length === 0) misses.push(remove);
    for (const item of scope.filter((candidate) => !candidate.removed && meetsCriteria(candidate, remove.value))) {
      item.removed = true;
      removed.add(item);
    }
  }

  for (const add of alter.adds) {
    const id = asString(add.value['by-id']);
    const isBeside = add.value.position === 'before' || add.value.position === 'after';
    const named = id === undefined || id === control.value.id ? undefined : inside(id);
    // To replace something, an alter removes it and adds beside it.
    const isReplaced = (item: Item): boolean => isBeside && removed.has(item) && isPresent(item.parent);
    const target = named ? (named.find(isPresent) ?? named.find(isReplaced)) : control;
    if (!target) misses.push(add);
    else if (isBeside && named && target.parent) addBeside(draft, target, target.parent, add.value);
    else addInside(draft, target, add.value);
  }
  draft.sweep([...removed]);
  return misses;
}

function meetsCriteria({ value, key }: Item, remove: JsonObject): boolean {
  const criteria = [
    [remove['by-id'], value.id],
    [remove['by-name'], value.name],
    [remove['by-class'], value.class],
    [remove['by-item-name'], key.slice(0, -1)],
    [remove['by-ns'], key === 'props' || key === 'parts' ? (value.ns ?? OSCAL_NAMESPACE) : undefined],
  ].filter(([wanted]) => wanted !== undefined);
  return criteria.length > 0 && criteria.every(([wanted, actual]) => wanted === actual);
}

function addInside(draft: ControlDraft, target: Item, add: JsonObject): void {
  const side = add.position === 'starting' || add.position === 'before' ? 'before' : 'after';
  if (add.title !== undefined && target.key !== 'params') target.value.title = add.title;
  for (const key of CONTENT_KEYS) if (add[key]) draft.insert(holderFor(key, target), key, objectsIn(add[key]), side);
}

/** What is of another kind than the target goes as near to it as the model's order allows. */
function addBeside(draft: ControlDraft, target: Item, parent: Item, add: JsonObject): void {
  for (const key of CONTENT_KEYS) {
    if (!add[key]) continue;
    const values = objectsIn(add[key]);
    const nearestEnd = ITEM_KEYS.indexOf(key) < ITEM_KEYS.indexOf(target.key) ? 'after' : 'before';
    if (key === target.key) draft.insert(parent, key, values, add.position === 'before' ? 'before' : 'after', target);
    else draft.insert(holderFor(key, parent), key, values, nearestEnd);
  }
}

/** Parts cannot hold parameters, nor parameters parts: those go to the control. */
function holderFor(key: ItemKey, item: Item): Item {
  const fits = key === 'props' || key === 'links' || item.key === 'controls' || (key === 'parts' && item.key === key);
  return fits || !item.parent ? item : holderFor(key, item.parent);
}
