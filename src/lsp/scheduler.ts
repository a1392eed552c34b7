import { setImmediate as nextTurn } from 'node:timers/promises';

// A message that has arrived takes two turns of the event loop to reach its handler.
const QUIET_TURNS = 3;

/** Runs work once no message is waiting, so that a burst of edits is validated once and a lone edit at once. */
export class Scheduler {
  readonly #step: () => boolean;
  #quietTurns = 0;
  #isRunning = false;

  /** `step` does one piece of work, and says whether more is left. */
  constructor(step: () => boolean) {
    this.#step = step;
  }

  /** Call for every sign of the client. */
  wake(): void {
    this.#quietTurns = 0;
    if (!this.#isRunning) void this.#run();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    do {
      for (this.#quietTurns = 0; this.#quietTurns < QUIET_TURNS; this.#quietTurns++) await nextTurn();
    } while (this.#step());
    this.#isRunning = false;
  }
}
