// What a structural fault keeps out of sight, so that its absence is not reported as a second mistake.
import { datatypeTests } from '../model/datatypes.ts';
import type { Definition, Member } from '../model/definition.ts';
import type { Release } from '../model/release.ts';
import { type JsonObject, scalarText } from '../text/json.ts';
import { nearest } from '../text/suggest.ts';
import type { Node, StructureFault } from './node.ts';

const IDENTIFYING_FLAGS = new Set(['id', 'uuid', 'href', 'source']);
const DECORATIONS = new Set(['prop', 'link']);
const MAX_RIVAL_VALUES = 10;

/** What members were called before OSCAL 1.0.0, and their JSON names now. Each holds only where that member exists. */
const EARLY_NAMES = new Map([
  ['alternatives', 'choice'],
  ['annotation', 'props'],
  ['annotations', 'props'],
  ['component-type', 'type'],
  ['desc', 'description'],
  ['doc-id', 'document-ids'],
  ['email', 'email-addresses'],
  ['last-modified-date', 'last-modified'],
  ['parameter-settings', 'set-parameters'],
  ['party-name', 'name'],
  ['phone', 'telephone-numbers'],
  ['postal-address', 'addr-lines'],
  ['revision-history', 'revisions'],
  ['type', 'scheme'],
]);

/** Everyday names for what OSCAL shortens, or calls otherwise. */
const OTHER_NAMES = new Map([
  ['parameter', 'params'],
  ['parameters', 'params'],
  ['properties', 'props'],
  ['property', 'props'],
  ['subcontrols', 'controls'],
  ['text', 'prose'],
]);

/** The member that an undeclared property was probably meant to be. */
export interface IntendedKey {
  /** Its JSON name. */
  readonly key: string;
  /** `synonym` is its XML name or an everyday one. `only-value` is the one text of an object that lacks its own. */
  readonly reason: 'early-name' | 'synonym' | 'spelling' | 'only-value';
}

const intentions = new WeakMap<Definition, Map<string, IntendedKey | undefined>>();

export function intendedKey(owner: Node, key: string): IntendedKey | undefined {
  const { definition } = owner;
  const known = intentions.get(definition) ?? new Map<string, IntendedKey | undefined>();
  intentions.set(definition, known);
  if (!known.has(key)) known.set(key, intendedByName(owner, key));
  return known.get(key) ?? intendedAsValue(owner, key);
}

export function keysOf({ byJsonName, valueKey }: Definition): string[] {
  return [...byJsonName.keys(), ...(valueKey === undefined ? [] : [valueKey])];
}

function intendedByName({ definition, tree }: Node, key: string): IntendedKey | undefined {
  const early = definition.byJsonName.get(EARLY_NAMES.get(key) ?? '');
  if (early) return { key: early.jsonName, reason: 'early-name' };
  const synonym = definition.children.get(key) ?? definition.byJsonName.get(OTHER_NAMES.get(key) ?? '');
  if (synonym) return { key: synonym.jsonName, reason: 'synonym' };
  const near = nearest(key, keysOf(definition));
  if (near === undefined) return undefined;
  // `import-ap` is spelt right, so it is no slip for `import-ssp`.
  const isSingularOrPlural = near === `${key}s` || key === `${near}s`;
  return isSingularOrPlural || !isOscalName(key, tree.release) ? { key: near, reason: 'spelling' } : undefined;
}

function intendedAsValue({ definition, member, tree, value }: Node, key: string): IntendedKey | undefined {
  const { valueKey, byJsonName } = definition;
  const object = value as JsonObject;
  if (valueKey === undefined || Object.hasOwn(object, valueKey)) return undefined;
  const strangers = Object.keys(object).filter((each) => !byJsonName.has(each));
  if (strangers.length > MAX_RIVAL_VALUES) return undefined;
  const isValid = datatypeTests(tree.release)[member.datatype];
  const fitting = strangers.filter((each) => isValid(scalarText(object[each]) ?? ''));
  const likely = fitting.length > 1 ? fitting.filter((each) => !isOscalName(each, tree.release)) : fitting;
  return likely.length === 1 && likely[0] === key ? { key: valueKey, reason: 'only-value' } : undefined;
}

const namesByRelease = new Map<Release, ReadonlySet<string>>();

/** Whether any object of a release has a property of this name. */
function isOscalName(key: string, release: Release): boolean {
  const names = namesByRelease.get(release) ?? new Set(release.definitions().flatMap(keysOf));
  namesByRelease.set(release, names);
  return names.has(key);
}

/** The property that an undeclared one stands in for: the one intended, where that is absent. */
export function displacedKey(owner: Node, key: string): string | undefined {
  const intended = intendedKey(owner, key)?.key;
  return intended === undefined || Object.hasOwn(owner.value as JsonObject, intended) ? undefined : intended;
}

/** The members whose content a fault hides or spoils. */
export function spoiledMembers(fault: StructureFault): readonly Member[] {
  if (fault.kind === 'second-option') return [];
  if (fault.kind === 'no-option') return fault.options;
  const key = fault.kind === 'undeclared' ? displacedKey(fault.owner, fault.key) : fault.key;
  const member = key === undefined ? undefined : fault.owner.definition.byJsonName.get(key);
  return member ? [member] : [];
}

/** Whether an importer could miss an identifier because of this fault. */
export function hidesIdentifiers(fault: StructureFault): boolean {
  if (fault.kind === 'too-short' || fault.kind === 'datatype' || DECORATIONS.has(fault.owner.name)) return false;
  return spoiledMembers(fault).some(({ kind, name }) =>
    kind === 'flag'
      ? IDENTIFYING_FLAGS.has(name)
      : (kind === 'assembly' && !DECORATIONS.has(name)) || name === 'with-id',
  );
}

/** Whether a member is, or may contain, an object with one of these names. */
export function mayHold(member: Member, names: readonly string[], seen = new Set<Definition>()): boolean {
  if (member.kind !== 'assembly') return false;
  if (names.includes(member.name)) return true;
  if (seen.has(member.definition)) return false;
  seen.add(member.definition);
  return member.definition.members.some((inner) => mayHold(inner, names, seen));
}
