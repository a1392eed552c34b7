// The least that the tables demand of an object, with placeholders for its values.
import type { Member } from '../../model/definition.ts';
import type { JsonObject, JsonValue } from '../../text/json.ts';
import { listed } from '../../text/quote.ts';
import { memberShape, type ObjectShape, objectShape, type ValueList } from '../object-shape.ts';
import { PLACEHOLDER } from '../placeholder.ts';

/** What a skeleton cannot take from the tables. */
export interface FreshValues {
  /** A UUID that nothing else has. The same name in the same document gives the same one. */
  readonly uuid: (name: string) => string;
  readonly now: string;
}

/** The values of closed lists that claim nothing or, for an impact level, understate nothing. */
const CAUTIOUS_VALUES = ['other', 'draft', 'fips-199-high'];

/**
 * `given` takes the place of placeholders, and may add optional members. Members come in the model's order.
 * `outerLists` are the lists of values that the objects around this one declare.
 */
export function requiredContent(
  owner: Member,
  fresh: FreshValues,
  given: JsonObject = {},
  outerLists: ObjectShape['valueLists'] = [],
): JsonObject {
  const { definition } = owner;
  const lists = [...outerLists, ...objectShape(owner).valueLists];
  const object: JsonObject = {};
  const settledChoices = new Set(
    definition.members.filter(({ jsonName }) => jsonName in given).map(({ choice }) => choice),
  );
  const toChoose: string[] = [];
  for (const member of definition.members) {
    const { jsonName, choice } = member;
    if (jsonName in given) object[jsonName] = given[jsonName];
    // NIST's rules ask for the UUIDs that its models leave optional.
    const isWanted = member.min > 0 || jsonName === 'uuid';
    if (jsonName in given || !isWanted || (choice !== undefined && settledChoices.has(choice))) continue;
    settledChoices.add(choice);
    const allowed =
      memberShape(member, definition).allowed ?? outerLists.find(({ target }) => leadsTo(target, owner, member));
    if (allowed && !allowed.isOpen) toChoose.push(`\`${jsonName}\``);
    const value = member.isObject
      ? requiredContent(member, fresh, {}, lists)
      : placeholderFor(member, owner, allowed, fresh);
    object[jsonName] = member.repeats ? [value] : value;
  }
  if (definition.valueKey !== undefined) object[definition.valueKey] = PLACEHOLDER;
  // A closed list leaves no room for a placeholder, so the prose beside it says that the value is only a start.
  const note = definition.members.findLast(({ datatype, min }) => datatype === 'markup-multiline' && min === 0);
  if (note && toChoose.length > 0) object[note.jsonName] ??= `${PLACEHOLDER}: choose ${listed(toChoose, 'and')}`;
  return object;
}

/** Whether a Metapath without conditions, such as `a/(b|c)/d`, ends in this member of this owner. */
function leadsTo(target: string, owner: Member, member: Member): boolean {
  const [last = [], before = []] = target
    .split('/')
    .reverse()
    .map((step) => step.split(/[(|)@]/));
  return !target.includes('[') && last.includes(member.name) && before.includes(owner.name);
}

function placeholderFor(
  { datatype }: Member,
  owner: Member,
  allowed: ValueList | undefined,
  fresh: FreshValues,
): JsonValue {
  if (datatype === 'uuid') return fresh.uuid(owner.name);
  if (datatype === 'date-time-with-timezone') return fresh.now;
  if (!allowed || allowed.isOpen) return PLACEHOLDER;
  return allowed.values.find((value) => CAUTIOUS_VALUES.includes(value)) ?? allowed.values[0] ?? PLACEHOLDER;
}
