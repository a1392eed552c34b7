import { childPointer, pointerSteps } from '../text/pointer.ts';
import type { PatchedValue } from './patched-value.ts';
import { isEmpty } from './values.ts';

/** What a patch did with each value of the source. */
export class PatchOutcome {
  readonly #root: PatchedValue;
  /** Where the source's values are now. */
  readonly #kept = new Map<PatchedValue, string>();
  /** What stands in the place of those that were replaced. */
  readonly #successors = new Map<PatchedValue, { patched: PatchedValue; pointer: string }>();

  constructor(root: PatchedValue) {
    this.#root = root;
    this.#record(root, '');
  }

  #record(patched: PatchedValue, pointer: string): void {
    if (patched.origin) this.#kept.set(patched, pointer);
    if (patched.takesPlaceOf && !patched.isInOwnPlace) this.#successors.set(patched.takesPlaceOf, { patched, pointer });
    if (!patched.isOpened) return;
    for (const child of patched.children) this.#record(child.patched, childPointer(pointer, child.step));
  }

  /** The pointer in the copy to what `pointer` named in the source, or to what replaced it. */
  follow(pointer: string): string | undefined {
    const steps = pointerSteps(pointer);
    let patched = this.#root;
    let taken = 0;
    for (const step of steps) {
      const child = patched.isOpened ? patched.written.get(step) : undefined;
      if (!child) break;
      patched = child;
      taken++;
    }
    const start = this.#kept.get(patched) ?? this.#successors.get(patched)?.pointer;
    return start === undefined ? undefined : steps.slice(taken).reduce(childPointer, start);
  }

  /** The outermost values of the source that are gone. A scalar that gave way to another was changed, not deleted. */
  deleted(): PatchedValue[] {
    const gone: PatchedValue[] = [];
    const visit = (patched: PatchedValue, isHolderKept: boolean): void => {
      const isKept = this.#kept.has(patched);
      const successor = this.#successors.get(patched)?.patched;
      const isRewritten =
        successor && !successor.origin && typeof patched.initial !== 'object' && !isEmpty(successor.value);
      const wasEmptied = !isKept && patched.isOpened && patched.written.size > 0 && this.#hadContentMovedOut(patched);
      if (isHolderKept && !isKept && !isRewritten && !wasEmptied) gone.push(patched);
      if (patched.isOpened) for (const child of patched.written.values()) visit(child, isKept || wasEmptied);
    };
    visit(this.#root, true);
    return gone;
  }

  /** Whether some of its content was moved out before it went. */
  #hadContentMovedOut(patched: PatchedValue): boolean {
    return (
      patched.isOpened &&
      [...patched.written.values()].some((child) => this.#kept.has(child) || this.#hadContentMovedOut(child))
    );
  }
}
