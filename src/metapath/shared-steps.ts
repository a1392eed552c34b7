import { childrenOf } from './axes.ts';
import type { Sequence } from './items.ts';

/** A step that needs nothing but its foci. */
export type PlainStep = (foci: Sequence) => Sequence;

const MANY = 50;
const results = new WeakMap<Sequence, Map<string, Sequence>>();

/** Rules on one definition often start alike, so a step is taken once for the same many foci. `key` names the step. */
export function shared(key: string, step: PlainStep): PlainStep {
  return (foci) => {
    if (foci.length < MANY) return foci.length === 0 ? foci : step(foci);
    const known = results.get(foci) ?? new Map<string, Sequence>();
    const result = known.get(key) ?? step(foci);
    results.set(foci, known.set(key, result));
    return result;
  };
}

export function childStep(name: string): PlainStep {
  return shared(name, (foci) => childrenOf(foci, name));
}
