// Compares two catalogs or resolved profiles, control by control.
import type { Member } from '../../model/definition.ts';
import type { ControlEntry, GroupEntry } from '../../profile/outline.ts';
import { successorsOf } from '../../profile/withdrawn.ts';
import { listIn } from '../../text/collections.ts';
import { asString, type JsonObject } from '../../text/json.ts';
import { pairUp } from '../../text/pair-up.ts';
import { shortened } from '../../text/quote.ts';
import { familyIn, findInSources } from '../baseline.ts';
import { groupsAround, statementsOf, textsIn, titleOf, withInnerParts } from '../catalog.ts';
import type { CatalogVersion } from './catalog-version.ts';
import { describeDifference, LONGEST_SUMMARY, type PendingChange } from './describe.ts';
import { differencesIn, trailOf, type ValuePair } from './differences.ts';
import { pairGroups } from './pair-groups.ts';
import type { SetAside } from './result.ts';
import { withoutBookkeeping, withoutWidespread } from './set-aside.ts';

export interface CatalogComparison {
  readonly details: PendingChange[];
  readonly setAside: SetAside[];
  /** Whether content was set aside, and not only bookkeeping. */
  readonly hasWidespread: boolean;
}

type Entry = ControlEntry | GroupEntry;
/** A control, a group or the root in both versions. */
type Outermost = ValuePair & { readonly old?: Entry; readonly current?: Entry };

/** `root` is the catalog's member in the release that reads both. */
export function compareCatalogs(
  before: CatalogVersion,
  after: CatalogVersion,
  root: Member | undefined,
): CatalogComparison {
  const controls = pairUp(before.outline.controls, after.outline.controls, [({ id }) => id]);
  const groups = pairGroups(before.outline, after.outline);
  const pairOf =
    (key: string) =>
    ([current, old]: [Entry, Entry]): Outermost => {
      const member = root?.definition.byJsonName.get(key);
      return { parent: undefined, key, member, before: old.value, after: current.value, old, current };
    };
  const roots = { parent: undefined, key: 'catalog', member: root, before: before.root, after: after.root };
  const pairs = [roots, ...[...groups].map(pairOf('groups')), ...[...controls].map(pairOf('controls'))];
  const content = withoutBookkeeping(differencesIn(pairs, ['controls', 'groups']));
  const particular = withoutWidespread(content.kept, controls.size);

  const inside = new Map<Entry | undefined, PendingChange[]>();
  for (const difference of particular.kept) {
    const { old, current } = trailOf(difference)[0] as Outermost;
    const placeOf = (side: 'old' | 'new', inner: string) =>
      side === 'old' ? before.placeOf(old, inner) : after.placeOf(current, inner);
    listIn(inside, current).push(describeDifference(difference, placeOf));
  }
  // A flat profile has no groups, which says nothing of any one control.
  const isFlattened = (before.outline.groups.length === 0) !== (after.outline.groups.length === 0);
  const hasMoved = (old: ControlEntry, current: ControlEntry): boolean => {
    if (isFlattened) return false;
    const [was, is] = [groupsAround(old.group), groupsAround(current.group)];
    const isSameGroup = was.length === is.length && is.every((group, at) => groups.get(group) === was[at]);
    return !isSameGroup || old.parent?.id !== current.parent?.id;
  };
  const kept = new Set(controls.values());
  const details = [
    ...after.outline.controls.flatMap((current) => {
      const old = controls.get(current);
      const whole = (old ? changesToWhole(old, current, hasMoved(old, current)) : [added(current)]).map((change) => ({
        ...change,
        old: old && (() => before.placeOf(old)),
        new: () => after.placeOf(current),
      }));
      // All its content goes with a withdrawal, which need not be said part by part.
      const changes = [
        ...whole,
        ...(whole.some(({ kind }) => kind === 'withdrawn') ? [] : (inside.get(current) ?? [])),
      ];
      const family = changes.length > 0 ? familyIn(after.resolved, current).id : undefined;
      for (const change of changes) [change.control, change.family] = [current.id, family];
      return changes;
    }),
    ...before.outline.controls.filter((old) => !kept.has(old)).map((old) => removed(old, before, after)),
    ...(isFlattened ? [] : changesToGroups(before, after, groups, inside)),
    ...(inside.get(undefined) ?? []),
  ];
  const flattened = isFlattened
    ? [
        {
          what: 'groups, which only one version has',
          count: before.outline.groups.length + after.outline.groups.length,
        },
      ]
    : [];
  const widespread = [...particular.setAside, ...flattened];
  return { details, setAside: [...content.setAside, ...widespread], hasWidespread: widespread.length > 0 };
}

/** Some catalogs give a control no more of a title than its id, so the start of its statement follows. */
function gistOf(control: JsonObject): string {
  const prose = withInnerParts(statementsOf(control)).flatMap((part) => textsIn(part.prose));
  return shortened([titleOf(control), prose.join(' ')].filter(Boolean).join(' — '), LONGEST_SUMMARY);
}

function added({ value }: ControlEntry): PendingChange {
  return {
    kind: 'added',
    subject: 'control',
    after: gistOf(value),
    withdrawnTo: successorsOf(value),
  };
}

function removed(old: ControlEntry, before: CatalogVersion, after: CatalogVersion): PendingChange {
  const now = findInSources(after.resolved, old.id ?? '')?.control.value;
  return {
    kind: 'removed',
    control: old.id,
    family: familyIn(before.resolved, old).id,
    subject: 'control',
    before: gistOf(old.value),
    withdrawnTo: now && successorsOf(now),
    old: () => before.placeOf(old),
  };
}

function changesToWhole(old: ControlEntry, current: ControlEntry, hasMoved: boolean): PendingChange[] {
  const changes: PendingChange[] = [];
  if (hasMoved)
    changes.push({ kind: 'moved', subject: 'control', before: positionOf(old), after: positionOf(current) });
  const withdrawnTo = successorsOf(old.value) ? undefined : successorsOf(current.value);
  if (withdrawnTo) changes.push({ kind: 'withdrawn', subject: 'control', before: titleOf(old.value), withdrawnTo });
  return changes;
}

function groupName({ value }: GroupEntry): string {
  return asString(value.id) ?? `"${titleOf(value)}"`;
}

function positionOf({ group, parent }: ControlEntry): string {
  return [...groupsAround(group).map(groupName), ...(parent ? [parent.id] : [])].join(' / ') || 'no group';
}

function changesToGroups(
  before: CatalogVersion,
  after: CatalogVersion,
  partners: ReadonlyMap<GroupEntry, GroupEntry>,
  inside: ReadonlyMap<Entry | undefined, PendingChange[]>,
): PendingChange[] {
  const kept = new Set(partners.values());
  const subjectOf = (group: GroupEntry) => `group ${groupName(group)}`;
  const gone = before.outline.groups.filter((group) => !kept.has(group));
  return [
    ...after.outline.groups.flatMap((group): PendingChange[] => {
      const subject = subjectOf(group);
      if (!partners.has(group))
        return [{ kind: 'added', subject, after: titleOf(group.value), new: () => after.placeOf(group) }];
      return (inside.get(group) ?? []).map((change) => ({ ...change, subject: `${subject} / ${change.subject}` }));
    }),
    ...gone.map((group): PendingChange => ({
      kind: 'removed',
      subject: subjectOf(group),
      before: titleOf(group.value),
      old: () => before.placeOf(group),
    })),
  ];
}
