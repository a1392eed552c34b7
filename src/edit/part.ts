import { isObject, type JsonValue } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import { membersOf } from './values.ts';

export interface Child {
  /** Its key, or its index. */
  readonly step: string;
  readonly part: Part;
}

/** Where a container's present children go, among those that the source wrote. */
export interface Seating {
  /** The child that has each written one's place, and the new children that go before it. By the written one's step. */
  readonly seated: Map<string, Child & { readonly inserted: readonly Child[] }>;
  readonly appended: readonly Child[];
}

const NO_CHILDREN: ReadonlyMap<string, Part> = new Map();

/**
 * A value in a patched copy, which remembers where it came from. It is taken apart only as far as the patch reaches,
 * and the source's own value is never changed.
 */
export class Part {
  /** What it was when the source, or the patch, gave it. */
  readonly initial: JsonValue;
  /** Where the source has it. A value that the patch gave has no origin, and the whole document has no holder. */
  readonly origin: { readonly holder: Part | undefined; readonly step: string } | undefined;
  /** The source's value whose place in the text it has: at first, its own. */
  seat: Part | undefined;
  /** Something inside it was added, removed, replaced or moved. */
  isChanged = false;
  /** It was moved onto itself. */
  isRelocated = false;
  #written: Map<string, Part> | undefined;
  #items: Part[] | undefined;
  #members: Map<string, Part> | undefined;

  constructor(initial: JsonValue, origin?: Part['origin']) {
    this.initial = initial;
    this.origin = origin;
    this.seat = origin && this;
  }

  get isOpened(): boolean {
    return this.#written !== undefined;
  }

  /** The children that it had at first. */
  get written(): ReadonlyMap<string, Part> {
    if (!this.#written) {
      if (typeof this.initial !== 'object') return NO_CHILDREN;
      this.#written = new Map();
      for (const [step, value] of membersOf(this.initial))
        this.#written.set(step, new Part(value, this.origin && { holder: this, step }));
    }
    return this.#written;
  }

  get items(): Part[] | undefined {
    return Array.isArray(this.initial) ? (this.#items ??= [...this.written.values()]) : undefined;
  }

  get members(): Map<string, Part> | undefined {
    return isObject(this.initial) ? (this.#members ??= new Map(this.written)) : undefined;
  }

  get children(): Child[] {
    const items = this.items?.map((part, at) => ({ step: String(at), part }));
    return items ?? [...(this.members ?? [])].map(([step, part]) => ({ step, part }));
  }

  get value(): JsonValue {
    if (!this.isChanged) return this.initial;
    const items = this.items?.map((item) => item.value);
    return items ?? Object.fromEntries(this.children.map(({ step, part }) => [step, part.value]));
  }

  /** Whether it is the source's own value, in its own place. */
  get staysPut(): boolean {
    return this.seat === this;
  }

  get sourcePointer(): string {
    return this.origin?.holder ? childPointer(this.origin.holder.sourcePointer, this.origin.step) : '';
  }

  seating(): Seating {
    const seated: Seating['seated'] = new Map();
    let waiting: Child[] = [];
    for (const child of this.children) {
      const seat = child.part.seat?.origin;
      if (seat?.holder !== this) waiting.push(child);
      else {
        seated.set(seat.step, { ...child, inserted: waiting });
        waiting = [];
      }
    }
    return { seated, appended: waiting };
  }
}
