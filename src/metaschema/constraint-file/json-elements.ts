// A constraint file in JSON or YAML, as the elements that its XML form would have, so that one reader serves all three.
import { Fault } from '../../document/fault.ts';
import { parseJson } from '../../document/json/parse.ts';
import type { Parsed } from '../../document/parsed.ts';
import { parseYaml } from '../../document/yaml/parse.ts';
import { isObject, type JsonObject, type JsonValue } from '../../text/json.ts';
import { childPointer } from '../../text/pointer.ts';
import { quote } from '../../text/quote.ts';
import { type Element, MetaschemaError } from '../element.ts';

/** The element that each member of a group is. NIST's module says `metapath-contexts` where oscal-cli says `contexts`. */
const MEMBER_NAMES = new Map(
  Object.entries({
    contexts: 'context',
    'metapath-contexts': 'context',
    metapaths: 'metapath',
    imports: 'import',
    'namespace-bindings': 'namespace-binding',
    scopes: 'scope',
    lets: 'let',
    enums: 'enum',
    'key-fields': 'key-field',
    props: 'prop',
  }),
);
/** The keys that are elements in XML. Every other key with a plain value is an attribute. */
const TEXT_ELEMENTS = new Set(['message', 'description', 'formal-name', 'remarks']);
const KIND_KEY = 'object-type';

export function parseJsonElements(text: string, format: 'json' | 'yaml'): Element {
  const parsed = parse(text, format);
  const [duplicate] = parsed.anomalies;
  if (duplicate?.kind === 'duplicate')
    throw new MetaschemaError(`the key ${quote(duplicate.name)} is given twice`, { offset: duplicate.span.start });
  const pointers = pointersIn(parsed.value, '');
  const places = new Map(parsed.locate(pointers).map((place, at) => [pointers[at], place]));
  const offsetOf = (pointer: string) => (places.get(pointer)?.key ?? places.get(pointer)?.value)?.start ?? 0;

  /** A number keeps its spelling, so that `1.10` is not read as `1.1`. */
  const textAt = (value: JsonValue, pointer: string): string => {
    const span = places.get(pointer)?.value;
    return typeof value === 'number' && span ? text.slice(span.start, span.end) : `${value as string | boolean}`;
  };

  const elementOf = (name: string, value: JsonValue, pointer: string): Element => {
    const [attributes, valueOffsets] = [new Map<string, string>(), new Map<string, number>()];
    const element: Element = { name, attributes, valueOffsets, children: [], text: '', offset: offsetOf(pointer) };
    if (!isObject(value)) return { ...element, text: typeof value === 'object' ? '' : textAt(value, pointer) };
    for (const [key, member] of entriesOf(value)) {
      const at = childPointer(pointer, key);
      if (typeof member !== 'object' && !TEXT_ELEMENTS.has(key)) {
        attributes.set(key, key === 'allow-other' && member === true ? 'yes' : textAt(member, at));
        valueOffsets.set(key, places.get(at)?.value.start ?? element.offset);
      } else if (!Array.isArray(member)) element.children.push(elementOf(nameOf(key, member), member, at));
      else member.forEach((item, index) => element.children.push(elementOf(nameOf(key, item), item, `${at}/${index}`)));
    }
    return element;
  };
  const document = elementOf('', parsed.value, '');
  return document.children[0] ?? document;
}

function nameOf(key: string, value: JsonValue): string {
  const kind = isObject(value) ? value[KIND_KEY] : undefined;
  return typeof kind === 'string' ? (kind === 'unique' ? 'is-unique' : kind) : (MEMBER_NAMES.get(key) ?? key);
}

function entriesOf(object: JsonObject): [string, JsonValue][] {
  return Object.entries(object).filter((entry): entry is [string, JsonValue] => entry[1] !== null);
}

function pointersIn(value: JsonValue | undefined, pointer: string): string[] {
  const members = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return [pointer, ...members.flatMap(([key, member]) => pointersIn(member, childPointer(pointer, key)))];
}

function parse(text: string, format: 'json' | 'yaml'): Parsed {
  try {
    return format === 'json' ? parseJson(text) : parseYaml(text);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    throw new MetaschemaError(`${error.message}; ${error.help}`, { offset: error.span.start });
  }
}
