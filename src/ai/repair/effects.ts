// What a patch does, whichever operations it does it with. Judging this leaves no way round by move, copy or parent.
import type { PatchOperation } from '../../findings/finding.ts';
import type { SourceDocument } from '../../document/source-document.ts';
import { applyPatch } from '../../edit/apply.ts';
import { Fate } from '../../edit/fate.ts';
import type { Part } from '../../edit/part.ts';
import { isEqual, membersOf } from '../../edit/values.ts';
import { childSpot, type Spot, spotAt } from '../prompt/disclosure.ts';

/** A scalar or an empty container that the copy has where the source did not. */
export interface Write {
  /** In the copy. */
  readonly spot: Spot;
  /** The outermost new value that it is part of, in the copy. */
  readonly within: Spot;
  /** The source's pointer to the object or array that received it. */
  readonly anchor: string;
  /** What it replaced, in the source. */
  readonly replaces?: Spot;
  /** Where the source has it, if it was moved. */
  readonly movedFrom?: string;
}

export interface Effects {
  readonly writes: readonly Write[];
  /** In the source: the outermost values that were deleted. */
  readonly removals: readonly Spot[];
}

/** Throws a PatchError for a patch that does not apply. */
export function effectsOf(source: SourceDocument, patch: readonly PatchOperation[]): Effects {
  const root = applyPatch(source.value, patch);
  const copy = root.value;
  const writes: Write[] = [];
  const collect = (part: Part, spot: Spot, base: Omit<Write, 'spot'>): void => {
    const movedFrom = part.origin && part.sourcePointer;
    if (membersOf(spot.value).length === 0) writes.push({ ...base, spot, movedFrom });
    for (const child of part.children)
      collect(child.part, childSpot(spot, child.step), { ...base, replaces: undefined });
  };
  const visit = (holder: Part, spot: Spot): void => {
    for (const { step, part } of holder.isOpened ? holder.children : []) {
      const isInPlace = part.origin?.holder === holder && (holder.items !== undefined || part.origin.step === step);
      if (isInPlace && !part.isOpened) continue;
      const here = holder === root ? spotAt(source, childSpot(spot, step).pointer, copy) : childSpot(spot, step);
      const old = holder.members ? holder.written.get(step) : part.seat;
      if (isInPlace) visit(part, here);
      else if (!old || !isEqual(old.initial, here.value) || part.origin) {
        collect(part, here, {
          within: here,
          anchor: holder.sourcePointer,
          replaces: old && spotAt(source, old.sourcePointer),
        });
      }
    }
  };
  visit(root, spotAt(source, '', copy));
  return { writes, removals: new Fate(root).deleted().map(({ sourcePointer }) => spotAt(source, sourcePointer)) };
}

/** The effects in terms of the source alone, so that those of several patches compare however indexes shift. */
export function signaturesOf({ writes, removals }: Effects): string[] {
  const placeOf = ({ spot, within, replaces }: Write) =>
    replaces?.pointer ?? spot.pointer.slice(within.pointer.lastIndexOf('/')).replace(/^\/\d+(?=\/|$)/, '/-');
  return [
    ...writes.map((write) => JSON.stringify([write.anchor, placeOf(write), write.spot.value])),
    ...removals.map(({ pointer }) => pointer),
  ];
}

export function isAtOrUnder(pointer: string, ancestor: string): boolean {
  return pointer === ancestor || pointer.startsWith(`${ancestor}/`);
}

export function leavesOf(spot: Spot): Spot[] {
  const members = membersOf(spot.value);
  return members.length === 0 ? [spot] : members.flatMap(([step]) => leavesOf(childSpot(spot, step)));
}
