// The data types, and `instance of`.
import { datatypeNamed } from '../../model/datatype-names.ts';
import { quote } from '../../text/quote.ts';
import { Node } from '../../tree/node.ts';
import { type Atom, textOf, TypedValue } from '../atoms.ts';
import { childrenOf } from '../axes.ts';
import { DerivedValue, FunctionItem, type Item, type Sequence } from '../items.ts';
import { MetapathError, type SequenceType } from '../syntax.ts';
import { ArrayItem, MapItem } from './collections.ts';

const ANY_ATOM = 'any-atomic-type';

/** XML Schema's names, where they are not also Metaschema's old ones. */
const ALIASES = new Map([
  ['anyAtomicType', ANY_ATOM],
  ['anyURI', 'uri-reference'],
  ['dayTimeDuration', 'day-time-duration'],
  ['yearMonthDuration', 'year-month-duration'],
  ['float', 'double'],
  ['ncname', 'token'],
  ['NCName', 'token'],
]);
const BEYOND_METASCHEMA = [ANY_ATOM, 'numeric', 'double', 'duration', 'time'];

/** The type that each narrows. A type not listed here narrows only `any-atomic-type`. */
const WIDER = new Map(
  Object.entries({
    numeric: ['decimal', 'double'],
    decimal: ['integer'],
    integer: ['non-negative-integer'],
    'non-negative-integer': ['positive-integer'],
    date: ['date-with-timezone'],
    'date-time': ['date-time-with-timezone'],
    duration: ['day-time-duration', 'year-month-duration'],
    'uri-reference': ['uri'],
    string: ['token', 'uuid', 'email-address', 'hostname', 'markup-line', 'markup-multiline'],
  }).flatMap(([wide, narrow]) => narrow.map((each) => [each, wide])),
);

export function typeNamed(name: string): string | undefined {
  return ALIASES.get(name) ?? datatypeNamed(name) ?? BEYOND_METASCHEMA.find((each) => each === name);
}

export function requiredType(name: string): string {
  const type = typeNamed(name);
  if (type === undefined) throw new MetapathError(`there is no data type \`${name}\``);
  return type;
}

export function castFailure(value: Atom, type: string): never {
  throw new MetapathError(`${quote(textOf(value))} is not of the type \`${type}\``);
}

export function isWithinType(type: string | undefined, wanted: string): boolean {
  return type !== undefined && (type === wanted || wanted === ANY_ATOM || isWithinType(WIDER.get(type), wanted));
}

/** The data type of a value, or the kind of any other item: `token`, `assembly()`, `map()`. */
export function typeOf(item: Item): string {
  if (item instanceof Node) return item.parent ? `${item.member.kind}()` : 'document-node()';
  if (item instanceof FunctionItem) return `${item.kind}()`;
  if (item instanceof DerivedValue || item instanceof TypedValue) return item.type;
  return typeof item === 'number' ? 'integer' : typeof item;
}

export function compileSequenceType(type: SequenceType): (items: Sequence) => boolean {
  if (type.item === 'empty-sequence()') return (items) => items.length === 0;
  const fits = compileItemType(type);
  const least = type.occurs === '' || type.occurs === '+' ? 1 : 0;
  const most = type.occurs === '' || type.occurs === '?' ? 1 : Infinity;
  return (items) => items.length >= least && items.length <= most && items.every(fits);
}

function compileItemType({ item: kind, name, contents = [] }: SequenceType): (item: Item) => boolean {
  const [first = () => true, second = () => true] = contents.map(compileSequenceType);
  switch (kind) {
    case 'item()':
      return () => true;
    case 'node()':
      return (item) => item instanceof Node;
    case 'function()':
      return (item) => item instanceof FunctionItem;
    case 'array()':
      return (item) => item instanceof ArrayItem && item.members.every(first);
    case 'map()':
      return (item) => item instanceof MapItem && item.entries.every(([key, value]) => first([key]) && second(value));
    case 'document-node()':
      return (item) => typeOf(item) === kind && first(childrenOf([item], '*'));
    case 'assembly()':
    case 'field()':
    case 'flag()':
      return (item) => item instanceof Node && typeOf(item) === kind && (name ?? item.name) === item.name;
    default: {
      const wanted = requiredType(kind);
      return (item) => !(item instanceof Node || item instanceof FunctionItem) && isWithinType(typeOf(item), wanted);
    }
  }
}
