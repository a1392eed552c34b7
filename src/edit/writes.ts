// What a patch does, whichever operations it does it with, so that a move or a restated parent hides nothing.
import { isEqual } from '../text/is-equal.ts';
import type { PatchOperation } from '../findings/finding.ts';
import type { JsonValue } from '../text/json.ts';
import { childPointer } from '../text/pointer.ts';
import { applyPatch } from './apply.ts';
import { PatchOutcome } from './patch-outcome.ts';
import type { PatchedValue } from './patched-value.ts';
import { membersOf } from './values.ts';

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
  const collect = (
    patched: PatchedValue,
    pointer: string,
    place: Pick<ValueWrite, 'within' | 'anchor' | 'replaces'>,
  ): void => {
    const { value } = patched;
    if (membersOf(value).length === 0)
      writes.push({ ...place, pointer, value, movedFrom: patched.origin && patched.sourcePointer });
    for (const child of patched.children)
      collect(child.patched, childPointer(pointer, child.step), { ...place, replaces: undefined });
  };
  const visit = (holder: PatchedValue, holderPointer: string): void => {
    for (const { step, patched } of holder.isOpened ? holder.children : []) {
      const pointer = childPointer(holderPointer, step);
      const isUnmoved =
        patched.origin?.holder === holder && (holder.items !== undefined || patched.origin.step === step);
      const old = holder.members ? holder.written.get(step) : patched.takesPlaceOf;
      if (isUnmoved) visit(patched, pointer);
      else if (!old || patched.origin || !isEqual(old.initial, patched.value))
        collect(patched, pointer, { within: pointer, anchor: holder.sourcePointer, replaces: old?.sourcePointer });
    }
  };
  visit(root, '');
  return {
    copy: root.value,
    writes,
    removals: new PatchOutcome(root).deleted().map(({ sourcePointer }) => sourcePointer),
  };
}
