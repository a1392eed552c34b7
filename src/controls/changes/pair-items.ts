// Tells which item of an old list is which item of a new one, whatever their order.
import { markupKindOf } from '../../document/markup/grammar.ts';
import type { Member } from '../../model/definition.ts';
import { asString, isObject, type JsonObject, type JsonValue, scalarText } from '../../text/json.ts';
import { pairUp } from '../../text/pair-up.ts';
import { lettersOf, type UuidReading, withUuidsRead } from './same-text.ts';

export interface ListItem {
  readonly value: JsonValue;
  /** -1 for a lone value that stands for a list. */
  readonly index: number;
  /** In the old list, it gives the new UUID for one that is known to have been replaced. */
  readonly readUuid: UuidReading;
}

/** The members that say which thing an object is, or is about. */
export const NAMING_MEMBERS = [
  ['title', 'name', 'statement-id', 'param-id', 'control-id', 'objective-id', 'role-id', 'id-ref', 'href', 'source'],
  ['component-uuid', 'subject-uuid', 'observation-uuid', 'risk-uuid', 'finding-uuid', 'party-uuid', 'actor-uuid'],
  ['activity-uuid', 'task-uuid', 'sources', 'source-resource', 'target-resource'],
].flat();

/** For each kind of object, the sets of members that identify it where its identifier does not, the surest first. */
const LIKENESSES: Readonly<Record<string, readonly (readonly string[])[]>> = {
  prop: [['name', 'value'], ['name', 'ns', 'class', 'group'], ['name']],
  link: [['href', 'rel'], ['href'], ['text']],
  revision: [['version'], ['published']],
  'implemented-requirement': [['control-id']],
  statement: [['statement-id']],
  'by-component': [['component-uuid']],
  // Responses and values name these by id, so another id makes another object.
  param: [],
  role: [],
};
const USUAL_LIKENESSES = [[...NAMING_MEMBERS, 'description'], NAMING_MEMBERS, ['description']];

type Key = (item: ListItem) => string | undefined;

/** Gives each item of the new list its partner, where it has one. */
export function pairItems(
  before: readonly ListItem[],
  after: readonly ListItem[],
  member: Member | undefined,
): Map<ListItem, ListItem> {
  if (before.length === 0 || after.length === 0) return new Map();
  const content: Key = ({ value, readUuid }) => contentKey(value, member, readUuid);
  // Until it is known which UUIDs were replaced, the references in an object cannot help to tell it.
  const contentButReferences: Key = (item) =>
    objectOf(item).uuid === undefined ? undefined : contentKey(item.value, member, () => '');
  if (!member?.isObject) return pairUp(before, after, [content]);
  const byMembers =
    (names: readonly string[]): Key =>
    (item) =>
      membersKey(item, names, member);
  const identifier: Key = (item) => {
    const { uuid, id, 'control-id': control, 'statement-id': statement } = objectOf(item);
    const own = asString(uuid)?.toLowerCase() ?? asString(id);
    // A response is about what it names: with another control or statement it is another one, whatever its UUID.
    return own && `${own} ${asString(control ?? statement)}`;
  };
  const repeated = new Set([...repeatedKeys(before, identifier), ...repeatedKeys(after, identifier)]);
  const uniqueIdentifier: Key = (item) => {
    const key = identifier(item);
    return repeated.has(key) ? undefined : key;
  };
  // An `id` is part of the content, so the content cannot pair what a unique one has not.
  const contentOfUnpaired: Key = (item) =>
    objectOf(item).id !== undefined && uniqueIdentifier(item) ? undefined : content(item);
  // An item of a statement is known by its id alone.
  const partName: Key = (item) =>
    objectOf(item).name === 'item' && objectOf(item).id ? undefined : byMembers(['name', 'ns'])(item);
  const likenesses = member.name === 'part' ? [partName] : (LIKENESSES[member.name] ?? USUAL_LIKENESSES).map(byMembers);
  // Objects that nothing identifies, such as a parameter's guidelines, pair in their order.
  const anonymous: Key = (item) => (byMembers(['uuid', 'id', ...NAMING_MEMBERS])(item) === undefined ? '' : undefined);
  return pairUp(before, after, [
    uniqueIdentifier,
    contentOfUnpaired,
    identifier,
    contentButReferences,
    ...likenesses,
    anonymous,
  ]);
}

function objectOf({ value }: ListItem): JsonObject {
  return isObject(value) ? value : {};
}

function repeatedKeys(items: readonly ListItem[], keyOf: Key): (string | undefined)[] {
  const seen = new Set<string | undefined>();
  return items.map(keyOf).filter((key) => seen.size === seen.add(key).size);
}

/** Undefined where the item has none of those members. */
function membersKey(item: ListItem, names: readonly string[], { definition }: Member): string | undefined {
  const object = objectOf(item);
  let key: string | undefined;
  for (const name of names) {
    const value = object[name];
    if (value !== undefined)
      key = `${key ?? ''}${name}=${contentKey(value, definition.byJsonName.get(name), item.readUuid)}\0`;
  }
  return key;
}

/** The same for equal content in any order and with any UUIDs of its own. Rarely, it is also the same for near misses. */
function contentKey(value: JsonValue, member: Member | undefined, readUuid: UuidReading): string {
  if (Array.isArray(value))
    return value
      .map((item) => contentKey(item, member, readUuid))
      .sort()
      .join('\0');
  if (!isObject(value)) {
    const text = withUuidsRead(scalarText(value) ?? '', readUuid).trim();
    return member && markupKindOf(member.datatype) ? lettersOf(text) + text.replace(/\D+/g, '') : text;
  }
  const members = Object.entries(value).flatMap(([name, inner]) => {
    const innerMember = member?.definition.byJsonName.get(name);
    const isSilent = inner === undefined || name === 'uuid' || inner === innerMember?.defaultValue;
    return isSilent ? [] : `${name}=${contentKey(inner, innerMember, readUuid)}`;
  });
  return `{${members.sort().join('\0')}}`;
}
