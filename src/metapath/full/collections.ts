// Maps, arrays and functions as values.
import { type Atom, isNumber, readNumber, sizeOf, textOf, TypedValue } from '../atoms.ts';
import { atomize, FunctionItem, type Item, optionalAtom, type Sequence } from '../items.ts';
import { MetapathError } from '../syntax.ts';

/** The same for values that are equal. Unlike `=`, it never takes text for a number or date. */
export function keyOf(atom: Atom): string {
  return atom instanceof TypedValue ? atom.key : typeof atom === 'string' ? `'${atom}` : String(atom);
}

export function requiredAtom(items: Sequence): Atom {
  const atom = optionalAtom(items);
  if (atom === undefined) throw new MetapathError('nothing is given where a value is needed');
  return atom;
}

/** A position or length. Text is read as a number. */
export function requiredSize(items: Sequence): number {
  const atom = requiredAtom(items);
  const number = typeof atom === 'string' ? readNumber(atom) : atom;
  if (!isNumber(number)) throw new MetapathError(`\`${textOf(atom)}\` is not a number`);
  return sizeOf(number);
}

export function requiredInteger(items: Sequence): number {
  const size = requiredSize(items);
  if (!Number.isInteger(size)) throw new MetapathError(`\`${size}\` is not a whole number`);
  return size;
}

export type Entry = readonly [key: Atom, value: Sequence];

export class MapItem extends FunctionItem {
  readonly kind = 'map';
  readonly arity = 1;
  readonly #byKey: ReadonlyMap<string, Entry>;

  /** Of entries with one key, the last is kept. */
  constructor(entries: readonly Entry[]) {
    super();
    this.#byKey = new Map(entries.map((entry) => [keyOf(entry[0]), entry]));
  }

  get entries(): Entry[] {
    return [...this.#byKey.values()];
  }

  get(key: Atom): Sequence | undefined {
    return this.#byKey.get(keyOf(key))?.[1];
  }

  call([key = []]: readonly Sequence[]): Sequence {
    return this.get(requiredAtom(key)) ?? [];
  }
}

export class ArrayItem extends FunctionItem {
  readonly kind = 'array';
  readonly arity = 1;
  readonly members: readonly Sequence[];

  constructor(members: readonly Sequence[]) {
    super();
    this.members = members;
  }

  /** The index of a position, which counts from 1. `beyond` is 1 where the position after the last is allowed. */
  indexOf(position: Sequence, beyond = 0): number {
    const wanted = requiredInteger(position);
    if (wanted >= 1 && wanted <= this.members.length + beyond) return wanted - 1;
    throw new MetapathError(`an array of size ${this.members.length} has no position ${wanted}`);
  }

  call([position = []]: readonly Sequence[]): Sequence {
    return this.members[this.indexOf(position)] ?? [];
  }

  override atomize(): Atom[] {
    return atomize(this.members.flat());
  }
}

export class Closure extends FunctionItem {
  readonly kind = 'function';
  readonly arity: number;
  readonly #body: (args: readonly Sequence[]) => Sequence;

  constructor(arity: number, body: (args: readonly Sequence[]) => Sequence) {
    super();
    this.arity = arity;
    this.#body = body;
  }

  call(args: readonly Sequence[]): Sequence {
    try {
      return this.#body(args);
    } catch (error) {
      throw error instanceof RangeError ? new MetapathError('a function calls itself too deeply') : error;
    }
  }
}

function single<Wanted extends Item>(
  items: Sequence,
  isWanted: (item: unknown) => item is Wanted,
  noun: string,
): Wanted {
  if (items.length === 1 && isWanted(items[0])) return items[0];
  throw new MetapathError(`one ${noun} is needed`);
}

export const asMap = (items: Sequence) => single(items, (item) => item instanceof MapItem, 'map');
export const asArray = (items: Sequence) => single(items, (item) => item instanceof ArrayItem, 'array');

export function invoke(callee: Sequence, ...args: Sequence[]): Sequence {
  const item = single(callee, (each) => each instanceof FunctionItem, 'function');
  if (item.arity === args.length) return item.call(args);
  throw new MetapathError(`a function of ${item.arity} arguments is called with ${args.length}`);
}

/** `?key`, or `?*` where there are no keys. */
export function lookUp(holders: Sequence, keys: Sequence | undefined): Sequence {
  return holders.flatMap((holder) => {
    if (!(holder instanceof MapItem || holder instanceof ArrayItem))
      throw new MetapathError('`?` needs a map or array');
    if (keys) return atomize(keys).flatMap((key) => holder.call([[key]]));
    return holder instanceof MapItem ? holder.entries.flatMap(([, value]) => value) : holder.members.flat();
  });
}
