import { isObject, type JsonValue } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import { membersOf } from './values.ts';

export interface Child {
  /** Its key, or its index. */
  readonly step: string;
  readonly patched: PatchedValue;
}

/** Where a container's present children go, among those that the source wrote. */
export interface Placement {
  /** The child that has each written one's place, and the new children that go before it. By the written one's step. */
  readonly inOldPlace: Map<string, Child & { readonly inserted: readonly Child[] }>;
  readonly appended: readonly Child[];
}

const NO_CHILDREN: ReadonlyMap<string, PatchedValue> = new Map();

/**
 * A value in a patched copy, which remembers where it came from. It is taken apart only as far as the patch reaches,
 * and the source's own value is never changed.
 */
export class PatchedValue {
  /** What it was when the source, or the patch, gave it. */
  readonly initial: JsonValue;
  /** Where the source has it. A value that the patch gave has no origin, and the whole document has no holder. */
  readonly origin: { readonly holder: PatchedValue | undefined; readonly step: string } | undefined;
  /** The source's value whose place in the text it has: at first, its own. */
  takesPlaceOf: PatchedValue | undefined;
  /** Something inside it was added, removed, replaced or moved. */
  isChanged = false;
  /** It was moved onto itself. */
  isRelocated = false;
  #written: Map<string, PatchedValue> | undefined;
  #items: PatchedValue[] | undefined;
  #members: Map<string, PatchedValue> | undefined;

  constructor(initial: JsonValue, origin?: PatchedValue['origin']) {
    this.initial = initial;
    this.origin = origin;
    this.takesPlaceOf = origin && this;
  }

  get isOpened(): boolean {
    return this.#written !== undefined;
  }

  /** The children that it had at first. */
  get written(): ReadonlyMap<string, PatchedValue> {
    if (!this.#written) {
      if (typeof this.initial !== 'object') return NO_CHILDREN;
      this.#written = new Map();
      for (const [step, value] of membersOf(this.initial))
        this.#written.set(step, new PatchedValue(value, this.origin && { holder: this, step }));
    }
    return this.#written;
  }

  get items(): PatchedValue[] | undefined {
    return Array.isArray(this.initial) ? (this.#items ??= [...this.written.values()]) : undefined;
  }

  get members(): Map<string, PatchedValue> | undefined {
    return isObject(this.initial) ? (this.#members ??= new Map(this.written)) : undefined;
  }

  get children(): Child[] {
    const items = this.items?.map((patched, at) => ({ step: String(at), patched }));
    return items ?? [...(this.members ?? [])].map(([step, patched]) => ({ step, patched }));
  }

  get value(): JsonValue {
    if (!this.isChanged) return this.initial;
    const items = this.items?.map((item) => item.value);
    return items ?? Object.fromEntries(this.children.map(({ step, patched }) => [step, patched.value]));
  }

  /** Whether it is the source's own value, in its own place. */
  get isInOwnPlace(): boolean {
    return this.takesPlaceOf === this;
  }

  get sourcePointer(): string {
    return this.origin?.holder ? childPointer(this.origin.holder.sourcePointer, this.origin.step) : '';
  }

  placement(): Placement {
    const inOldPlace: Placement['inOldPlace'] = new Map();
    let waiting: Child[] = [];
    for (const child of this.children) {
      const oldPlace = child.patched.takesPlaceOf?.origin;
      if (oldPlace?.holder !== this) waiting.push(child);
      else {
        inOldPlace.set(oldPlace.step, { ...child, inserted: waiting });
        waiting = [];
      }
    }
    return { inOldPlace, appended: waiting };
  }
}
