// The least that the tables demand of an object, with placeholders for its values.
import type { Member } from '../../model/definition.ts';
import type { JsonObject, JsonValue } from '../../text/json.ts';
import { memberShape, type ValueList } from '../object-shape.ts';
import { PLACEHOLDER } from '../placeholder.ts';

/** What a skeleton cannot take from the tables. */
export interface FreshValues {
  /** A UUID that nothing else has. The same name in the same document gives the same one. */
  uuid(name: string): string;
  readonly now: string;
}

/** The values of closed lists that claim nothing. */
const NEUTRAL_VALUES = ['other', 'draft'];

/** `given` takes the place of placeholders, and may add optional members. Members come in the model's order. */
export function requiredContent(
  owner: Member,
  fresh: FreshValues,
  given: JsonObject = {},
  path = owner.name,
): JsonObject {
  const { definition } = owner;
  const object: JsonObject = {};
  const settledChoices = new Set(
    definition.members.filter(({ jsonName }) => jsonName in given).map(({ choice }) => choice),
  );
  const forced: string[] = [];
  for (const member of definition.members) {
    const { jsonName, choice } = member;
    if (given[jsonName] !== undefined) object[jsonName] = given[jsonName];
    // NIST's rules ask for the UUIDs that its models leave optional.
    const isWanted = member.min > 0 || (jsonName === 'uuid' && owner.name !== 'prop');
    if (jsonName in given || !isWanted || (choice !== undefined && settledChoices.has(choice))) continue;
    settledChoices.add(choice);
    const { allowed } = memberShape(member, definition);
    if (allowed && !allowed.isOpen) forced.push(`\`${jsonName}\``);
    const inner = `${path}/${member.name}`;
    const value = member.isObject
      ? requiredContent(member, fresh, {}, inner)
      : placeholderFor(member, allowed, fresh, inner);
    object[jsonName] = member.repeats ? [value] : value;
  }
  if (definition.valueKey !== undefined) object[definition.valueKey] = given[definition.valueKey] ?? PLACEHOLDER;
  // A closed list leaves no room for a placeholder, so a remark says that the value is only a start.
  if (forced.length > 0 && definition.children.has('remarks'))
    object.remarks ??= `${PLACEHOLDER}: choose ${forced.join(', ')}`;
  return object;
}

function placeholderFor(
  { datatype }: Member,
  allowed: ValueList | undefined,
  fresh: FreshValues,
  path: string,
): JsonValue {
  if (datatype === 'uuid') return fresh.uuid(path);
  if (datatype === 'date-time-with-timezone') return fresh.now;
  if (!allowed || allowed.isOpen) return PLACEHOLDER;
  return allowed.values.find((value) => NEUTRAL_VALUES.includes(value)) ?? allowed.values[0] ?? PLACEHOLDER;
}
