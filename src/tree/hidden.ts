// What a structural fault keeps out of sight, so that its absence is not reported as a second mistake.
import type { Definition, Member } from '../model/definition.ts';
import type { JsonObject } from '../text/json.ts';
import { nearest } from '../text/suggest.ts';
import type { Node } from './node.ts';
import type { StructureFault } from './structure-fault.ts';

const IDENTIFYING_FLAGS = new Set(['id', 'uuid', 'href', 'source']);
const DECORATIONS = new Set(['prop', 'link']);
const spellings = new WeakMap<Definition, Map<string, string | undefined>>();

/** The declared property that an undeclared one was probably meant to be. */
export function intendedKey({ definition }: Node, key: string): string | undefined {
  const known = spellings.get(definition) ?? new Map<string, string | undefined>();
  spellings.set(definition, known);
  if (!known.has(key)) {
    const names = [
      ...definition.byJsonName.keys(),
      ...(definition.valueKey === undefined ? [] : [definition.valueKey]),
    ];
    known.set(key, definition.children.get(key)?.jsonName ?? nearest(key, names));
  }
  return known.get(key);
}

/** The property that an undeclared one stands in for: the one intended, where that is absent. */
export function displacedKey(owner: Node, key: string): string | undefined {
  const intended = intendedKey(owner, key);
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
