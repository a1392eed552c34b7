import type { DocumentResult } from '../findings/document-result.ts';
import type { Validator } from '../validator/validator.ts';
import type { Input } from './discover.ts';

/** Past this much text, the documents that were used longest ago are let go, and read again if they are imported. */
const MAX_KEPT_TEXT = 24 * 2 ** 20;
const TEXT_BETWEEN_TRIMS = 2 * 2 ** 20;
const LARGE_TEXT = 2 ** 16;

/** Bounds the memory of a batch, by letting go of documents that it has finished with. */
export class BatchMemory {
  readonly #validator: Validator;
  readonly #imported = new Set<string>();
  /** The files found in folders that were validated since the last trim. */
  #finished: string[] = [];
  #textSinceTrim = 0;
  #hasTrimmed = false;

  constructor(validator: Validator) {
    this.#validator = validator;
  }

  /** Notes that an input is finished, and gives what the report needs of its result. */
  keep(result: DocumentResult, input: Input): DocumentResult {
    const { loaded } = result;
    const kept = { ...result, loaded: undefined, switchedOff: undefined };
    if (!loaded) return kept;
    for (const { identity } of this.#validator.graph.importedBy(loaded)) this.#imported.add(identity);
    if (!input.isNamed) this.#finished.push(loaded.identity);
    const { length } = loaded.source.text;
    // V8 keeps a whole text for as long as an excerpt of it lives. A copy is free of it.
    const detached = this.#hasTrimmed && length > LARGE_TEXT ? structuredClone(kept) : kept;
    this.#textSinceTrim += length;
    if (this.#textSinceTrim > TEXT_BETWEEN_TRIMS) this.#trim();
    return detached;
  }

  /** What nothing has imported so far goes first. */
  #trim(): void {
    const { store } = this.#validator;
    for (const identity of this.#finished) if (!this.#imported.has(identity)) store.forget(identity);
    this.#validator.refresh(store.leastRecentlyUsed(MAX_KEPT_TEXT));
    this.#finished = [];
    this.#textSinceTrim = 0;
    this.#hasTrimmed = true;
  }
}
