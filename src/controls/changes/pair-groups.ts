// Tells which group of an old catalog is which of a new one. Groups need no id, and their titles get reworded.
import type { GroupEntry, Outline } from '../../profile/outline.ts';
import { listIn } from '../../text/collections.ts';
import { asString } from '../../text/json.ts';
import { pairUp } from '../../text/pair-up.ts';
import { groupsAround, titleOf } from '../catalog.ts';

/** Gives each new group its partner: by id, else among the groups of the same parent by title or by their controls. */
export function pairGroups(before: Outline, after: Outline): Map<GroupEntry, GroupEntry> {
  const partners = new Map<GroupEntry, GroupEntry>();
  const [oldIds, newIds] = [uniqueIds(before), uniqueIds(after)];
  for (const [id, group] of newIds) {
    const partner = oldIds.get(id);
    if (group && partner) partners.set(group, partner);
  }
  const taken = new Set(partners.values());
  const [oldChildren, newChildren] = [childrenByParent(before), childrenByParent(after)];
  const heirs = heirsOf(before, after);
  const positions = new Map(after.groups.map((group, at) => [group, String(at)]));
  const byTitle = (group: GroupEntry) => titleOf(group.value);
  const byControls = (group: GroupEntry) => positions.get(heirs.get(group) ?? group);
  // Each group comes after its parent, so the parent's partner is known by then.
  for (const parent of [undefined, ...after.groups]) {
    if (parent && !partners.has(parent)) continue;
    const old = (oldChildren.get(parent && partners.get(parent)) ?? []).filter((group) => !taken.has(group));
    const current = (newChildren.get(parent) ?? []).filter((group) => !partners.has(group));
    const byBoth = (group: GroupEntry) => `${byControls(group)} ${byTitle(group)}`;
    for (const [group, partner] of pairUp(old, current, [byBoth, byTitle, byControls])) partners.set(group, partner);
  }
  return partners;
}

function uniqueIds({ groups }: Outline): Map<string, GroupEntry | undefined> {
  const byId = new Map<string, GroupEntry | undefined>();
  for (const group of groups) {
    const id = asString(group.value.id);
    if (id !== undefined) byId.set(id, byId.has(id) ? undefined : group);
  }
  return byId;
}

function childrenByParent({ groups }: Outline): Map<GroupEntry | undefined, GroupEntry[]> {
  const children = new Map<GroupEntry | undefined, GroupEntry[]>();
  for (const group of groups) listIn(children, group.parent).push(group);
  return children;
}

/** For each old group, the new one at its depth that has most of its controls and takes most of its own from it. */
function heirsOf(before: Outline, after: Outline): Map<GroupEntry, GroupEntry> {
  const sizes = new Map<GroupEntry, number>();
  const shared = new Map<GroupEntry, Map<GroupEntry, number>>();
  const count = (counts: Map<GroupEntry, number>, group: GroupEntry) => counts.set(group, (counts.get(group) ?? 0) + 1);
  for (const [id, [control]] of before.byId) {
    const successors = groupsAround(after.byId.get(id)?.[0]?.group);
    for (const [depth, group] of groupsAround(control?.group).entries()) {
      const successor = successors[depth];
      if (!successor) continue;
      count(count(sizes, group), successor);
      shared.set(group, count(shared.get(group) ?? new Map(), successor));
    }
  }
  const heirs = new Map<GroupEntry, GroupEntry>();
  for (const [group, counts] of shared) {
    for (const [successor, common] of counts)
      if (2 * common > Math.max(sizes.get(group) ?? 0, sizes.get(successor) ?? 0)) heirs.set(group, successor);
  }
  return heirs;
}
