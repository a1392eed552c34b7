// What an object may hold, read from the rule tables.
import type { Definition, Member } from '../model/definition.ts';
import { MODEL_NAMES, type ModelName, type Release } from '../model/release.ts';
import type { AllowedValuesRule } from '../model/rule.ts';

export interface ValueList {
  readonly values: readonly string[];
  /** Other values are allowed too. */
  readonly isOpen: boolean;
}

export interface MemberShape {
  /** Its name in JSON and YAML. */
  readonly name: string;
  /** Its name in XML, with `@` before an attribute. */
  readonly xmlName: string;
  /** `object`, or a data type such as `uuid` or `markup-line`. */
  readonly type: string;
  /** For a member with `alternatives`, this holds only if none of those is written. */
  readonly isRequired: boolean;
  readonly isList: boolean;
  /** The members that cannot be written beside this one. */
  readonly alternatives?: readonly string[];
  readonly default?: string;
  /** The values that are listed for it wherever it stands. */
  readonly allowed?: ValueList;
}

export interface ObjectShape {
  /** Its singular name. */
  readonly name: string;
  /** In the order that XML requires. */
  readonly members: readonly MemberShape[];
  /** Lists for values further down, or under a condition, such as the names of its props. `target` is Metapath. */
  readonly valueLists: readonly (ValueList & { readonly target: string })[];
}

export function objectShape(member: Member): ObjectShape {
  const { definition } = member;
  const members = definition.members.map((each) => memberShape(each, definition));
  if (definition.valueKey !== undefined) {
    const allowed = merged(listsOf(definition).filter(({ target }) => target === '.'));
    const value = { name: definition.valueKey, xmlName: 'text()', type: member.datatype };
    members.push({ ...value, isRequired: true, isList: false, ...(allowed && { allowed }) });
  }
  const shownAlready = new Set(['.', ...members.map(({ xmlName }) => xmlName)]);
  const valueLists = listsOf(definition)
    .filter(({ target }) => !shownAlready.has(target))
    .map((rule) => ({ target: rule.target, values: currentValues(rule), isOpen: rule.open }));
  return { name: member.name, members, valueLists };
}

/** `owner` is the definition that has the member. */
export function memberShape(member: Member, owner: Definition): MemberShape {
  const xmlName = member.kind === 'flag' ? `@${member.name}` : member.name;
  const rivals = owner.members.filter((each) => each !== member && each.choice === (member.choice ?? NaN));
  const allowed = merged([
    ...listsOf(member.definition).filter(({ target }) => target === '.' && !member.isObject),
    ...listsOf(owner).filter(({ target }) => target === xmlName),
  ]);
  return {
    name: member.jsonName,
    xmlName,
    type: member.isObject ? 'object' : member.datatype,
    isRequired: member.min > 0,
    isList: member.repeats,
    ...(rivals.length > 0 && { alternatives: rivals.map(({ jsonName }) => jsonName) }),
    ...(member.defaultValue !== undefined && { default: member.defaultValue }),
    ...(allowed && { allowed }),
  };
}

export interface NamedObject {
  /** The shortest JSON Pointer at which one can stand, with 0 for each index. */
  readonly pointer: string;
  readonly member: Member;
}

/** Every kind of object in a release, or in one of its models. Several kinds may share a name, such as `status`. */
export function objectKinds(release: Release, model?: ModelName): NamedObject[] {
  const roots = (model ? [model] : MODEL_NAMES).flatMap((each) => release.root(each) ?? []);
  const kinds = roots.map((member) => ({ pointer: `/${member.jsonName}`, member }));
  const seen = new Set<string>();
  // The list grows while it is read, which visits the nearest first.
  for (const { pointer, member: owner } of kinds) {
    for (const member of owner.definition.members) {
      const key = `${member.jsonName} ${member.definition.key}`;
      if (!member.isObject || seen.has(key)) continue;
      seen.add(key);
      kinds.push({ pointer: `${pointer}/${member.jsonName}${member.repeats ? '/0' : ''}`, member });
    }
  }
  return kinds;
}

function listsOf({ rules }: Definition): AllowedValuesRule[] {
  return rules.flatMap((rule) => {
    if (rule.kind !== 'allowed-values') return [];
    return rule.scope === undefined ? rule : { ...rule, target: `${rule.scope}/${rule.target}` };
  });
}

function currentValues({ values, deprecated }: AllowedValuesRule): string[] {
  return values.filter((value) => value.trim() !== '' && !deprecated?.includes(value));
}

function merged(rules: readonly AllowedValuesRule[]): ValueList | undefined {
  if (rules.length === 0) return undefined;
  return { values: [...new Set(rules.flatMap(currentValues))], isOpen: rules.every(({ open }) => open) };
}
