import { Node } from '../tree/node.ts';
import type { Tree } from '../tree/tree.ts';
import { type Comparator, MetapathError } from './syntax.ts';

/** A date or date-time, which compares by the moment that it names. */
export class Moment {
  readonly text: string;
  readonly time: number;

  constructor(text: string) {
    this.text = text;
    // A value with no zone is taken as UTC, so that no result depends on where it is computed.
    const [, day, clock = 'T00:00:00', zone = 'Z'] =
      /^(\d{4}-\d\d-\d\d)(T[\d:.]+)?(Z|[+-]\d\d:\d\d)?$/.exec(text) ?? [];
    this.time = day === undefined ? NaN : Date.parse(day + clock + zone);
  }
}

/** A URI together with the document that it is relative to. */
export class Href {
  readonly text: string;
  readonly base: Tree;

  constructor(text: string, base: Tree) {
    this.text = text;
    this.base = base;
  }
}

export type Atom = string | number | boolean | Moment;
export type Item = Node | Atom | Href | Map<string, Sequence>;
export type Sequence = readonly Item[];

/** The typed value of an item; undefined for a node whose value is of no use, which is reported elsewhere. */
function atomOf(item: Item): Atom | undefined {
  if (item instanceof Href) return item.text;
  if (item instanceof Map) throw new MetapathError('a map has no value');
  if (!(item instanceof Node)) return item;
  const { text, member } = item;
  if (member.kind === 'assembly') throw new MetapathError(`\`${member.name}\` is an object, and has no value`);
  if (text === undefined) return undefined;
  if (member.jsonType === 'number') return Number(text);
  if (member.jsonType === 'boolean') return text === 'true';
  return member.datatype.startsWith('date') ? new Moment(text) : text;
}

export function atomize(items: Sequence): Atom[] {
  const atoms: Atom[] = [];
  for (const item of items) {
    const atom = atomOf(item);
    if (atom !== undefined) atoms.push(atom);
  }
  return atoms;
}

export function textOf(atom: Atom | undefined): string {
  return atom instanceof Moment ? atom.text : String(atom ?? '');
}

export function firstText(items: Sequence): string {
  return textOf(atomize(items.slice(0, 1))[0]);
}

export function numberOf(atom: Atom | undefined): number {
  return atom instanceof Moment ? atom.time : atom === '' ? NaN : Number(atom);
}

/** The effective Boolean value. */
export function isTrue(items: Sequence): boolean {
  const [first] = items;
  if (first === undefined || first instanceof Node) return first !== undefined;
  if (items.length > 1) throw new MetapathError('several values are neither true nor false');
  return first instanceof Href ? first.text !== '' : Boolean(first);
}

/** Text takes the other side's type where it can, as untyped values do in XPath; else both compare as text. */
function comparable(left: Atom, right: Atom): [number, number] | [string, string] {
  if (typeof left === 'string' && typeof right === 'string') return [left, right];
  const involvesTime = left instanceof Moment || right instanceof Moment;
  const measure = (atom: Atom) => numberOf(involvesTime && typeof atom === 'string' ? new Moment(atom) : atom);
  const [a, b] = [measure(left), measure(right)];
  return Number.isNaN(a) || Number.isNaN(b) ? [textOf(left), textOf(right)] : [a, b];
}

export function compareAtoms(comparator: Comparator, left: Atom, right: Atom): boolean {
  const [a, b] = comparable(left, right);
  if (a === b) return comparator === '=' || comparator === '<=' || comparator === '>=';
  return comparator === '!=' || comparator.startsWith(a < b ? '<' : '>');
}

export function asNode(item: Item | undefined): Node {
  if (item instanceof Node) return item;
  throw new MetapathError('a path step needs a node, not a value');
}
