import type { TypeData } from '../../findings/kinds/structure-type.ts';
import type { Member } from '../../model/definition.ts';
import { isObject, type JsonValue } from '../../text/json.ts';
import type { Shape, StructureFault } from '../../tree/structure-fault.ts';

type TypeFault = StructureFault & { readonly kind: 'type' };

/** `written` is the value as it was typed. */
export function typeMismatchData(fault: TypeFault, written: string): TypeData {
  const { owner, key, index, expected, value } = fault;
  const member = owner.definition.byJsonName.get(key);
  const isScalar = value === null || typeof value !== 'object';
  return {
    kind: 'wrong-type',
    key,
    isItem: index >= 0,
    expected,
    actual: shapeOf(value),
    text: typeof value === 'string' ? value : isScalar ? written : undefined,
    correction: correctionOf(fault, member, written),
    valueKey: expected === 'object' && typeof value === 'string' ? member?.definition.valueKey : undefined,
  };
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
  // A YAML alias, anchor or tag is not the text that was meant.
  if (expected === 'string' && typeof value !== 'object' && /^[^*&!]/.test(written)) return 'quote';
  if (expected === 'number' && String(Number(value)) === value && Number.isFinite(Number(value))) return 'unquote';
  if (expected === 'boolean' && (value === 'true' || value === 'false')) return 'unquote';
  return expected === 'array' && isObject(value) === member?.isObject ? 'wrap' : undefined;
}
