import { isEqual } from '../../text/is-equal.ts';
import { markupKindOf } from '../../document/markup/grammar.ts';
import { writeXmlMember } from '../../document/xml/write.ts';
import type { Definition, Member } from '../../model/definition.ts';
import type { Release } from '../../model/release.ts';
import { isObject, type JsonValue } from '../../text/json.ts';

type Value = JsonValue | undefined;

/** Equal but for what XML cannot tell apart: an empty array and none, a lone item, and two spellings of one markup. */
export function isEqualInXml(a: Value, b: Value, release: Release): boolean {
  function objectsMatch(left: Value, right: Value, definition: Definition): boolean {
    if (!isObject(left) || !isObject(right)) return isEqual(left, right);
    return [...new Set([...Object.keys(left), ...Object.keys(right)])].every((key) => {
      const member = definition.byJsonName.get(key);
      if (!member) return isEqual(left[key], right[key]);
      const [these, those] = [itemsOf(left[key], member), itemsOf(right[key], member)];
      return these.length === those.length && these.every((item, at) => itemsMatch(item, those[at], member));
    });
  }

  function itemsMatch(left: Value, right: Value, member: Member): boolean {
    if (left === right) return true;
    if (typeof left !== 'string' || typeof right !== 'string') return objectsMatch(left, right, member.definition);
    const xml = (text: string) => writeXmlMember(member, text, release).text;
    return markupKindOf(member.datatype) !== undefined && xml(left) === xml(right);
  }

  return objectsMatch(a, b, release.document);
}

function itemsOf(value: Value, member: Member): JsonValue[] {
  if (value === undefined || (value === '' && member.xml === 'unwrapped')) return [];
  return member.repeats && Array.isArray(value) ? value : [value];
}
