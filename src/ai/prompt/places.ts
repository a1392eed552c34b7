// Which parts of the OSCAL model a finding or a question is about.
import { type NamedObject, objectKinds } from '../../controls/object-shape.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import type { Finding } from '../../findings/finding.ts';
import type { Member } from '../../model/definition.ts';
import type { ModelName, Release } from '../../model/release.ts';
import { childPointer } from '../../text/pointer.ts';
import { childOf, type PlacedValue, placedValueAt } from './disclosure.ts';

/** Where a member can stand: a JSON Pointer with 0 for each index, and the object that holds it. */
export interface MemberPlace extends NamedObject {
  readonly holder?: Member;
}

/** Every place in a release, or in one of its models, that takes a field or an object of this name. */
export function placesOf(name: string, release: Release, model?: ModelName): MemberPlace[] {
  const kinds = objectKinds(release, model);
  const isNamed = (member: Member) => member.kind !== 'flag' && (member.name === name || member.jsonName === name);
  const roots = kinds.filter(({ pointer, member }) => pointer === `/${name}` && isNamed(member));
  const within = kinds.flatMap(({ pointer, member: holder }) =>
    holder.definition.members.filter(isNamed).map((member) => placeIn(pointer, holder, member)),
  );
  return [...roots, ...within];
}

export function placeIn(pointer: string, holder: Member, member: Member): MemberPlace {
  return { pointer: childPointer(pointer, member.jsonName) + (member.repeats ? '/0' : ''), member, holder };
}

/** The members that mending a finding would add or choose between, whether or not the document has them. */
export function membersToWrite(source: SourceDocument, { data, location }: Finding): PlacedValue[] {
  const here = placedValueAt(source, location);
  switch (data.kind) {
    case 'missing':
      return membersNamed(here, [data.key]);
    case 'no-option':
      return membersNamed(here, data.options);
    case 'second-option':
      return membersNamed(here, [data.first, data.second]);
    case 'wrong-count':
      return membersNamed(here, namesIn(data.target));
    case 'expectation':
      return membersNamed(here, namesIn(data.test ?? ''));
    case 'undeclared':
      return membersNamed(here.holder, [data.meant ?? (data.takesProps ? 'prop' : '')]);
    case 'value-not-allowed':
      return data.nameIn === undefined ? [] : membersNamed(here.holder, ['ns']);
    case 'reference-to-nothing': {
      const homes = data.holders.slice(0, 1).flatMap((name) => placesOf(name, source.release, source.model));
      return homes.slice(0, 1).map(({ pointer }) => placedValueAt(source, pointer));
    }
    default:
      return [];
  }
}

/** The names in a Metapath expression, apart from its strings. */
function namesIn(expression: string): string[] {
  return expression.replace(/'[^']*'/g, '').match(/[a-z][\w-]*/g) ?? [];
}

function membersNamed(holder: PlacedValue | undefined, names: readonly string[]): PlacedValue[] {
  const members = holder?.member?.isObject ? holder.member.definition.members : [];
  const named = names.flatMap((name) => members.filter((member) => name === member.name || name === member.jsonName));
  return holder ? [...new Set(named)].map(({ jsonName }) => childOf(holder, jsonName)) : [];
}
