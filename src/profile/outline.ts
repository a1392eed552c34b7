import { listIn } from '../text/collections.ts';
import { asString, type JsonObject, objectsIn } from '../text/json.ts';
import { PatternIndex } from './pattern-index.ts';

export interface GroupEntry {
  readonly value: JsonObject;
  readonly parent: GroupEntry | undefined;
}

export interface ControlEntry {
  /** As its catalog has it. Only `children` says which of its nested controls count. */
  value: JsonObject;
  readonly id: string | undefined;
  readonly position: number;
  readonly group: GroupEntry | undefined;
  readonly parent: ControlEntry | undefined;
  readonly children: ControlEntry[];
}

/** Controls and groups, each after its parent, with their places in the hierarchy. */
export class Outline {
  readonly controls: ControlEntry[] = [];
  readonly groups: GroupEntry[] = [];
  readonly byId = new Map<string, ControlEntry[]>();
  /** For use once every control is added. */
  readonly patterns = new PatternIndex(this.controls);

  add(value: JsonObject, group: GroupEntry | undefined, parent: ControlEntry | undefined): ControlEntry {
    const id = asString(value.id);
    const entry: ControlEntry = { value, id, position: this.controls.length, group, parent, children: [] };
    this.controls.push(entry);
    parent?.children.push(entry);
    if (id !== undefined) listIn(this.byId, id).push(entry);
    return entry;
  }
}

export function outlineOf(catalog: JsonObject): Outline {
  const outline = new Outline();
  const addControls = (holder: JsonObject, group?: GroupEntry, parent?: ControlEntry): void => {
    for (const control of objectsIn(holder.controls)) {
      const entry = outline.add(control, group, parent);
      if (control.controls) addControls(control, group, entry);
    }
  };
  const addContents = (holder: JsonObject, parent?: GroupEntry): void => {
    addControls(holder, parent);
    for (const value of objectsIn(holder.groups)) {
      const group = { value, parent };
      outline.groups.push(group);
      addContents(value, group);
    }
  };
  addContents(catalog);
  return outline;
}

export function inOutlineOrder(entries: Iterable<ControlEntry>): ControlEntry[] {
  return [...entries].sort((left, right) => left.position - right.position);
}

/** What `placed` holds for the closest ancestor that it knows: a control moves up past those left out. */
export function nearestAncestor<Placed>(entry: ControlEntry, placed: Map<ControlEntry, Placed>): Placed | undefined {
  let ancestor = entry.parent;
  while (ancestor && !placed.has(ancestor)) ancestor = ancestor.parent;
  return ancestor && placed.get(ancestor);
}

/** A shallow copy without nested controls, which later phases may change. */
export function detachedControl({ value }: ControlEntry): JsonObject {
  if (value.controls === undefined) return { ...value };
  const { controls: _controls, ...own } = value;
  return own;
}

export function detachedGroup(group: JsonObject): JsonObject {
  const { controls: _controls, groups: _groups, 'insert-controls': _inserts, ...own } = group;
  return own;
}
