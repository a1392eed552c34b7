import { isEqual } from '../text/is-equal.ts';
import { isObject, type JsonValue } from '../text/json.ts';
import { pairUp } from '../text/pair-up.ts';
import { PatchedValue } from './patched-value.ts';
import { membersOf } from './values.ts';

/**
 * The value that takes `old`'s place to hold `value`. What the two have in common stays the source's own, so that a
 * patch that restates a whole object keeps its comments, and is seen to delete whatever it left out.
 */
export function reconcile(old: PatchedValue, value: JsonValue): PatchedValue {
  if (old.members && isObject(value)) return reconcileMembers(old, old.members, value);
  if (old.items && Array.isArray(value)) return reconcileItems(old, old.items, value);
  const patched = new PatchedValue(value);
  patched.takesPlaceOf = old.takesPlaceOf;
  patched.isRelocated = old.isRelocated;
  if (Array.isArray(value) && value.length === 1 && isEqual(old.value, value[0])) {
    old.takesPlaceOf = undefined;
    patched.items?.splice(0, 1, old);
    patched.isChanged = true;
  } else if (old.members && patched.items?.length === old.members.size)
    adoptEntries([...old.members.values()], patched);
  return patched;
}

/** Where an object gives way to the list of its entries, each item that holds all of an entry is that entry. */
function adoptEntries(entries: readonly PatchedValue[], list: PatchedValue): void {
  const items = list.items ?? [];
  for (const [at, entry] of entries.entries()) {
    const item = items[at]?.value;
    if (!isObject(item) || !entry.members) continue;
    if (!membersOf(entry.value).every(([key, member]) => isEqual(item[key], member))) continue;
    entry.takesPlaceOf = undefined;
    items[at] = reconcile(entry, item);
    list.isChanged = true;
  }
}

function updated(old: PatchedValue | undefined, value: JsonValue): PatchedValue {
  if (!old) return new PatchedValue(value);
  return isEqual(old.value, value) ? old : reconcile(old, value);
}

function reconcileMembers(old: PatchedValue, members: Map<string, PatchedValue>, value: JsonValue): PatchedValue {
  const next = membersOf(value).map(([key, member]) => [key, updated(members.get(key), member)] as const);
  members.clear();
  for (const [key, patched] of next) members.set(key, patched);
  old.isChanged = true;
  return old;
}

function reconcileItems(old: PatchedValue, items: PatchedValue[], values: readonly JsonValue[]): PatchedValue {
  const before = items.splice(0).map((patched, at) => ({ patched, at, value: patched.value }));
  const after = values.map((value) => ({ value }));
  const partners = pairUp(before, after, [
    ({ value }) => JSON.stringify(value),
    ({ value }) => (isObject(value) ? JSON.stringify([value.id ?? value.uuid ?? value.name]) : typeof value),
    ({ value }) => typeof value,
  ]);
  let latest = -1;
  for (const item of after) {
    const partner = partners.get(item);
    const patched = updated(partner?.patched, item.value);
    if (partner && partner.at < latest) patched.takesPlaceOf = undefined;
    latest = Math.max(latest, partner?.at ?? -1);
    items.push(patched);
  }
  old.isChanged = true;
  return old;
}
