import { pointerSteps } from '../text/pointer.ts';
import type { Place } from './source-document.ts';

/** One step of the pointers being looked for. A locator fills in `place` for each that it meets. */
export interface Target {
  readonly steps: Map<string, Target>;
  readonly parent: Target | undefined;
  place: Place | undefined;
}

const START: Place = { value: { start: 0, end: 1 } };

/** Merges pointers into a tree, so that `search` passes over the document once however many there are. */
export function locateAll(pointers: readonly string[], search: (root: Target) => void): Place[] {
  const root: Target = { steps: new Map(), parent: undefined, place: undefined };
  const targets = pointers.map((pointer) => pointerSteps(pointer).reduce(stepInto, root));
  if (targets.length > 0) search(root);
  return targets.map(nearestPlace);
}

function stepInto(parent: Target, step: string): Target {
  let target = parent.steps.get(step);
  if (!target) parent.steps.set(step, (target = { steps: new Map(), parent, place: undefined }));
  return target;
}

function nearestPlace(target: Target): Place {
  let nearest: Target | undefined = target;
  while (nearest && !nearest.place) nearest = nearest.parent;
  return nearest?.place ?? START;
}

/** Drops what was found under a key, when a later duplicate replaces it. */
export function forget(target: Target): void {
  if (!target.place) return;
  target.place = undefined;
  for (const step of target.steps.values()) forget(step);
}
