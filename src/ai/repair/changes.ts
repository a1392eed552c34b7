// What a patch writes and removes, with the place of each value in the model, whichever operations it uses.
import type { SourceDocument } from '../../document/source-document.ts';
import { membersOf } from '../../edit/values.ts';
import { valueChangesOf } from '../../edit/writes.ts';
import type { PatchOperation } from '../../findings/finding.ts';
import { childOf, type PlacedValue, placedValueAt } from '../prompt/disclosure.ts';

/** A scalar or an empty container that the copy has where the source did not. */
export interface Write {
  /** In the copy. */
  readonly placed: PlacedValue;
  /** The outermost new value that it is part of, in the copy. */
  readonly within: PlacedValue;
  /** The source's pointer to the object or array that received it. */
  readonly anchor: string;
  /** What it replaced, in the source. */
  readonly replaces?: PlacedValue;
  /** Where the source has it, if it was moved. */
  readonly movedFrom?: string;
}

export interface PlacedChanges {
  readonly writes: readonly Write[];
  /** In the source: the outermost values that were deleted. */
  readonly removals: readonly PlacedValue[];
}

/** Throws a PatchError for a patch that does not apply. */
export function changesOf(source: SourceDocument, patch: readonly PatchOperation[]): PlacedChanges {
  const { copy, writes, removals } = valueChangesOf(source.value, patch);
  return {
    writes: writes.map(({ pointer, within, anchor, replaces, movedFrom }) => ({
      placed: placedValueAt(source, pointer, copy),
      within: placedValueAt(source, within, copy),
      anchor,
      replaces: replaces === undefined ? undefined : placedValueAt(source, replaces),
      movedFrom,
    })),
    removals: removals.map((pointer) => placedValueAt(source, pointer)),
  };
}

/** The changes in terms of the source alone, so that those of several patches compare however indexes shift. */
export function signaturesOf({ writes, removals }: PlacedChanges): string[] {
  const placeOf = ({ placed, within, replaces }: Write) =>
    replaces?.pointer ?? placed.pointer.slice(within.pointer.lastIndexOf('/')).replace(/^\/\d+(?=\/|$)/, '/-');
  return [
    ...writes.map((write) => JSON.stringify([write.anchor, placeOf(write), write.placed.value])),
    ...removals.map(({ pointer }) => pointer),
  ];
}

export function isAtOrUnder(pointer: string, ancestor: string): boolean {
  return pointer === ancestor || pointer.startsWith(`${ancestor}/`);
}

export function leavesOf(placed: PlacedValue): PlacedValue[] {
  const members = membersOf(placed.value);
  return members.length === 0 ? [placed] : members.flatMap(([step]) => leavesOf(childOf(placed, step)));
}
