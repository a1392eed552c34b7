import type { Format } from '../../document/source-document.ts';
import type { KeyRename, UndeclaredData } from '../../findings/kinds/structure-undeclared.ts';
import { isSameButForForm, isSingleNearMiss } from '../../findings/remedy-near-miss.ts';
import { datatypeTests } from '../../model/datatypes.ts';
import type { Member } from '../../model/definition.ts';
import { RELEASES } from '../../model/release.ts';
import { isObject, type JsonObject, type JsonValue, scalarText } from '../../text/json.ts';
import { type IntendedKey, intendedKey, keysOf } from '../../tree/hidden.ts';
import type { Node } from '../../tree/node.ts';

/** These hold an author's prose, which a prop is no place for. */
const PROSE_KEYS = new Set(['description', 'remarks', 'prose', 'text']);

/** What an unknown property probably is: a slip, a member of another release, or one level off. `written` is a number as it was typed. */
export function undeclaredData(owner: Node, key: string, format: Format, written: string): UndeclaredData {
  if (!owner.parent) return { kind: 'undeclared', name: key };
  const { definition, tree } = owner;
  const facts = { kind: 'undeclared', name: key, object: owner.name } as const;
  const spelt = (jsonName: string) => {
    const member = format === 'xml' ? definition.byJsonName.get(jsonName) : undefined;
    return member && member.xml !== 'grouped' ? member.name : jsonName;
  };
  const intended = intendedKey(owner, key);
  const renaming = intended && { meant: spelt(intended.key), rename: renameOf(owner, key, intended, format) };

  const knowing = RELEASES.filter((release) => {
    const known = release.definition(definition.key);
    return known?.byJsonName.has(key) || (format === 'xml' && known?.children.has(key));
  });
  const [first, last] = [knowing[0], knowing.at(-1)];
  if (first && last && !knowing.includes(tree.release)) {
    return tree.release.isAtLeast(first.version)
      ? { ...facts, until: last.version, ...renaming }
      : { ...facts, since: first.version };
  }
  if (renaming) return { ...facts, ...renaming };
  if (definition.children.get('by-component')?.definition.children.has(key))
    return { ...facts, belongsBelow: 'by-component' };
  if (isFreeInParent(owner, key)) return { ...facts, belongsIn: owner.parent.name };
  const takesProps = definition.children.has('prop');
  return {
    ...facts,
    allowed: [...definition.byJsonName.keys()].map(spelt),
    takesProps,
    takesRemarks: definition.children.has('remarks'),
    propValue: takesProps ? asPropValue(owner, key, written) : undefined,
  };
}

function isFreeInParent({ parent }: Node, key: string): boolean {
  const member = parent?.parent && parent.definition.byJsonName.get(key);
  return member !== undefined && (member.repeats || !Object.hasOwn(parent?.value as JsonObject, key));
}

function asPropValue({ tree, value }: Node, key: string, written: string): string | undefined {
  const isValid = datatypeTests(tree.release);
  const { props = [], [key]: content } = value as JsonObject;
  const text = typeof content === 'number' && Number(written) === content ? written : (scalarText(content) ?? '');
  return !PROSE_KEYS.has(key) && Array.isArray(props) && isValid.token(key) && isValid.string(text) ? text : undefined;
}

/** Undefined where a new name would not be enough, or would overwrite something. */
function renameOf(owner: Node, key: string, intended: IntendedKey, format: Format): KeyRename | undefined {
  const object = owner.value as JsonObject;
  const member = owner.definition.byJsonName.get(intended.key);
  const existing = object[intended.key];
  const isFree = existing === undefined || (member?.repeats && Array.isArray(existing));
  if (!isFree || !fits(object[key] ?? null, member, format)) return undefined;
  const isSlip = intended.reason === 'spelling' && isSameButForForm(key, intended.key);
  if (intended.reason === 'early-name' || (isSlip && existing === undefined))
    return { key: intended.key, isSafe: true };
  const isDoubtful = intended.reason === 'spelling' && !isSingleNearMiss(key, intended.key, keysOf(owner.definition));
  return isDoubtful ? undefined : { key: intended.key, isSafe: false };
}

/** Whether a value has roughly the shape of a member. Without a member, it is to be an object's own text. */
function fits(value: JsonValue, member: Member | undefined, format: Format): boolean {
  // An unknown XML element is read as its text or, if it has attributes or children, as an empty object.
  if (format === 'xml') return member !== undefined && member.xml !== 'unwrapped' && fitsElement(value, member);
  if (Array.isArray(value))
    return member?.repeats === true && value.every((item) => isObject(item) === member.isObject);
  return value === null || isObject(value) === (member?.isObject ?? false);
}

function fitsElement(value: JsonValue, { kind, isObject: takesAttributes, datatype }: Member): boolean {
  if (isObject(value)) return kind !== 'flag' && (takesAttributes || datatype.startsWith('markup'));
  return kind !== 'assembly' || value === '';
}
