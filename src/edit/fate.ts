import { childPointer, pointerSteps } from '../text/pointer.ts';
import type { Part } from './part.ts';
import { isEmpty } from './values.ts';

/** What a patch did with each value of the source. */
export class Fate {
  readonly #root: Part;
  /** Where the source's values are now. */
  readonly #kept = new Map<Part, string>();
  /** What stands in the place of those that were replaced. */
  readonly #successors = new Map<Part, { part: Part; pointer: string }>();

  constructor(root: Part) {
    this.#root = root;
    this.#survey(root, '');
  }

  #survey(part: Part, pointer: string): void {
    if (part.origin) this.#kept.set(part, pointer);
    if (part.seat && !part.staysPut) this.#successors.set(part.seat, { part, pointer });
    if (!part.isOpened) return;
    for (const child of part.children) this.#survey(child.part, childPointer(pointer, child.step));
  }

  /** The pointer in the copy to what `pointer` named in the source, or to what replaced it. */
  follow(pointer: string): string | undefined {
    const steps = pointerSteps(pointer);
    let part = this.#root;
    let taken = 0;
    for (const step of steps) {
      const child = part.isOpened ? part.written.get(step) : undefined;
      if (!child) break;
      part = child;
      taken++;
    }
    const start = this.#kept.get(part) ?? this.#successors.get(part)?.pointer;
    return start === undefined ? undefined : steps.slice(taken).reduce(childPointer, start);
  }

  /** The outermost values of the source that are gone. A scalar that gave way to another was changed, not deleted. */
  deleted(): Part[] {
    const gone: Part[] = [];
    const visit = (part: Part, isHolderKept: boolean): void => {
      const isKept = this.#kept.has(part);
      const successor = this.#successors.get(part)?.part;
      const isRewritten =
        successor && !successor.origin && typeof part.initial !== 'object' && !isEmpty(successor.value);
      const wasEmptied = !isKept && part.isOpened && part.written.size > 0 && this.#isRescued(part);
      if (isHolderKept && !isKept && !isRewritten && !wasEmptied) gone.push(part);
      if (part.isOpened) for (const child of part.written.values()) visit(child, isKept || wasEmptied);
    };
    visit(this.#root, true);
    return gone;
  }

  /** Whether some of its content was moved out before it went. */
  #isRescued(part: Part): boolean {
    return part.isOpened && [...part.written.values()].some((child) => this.#kept.has(child) || this.#isRescued(child));
  }
}
