import { Node } from '../tree/node.ts';
import { type Atom, isNumber, readNumber, sizeOf, textOf, TypedValue } from './atoms.ts';
import { readMoment } from './moment.ts';
import { MetapathError } from './syntax.ts';

export type Item = Node | Atom | DerivedValue | FunctionItem;
export type Sequence = readonly Item[];

/** A value of a narrower type, such as `uuid`. Only `instance of` tells it from the plain value. */
export class DerivedValue {
  readonly type: string;
  readonly value: Atom;

  constructor(type: string, value: Atom) {
    this.type = type;
    this.value = value;
  }
}

/** A function. Maps and arrays are functions too, from a key or position to what they hold there. */
export abstract class FunctionItem {
  abstract readonly kind: 'function' | 'map' | 'array';
  abstract readonly arity: number;

  abstract call(args: readonly Sequence[]): Sequence;

  atomize(): Atom[] {
    throw new MetapathError(`a ${this.kind} has no value`);
  }
}

/** Undefined for a value of no use, which the structure check reports. */
export function textOfNode({ member, text, parent }: Node): string | undefined {
  if (member.kind !== 'assembly') return text;
  throw new MetapathError(`${parent ? `\`${member.name}\`` : 'the document'} is an object, and has no value`);
}

/** A value that is not of its type stays text. */
function atomOfNode(node: Node): Atom | undefined {
  const text = textOfNode(node);
  const { jsonType, datatype } = node.member;
  if (text === undefined) return undefined;
  if (jsonType === 'number') return readNumber(text) ?? text;
  if (jsonType === 'boolean') return text === 'true';
  return (datatype.startsWith('date') && readMoment(text)) || text;
}

/** The typed values of items. */
export function atomize(items: Sequence): Atom[] {
  const atoms: Atom[] = [];
  for (const item of items) {
    const atom = item instanceof Node ? atomOfNode(item) : item instanceof DerivedValue ? item.value : item;
    if (atom instanceof FunctionItem) for (const each of atom.atomize()) atoms.push(each);
    else if (atom !== undefined) atoms.push(atom);
  }
  return atoms;
}

/** For where one value at most makes sense. Taking the first of several would hide what the others say. */
export function optionalAtom(items: Sequence): Atom | undefined {
  const atoms = atomize(items);
  if (atoms.length > 1) throw new MetapathError('several values are given where one is needed');
  return atoms[0];
}

export function singleText(items: Sequence): string {
  return textOf(optionalAtom(items));
}

/** The effective Boolean value. */
export function isTrue(items: Sequence): boolean {
  const [first] = items;
  if (first === undefined || first instanceof Node) return first !== undefined;
  if (items.length > 1) throw new MetapathError('several values are neither true nor false');
  const value = first instanceof DerivedValue ? first.value : first;
  if (isNumber(value)) return Boolean(sizeOf(value));
  if (typeof value !== 'object') return Boolean(value);
  throw new MetapathError(`a ${value instanceof TypedValue ? value.type : value.kind} is neither true nor false`);
}

export function asNode(item: Item | undefined): Node {
  if (item instanceof Node) return item;
  throw new MetapathError('a node is needed where a value is given');
}
