// Compares two values as their model reads them.
import { isEqual } from '../../text/is-equal.ts';
import type { Member } from '../../model/definition.ts';
import { isObject, type JsonObject, type JsonValue, scalarText } from '../../text/json.ts';
import { childPointer } from '../../text/pointer.ts';
import { type ListItem, pairItems } from './pair-items.ts';
import { isSameText, type UuidReading, withUuidsRead } from './same-text.ts';

/** One value in the two versions. It was added if it has no `before`, and removed if it has no `after`. */
export interface ValuePair {
  readonly parent: ValuePair | undefined;
  /** Its name in JSON. */
  readonly key: string;
  /** Undefined for what the model does not have. */
  readonly member: Member | undefined;
  readonly before: JsonValue | undefined;
  readonly after: JsonValue | undefined;
  /** Its positions, for an item of a list. */
  readonly oldIndex?: number;
  readonly newIndex?: number;
}

const AS_WRITTEN: UuidReading = (uuid) => uuid;
/** An object may be known only by a reference to one whose UUID changed, and so on. No model chains more. */
const MAX_ROUNDS = 4;

/** The pointer from the outermost pair. */
export function pointerOf(pair: ValuePair, side: 'old' | 'new'): string {
  if (!pair.parent) return '';
  const index = (side === 'old' ? pair.oldIndex : pair.newIndex) ?? -1;
  const pointer = childPointer(pointerOf(pair.parent, side), pair.key);
  return index === -1 ? pointer : `${pointer}/${index}`;
}

/** A pair and those around it, outermost first. */
export function trailOf(pair: ValuePair | undefined): ValuePair[] {
  const trail: ValuePair[] = [];
  for (let step = pair; step; step = step.parent) trail.push(step);
  return trail.reverse();
}

/**
 * The innermost values that differ inside each pair of objects. A reference that follows a changed UUID is no
 * difference. The members named in `skipped` are left out of the outermost objects, for a caller that pairs those itself.
 */
export function differencesIn(pairs: readonly ValuePair[], skipped: readonly string[] = []): ValuePair[] {
  const replacedUuids = new Map<string, string>();
  for (let round = 1; ; round++) {
    const comparison = new Comparison(replacedUuids);
    for (const pair of pairs) comparison.objects(pair, skipped);
    if (!comparison.hasLearnt || round === MAX_ROUNDS) return comparison.differences;
  }
}

class Comparison {
  readonly differences: ValuePair[] = [];
  /** Whether it met a replaced UUID that was not known, so that comparing again could explain more. */
  hasLearnt = false;
  readonly #replacedUuids: Map<string, string>;
  readonly #readOldUuid: UuidReading = (uuid) => this.#replacedUuids.get(uuid) ?? uuid;

  constructor(replacedUuids: Map<string, string>) {
    this.#replacedUuids = replacedUuids;
  }

  objects(pair: ValuePair, skipped: readonly string[] = []): void {
    const [before, after] = [pair.before as JsonObject, pair.after as JsonObject];
    const compare = (key: string, old: JsonValue | undefined, current: JsonValue | undefined): void => {
      if (old === current || skipped.includes(key) || isEqual(old, current)) return;
      const member = pair.member?.definition.byJsonName.get(key);
      const inner = {
        parent: pair,
        key,
        member,
        before: old,
        after: current,
        oldIndex: undefined,
        newIndex: undefined,
      };
      if (member?.repeats || Array.isArray(old) || Array.isArray(current)) this.#lists(inner);
      else this.#values(inner);
    };
    for (const key of Object.keys(after))
      compare(key, Object.hasOwn(before, key) ? before[key] : undefined, after[key]);
    for (const key of Object.keys(before)) if (!Object.hasOwn(after, key)) compare(key, before[key], undefined);
  }

  #values(pair: ValuePair): void {
    const { key, member, before, after } = pair;
    if (isObject(before) && isObject(after)) return this.objects(pair);
    // XML cannot tell empty prose from none.
    const absent = member?.xml === 'unwrapped' ? '' : member?.defaultValue;
    const [old, current] = [scalarText(before ?? absent), scalarText(after ?? absent)];
    if (old !== undefined && current !== undefined) {
      const [was, is] = [
        withUuidsRead(old, key === 'uuid' ? AS_WRITTEN : this.#readOldUuid),
        withUuidsRead(current, AS_WRITTEN),
      ];
      if (isSameText(was, is, member?.datatype ?? 'string')) return;
      if (key === 'uuid') this.#learn(was, is, pair);
    }
    this.differences.push(pair);
  }

  /** The document's own UUID changes with every save, and nothing in it refers to that. */
  #learn(old: string, current: string, { parent }: ValuePair): void {
    this.hasLearnt ||= parent?.parent !== undefined && this.#replacedUuids.get(old) !== current;
    this.#replacedUuids.set(old, current);
  }

  #lists(list: ValuePair): void {
    const [before, after] = [itemsOf(list.before, this.#readOldUuid), itemsOf(list.after, AS_WRITTEN)];
    // Most items stay as and where they were, and pairing is the slow part.
    const isKept = after.map(({ value }, at) => isEqual(before[at]?.value, value));
    const [old, current] = [before.filter((_, at) => !isKept[at]), after.filter((_, at) => !isKept[at])];
    const isOneValueReplaced = !list.member?.isObject && old.length === 1 && current.length === 1;
    const partners = isOneValueReplaced ? new Map([[current[0], old[0]]]) : pairItems(old, current, list.member);
    const pairOf = (was: ListItem | undefined, is: ListItem | undefined): ValuePair => ({
      parent: list.parent,
      key: list.key,
      member: list.member,
      before: was?.value,
      after: is?.value,
      oldIndex: was?.index,
      newIndex: is?.index,
    });
    const paired = new Set(partners.values());
    for (const item of old) if (!paired.has(item)) this.differences.push(pairOf(item, undefined));
    for (const item of current) {
      const partner = partners.get(item);
      if (!partner) this.differences.push(pairOf(undefined, item));
      else if (!isEqual(partner.value, item.value)) this.#values(pairOf(partner, item));
    }
  }
}

function itemsOf(list: JsonValue | undefined, readUuid: UuidReading): ListItem[] {
  if (Array.isArray(list)) return list.map((value, index) => ({ value, index, readUuid }));
  return list === undefined ? [] : [{ value: list, index: -1, readUuid }];
}
