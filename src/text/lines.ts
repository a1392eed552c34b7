export interface LineAndColumn {
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 code units, as editors count. */
  readonly column: number;
}

/** Turns offsets into lines and columns. It reads no further into the text than it is asked about. */
export class Lines {
  readonly #text: string;
  readonly #starts = [0];
  readonly #newline: string;
  #isComplete = false;

  constructor(text: string) {
    this.#text = text;
    this.#newline = text.includes('\n') ? '\n' : '\r';
  }

  at(offset: number): LineAndColumn {
    const starts = this.#starts;
    for (let start = starts.at(-1) ?? 0; start <= offset && !this.#isComplete;) {
      start = this.#text.indexOf(this.#newline, start) + 1;
      if (start === 0) this.#isComplete = true;
      else starts.push(start);
    }
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >>> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (starts[low] as number) + 1 };
  }

  /** The offset at which a line that `at` has returned ends, before its line break. */
  endOf(line: number): number {
    const next = this.#starts[line];
    const end = next === undefined ? this.#text.length : next - 1;
    return this.#text[end - 1] === '\r' && end > (this.#starts[line - 1] ?? 0) ? end - 1 : end;
  }
}
