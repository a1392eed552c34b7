/** Profiles that each import the last one twice double in size at every step, so repeats have a limit. */
export const MAX_REPEATS = 10_000;
/** A copy that `combine` discards takes time but no memory, so far more of those are allowed. */
const MAX_DISCARDED = 1_000_000;

export class TooManyRepeats extends Error {}

/** Counts the controls, groups and parameters that one resolution takes more than once. */
export class RepeatCounter {
  #count = 0;
  #discarded = 0;

  /** Throws TooManyRepeats past the limit. */
  add(count = 1): void {
    if ((this.#count += count) > MAX_REPEATS) throw new TooManyRepeats();
  }

  addDiscarded(): void {
    if (++this.#discarded > MAX_DISCARDED) throw new TooManyRepeats();
  }
}
