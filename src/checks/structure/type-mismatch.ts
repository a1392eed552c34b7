import type { TypeData } from '../../findings/kinds/structure-type.ts';
import { datatypeTests } from '../../model/datatypes.ts';
import type { Member } from '../../model/definition.ts';
import { isObject, type JsonValue } from '../../text/json.ts';
import { keysOf } from '../../tree/hidden.ts';
import type { Node, StructureFault } from '../../tree/node.ts';
import type { Shape } from '../../tree/structure-fault.ts';
import { keyFlagOf } from './keyed-object.ts';

type TypeFault = StructureFault & { readonly kind: 'type' };

/** `written` is the value as it was typed. */
export function typeMismatchData(fault: TypeFault, written: string): TypeData {
  const { owner, key, index, expected, value } = fault;
  const member = owner.definition.byJsonName.get(key);
  const isScalar = value === null || typeof value !== 'object';
  const keyedBy = keyFlagOf(fault);
  return {
    kind: 'wrong-type',
    key,
    isItem: index >= 0,
    expected,
    actual: shapeOf(value),
    text: typeof value === 'string' ? value : isScalar ? written : undefined,
    correction: keyedBy === undefined ? correctionOf(fault, member, written) : 'list-entries',
    keyedBy,
    valueKey:
      expected === 'object' && typeof value === 'string' && member ? keyForText(member, value, owner) : undefined,
  };
}

/** The one property that an object must have, where this text could be its value. */
function keyForText({ definition }: Member, text: string, { tree }: Node): string | undefined {
  if (definition.valueKey !== undefined) return definition.valueKey;
  const [only, ...others] = definition.members.filter(({ min, choice }) => min > 0 && choice === undefined);
  if (!only || others.length > 0 || only.isObject || only.repeats) return undefined;
  return only.datatype === 'uuid' || datatypeTests(tree.release)[only.datatype](text) ? only.jsonName : undefined;
}

function shapeOf(value: JsonValue): Shape | 'null' {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : (typeof value as Shape);
}

function correctionOf(
  { index, expected, value }: TypeFault,
  member: Member | undefined,
  written: string,
): TypeData['correction'] {
  if (value === null) {
    if (member?.kind === 'assembly' && member.definition.members.length === 0) return 'empty-object';
    return index < 0 && member?.min === 0 ? 'remove' : undefined;
  }
  if (typeof value === 'boolean' && takesYesOrNo(member)) return 'yes-or-no';
  // A YAML alias, anchor or tag is not the text that was meant.
  if (expected === 'string' && typeof value !== 'object' && /^[^*&!]/.test(written)) return 'quote';
  if (expected === 'number' && String(Number(value)) === value && Number.isFinite(Number(value))) return 'unquote';
  if (expected === 'boolean' && (value === 'true' || value === 'false')) return 'unquote';
  return expected === 'array' && member && isItemOf(member, value) ? 'wrap' : undefined;
}

/** Tools that follow YAML 1.1 read `yes` as a boolean, and write it back as `true`. */
function takesYesOrNo(member: Member | undefined): boolean {
  return (
    member?.definition.rules.some((rule) => rule.kind === 'allowed-values' && rule.values.includes('yes')) ?? false
  );
}

/** An object that has none of an item's keys is something else, such as a map of names to values. */
function isItemOf({ isObject: takesObjects, definition }: Member, value: JsonValue): boolean {
  if (!isObject(value)) return !takesObjects;
  const keys = Object.keys(value);
  return takesObjects && (keys.length === 0 || keysOf(definition).some((key) => keys.includes(key)));
}
