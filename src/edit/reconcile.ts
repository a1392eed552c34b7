import { isObject, type JsonValue } from '../text/json.ts';
import { pairUp } from '../text/pair-up.ts';
import { Part } from './part.ts';
import { isEqual, membersOf } from './values.ts';

/**
 * The part that takes `old`'s place to hold `value`. What the two have in common stays the source's own, so that a
 * patch that restates a whole object keeps its comments, and is seen to delete whatever it left out.
 */
export function reconcile(old: Part, value: JsonValue): Part {
  if (old.members && isObject(value)) return reconcileMembers(old, old.members, value);
  if (old.items && Array.isArray(value)) return reconcileItems(old, old.items, value);
  const part = new Part(value);
  part.seat = old.seat;
  part.isRelocated = old.isRelocated;
  if (Array.isArray(value) && value.length === 1 && isEqual(old.value, value[0])) {
    old.seat = undefined;
    part.items?.splice(0, 1, old);
    part.isChanged = true;
  } else if (old.members && part.items?.length === old.members.size) adoptEntries([...old.members.values()], part);
  return part;
}

/** Where an object gives way to the list of its entries, each item that holds all of an entry is that entry. */
function adoptEntries(entries: readonly Part[], list: Part): void {
  const items = list.items ?? [];
  for (const [at, entry] of entries.entries()) {
    const item = items[at]?.value;
    if (!isObject(item) || !entry.members) continue;
    if (!membersOf(entry.value).every(([key, member]) => isEqual(item[key], member))) continue;
    entry.seat = undefined;
    items[at] = reconcile(entry, item);
    list.isChanged = true;
  }
}

function updated(old: Part | undefined, value: JsonValue): Part {
  if (!old) return new Part(value);
  return isEqual(old.value, value) ? old : reconcile(old, value);
}

function reconcileMembers(old: Part, members: Map<string, Part>, value: JsonValue): Part {
  const next = membersOf(value).map(([key, member]) => [key, updated(members.get(key), member)] as const);
  members.clear();
  for (const [key, part] of next) members.set(key, part);
  old.isChanged = true;
  return old;
}

function reconcileItems(old: Part, items: Part[], values: readonly JsonValue[]): Part {
  const before = items.splice(0).map((part, at) => ({ part, at, value: part.value }));
  const after = values.map((value) => ({ value }));
  const partners = pairUp(before, after, [
    ({ value }) => JSON.stringify(value),
    ({ value }) => (isObject(value) ? JSON.stringify([value.id ?? value.uuid ?? value.name]) : typeof value),
    ({ value }) => typeof value,
  ]);
  let latest = -1;
  for (const item of after) {
    const partner = partners.get(item);
    const part = updated(partner?.part, item.value);
    if (partner && partner.at < latest) part.seat = undefined;
    latest = Math.max(latest, partner?.at ?? -1);
    items.push(part);
  }
  old.isChanged = true;
  return old;
}
