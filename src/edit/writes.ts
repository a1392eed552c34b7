// What a patch does, whichever operations it does it with, so that a move or a restated parent hides nothing.
import type { PatchOperation } from '../findings/finding.ts';
import type { JsonValue } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import { applyPatch } from './apply.ts';
import { Fate } from './fate.ts';
import type { Part } from './part.ts';
import { isEqual, membersOf } from './values.ts';

/** A scalar or an empty container that the copy has where the source did not. */
export interface ValueWrite {
  /** In the copy. */
  readonly pointer: string;
  readonly value: JsonValue;
  /** The outermost new or moved value that holds it, in the copy. */
  readonly within: string;
  /** The source's pointer to the object or array that received `within`. */
  readonly anchor: string;
  /** The source's pointer to what it replaced. */
  readonly replaces?: string;
  /** Where the source has it, if it was moved. */
  readonly movedFrom?: string;
}

export interface ValueChanges {
  readonly copy: JsonValue;
  readonly writes: readonly ValueWrite[];
  /** The source's pointers to the outermost values that are gone. */
  readonly removals: readonly string[];
}

/** Throws a PatchError for a patch that does not apply. */
export function valueChangesOf(source: JsonValue, patch: readonly PatchOperation[]): ValueChanges {
  const root = applyPatch(source, patch);
  const writes: ValueWrite[] = [];
  const collect = (part: Part, pointer: string, place: Pick<ValueWrite, 'within' | 'anchor' | 'replaces'>): void => {
    const { value } = part;
    if (membersOf(value).length === 0)
      writes.push({ ...place, pointer, value, movedFrom: part.origin && part.sourcePointer });
    for (const child of part.children)
      collect(child.part, childPointer(pointer, child.step), { ...place, replaces: undefined });
  };
  const visit = (holder: Part, holderPointer: string): void => {
    for (const { step, part } of holder.isOpened ? holder.children : []) {
      const pointer = childPointer(holderPointer, step);
      const isUnmoved = part.origin?.holder === holder && (holder.items !== undefined || part.origin.step === step);
      const old = holder.members ? holder.written.get(step) : part.seat;
      if (isUnmoved) visit(part, pointer);
      else if (!old || part.origin || !isEqual(old.initial, part.value))
        collect(part, pointer, { within: pointer, anchor: holder.sourcePointer, replaces: old?.sourcePointer });
    }
  };
  visit(root, '');
  return { copy: root.value, writes, removals: new Fate(root).deleted().map(({ sourcePointer }) => sourcePointer) };
}
