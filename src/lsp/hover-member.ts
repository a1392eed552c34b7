// The hover of a key, element or attribute: what the model says that it holds.
import { type MemberShape, memberShape, objectShape } from '../controls/object-shape.ts';
import type { Span } from '../document/source-document.ts';
import type { Definition, Member } from '../model/definition.ts';
import type { JsonObject } from '../text/json.ts';
import { listed } from '../text/quote.ts';
import type { Cursor } from './cursor.ts';
import type { HoverCard } from './hover-card.ts';
import { touches } from './word.ts';

interface WrittenMember {
  readonly member: Member;
  readonly owner: Definition;
  readonly pointer: string;
}

/** The name in a word such as `title:`, `uuid=`, `oscal:part` or `include-all/`. */
const NAME = /([\w-]+)[:=/]?$/;

export function memberHover(cursor: Cursor): { card: HoverCard; span: Span } | undefined {
  const { document, offset, word } = cursor;
  const { source, tree } = document;
  const written = membersNamed(cursor, NAME.exec(word)?.[1] ?? '');
  const places = source.locate(written.map(({ pointer }) => pointer));
  // A key in quotes starts just before its word.
  const at = places.findIndex(({ key }) => key && touches(key, offset));
  const [found, span] = [written[at], places[at]?.key];
  if (!found || !span) return undefined;

  const nameOf = ({ name, xmlName }: MemberShape) => (source.format === 'xml' ? xmlName : name);
  const shape = memberShape(found.member, found.owner);
  const members = found.member.isObject ? objectShape(found.member).members : [];
  const siblings = new Map(members.map((each) => [each.name, nameOf(each)]));
  const lines = members.map((each) => ({ term: `${nameOf(each)}:`, text: describe(each, siblings) }));
  const heading = `${nameOf(shape)}: ${describe(shape)}`;
  return { span, card: { heading, lines, footer: `OSCAL ${tree.release.version}` } };
}

/** Every place where a member of that name is written. XML names each item of a list, and JSON only the list. */
function membersNamed({ document: { source, tree } }: Cursor, name: string): WrittenMember[] {
  const isXml = source.format === 'xml';
  const groups = [[tree.document.definition, [tree.document]] as const, ...tree.objectsByDefinition];
  return groups.flatMap(([owner, nodes]) =>
    owner.members
      .filter((member) => (isXml ? member.name : member.jsonName) === name)
      .flatMap((member) =>
        nodes.flatMap((node) => {
          const value = (node.value as JsonObject)[member.jsonName];
          const indexes = value === undefined ? [] : isXml && Array.isArray(value) ? [...value.keys()] : [-1];
          return indexes.map((index) => ({ member, owner, pointer: node.pointerTo(member.jsonName, index) }));
        }),
      ),
  );
}

function describe(shape: MemberShape, siblings = new Map<string, string>()): string {
  const { type, isList, isRequired, alternatives = [], allowed } = shape;
  const rivals = listed(
    alternatives.map((name) => siblings.get(name) ?? name),
    'or',
  );
  const facts = [
    isList ? `list of ${type === 'object' ? 'objects' : type}` : type,
    isRequired ? `required${rivals && ` unless there is ${rivals}`}` : rivals && `not with ${rivals}`,
    shape.default !== undefined && `by default ${shape.default}`,
    allowed && `${allowed.isOpen ? 'such as' : 'one of'} ${listed(allowed.values, 'or')}`,
  ];
  return facts.filter(Boolean).join(', ');
}
