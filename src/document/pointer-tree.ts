import { pointerSteps } from '../text/pointer.ts';
import type { Place } from './source-document.ts';

/** One step of the pointers being looked for. A locator fills in `place` for each that it meets. */
export interface PointerNode {
  readonly steps: Map<string, PointerNode>;
  readonly parent: PointerNode | undefined;
  place: Place | undefined;
}

const START: Place = { value: { start: 0, end: 1 } };

/** Merges pointers into a tree, so that `search` passes over the document once however many there are. */
export function locateAll(pointers: readonly string[], search: (root: PointerNode) => void): Place[] {
  const root: PointerNode = { steps: new Map(), parent: undefined, place: undefined };
  const targets = pointers.map((pointer) => pointerSteps(pointer).reduce(stepInto, root));
  if (targets.length > 0) search(root);
  return targets.map(nearestPlace);
}

function stepInto(parent: PointerNode, step: string): PointerNode {
  let target = parent.steps.get(step);
  if (!target) parent.steps.set(step, (target = { steps: new Map(), parent, place: undefined }));
  return target;
}

function nearestPlace(target: PointerNode): Place {
  let nearest: PointerNode | undefined = target;
  while (nearest && !nearest.place) nearest = nearest.parent;
  return nearest?.place ?? START;
}

/** Drops what was found under a key, when a later duplicate replaces it. */
export function clearPlaces(target: PointerNode): void {
  if (!target.place) return;
  target.place = undefined;
  for (const step of target.steps.values()) clearPlaces(step);
}
