export interface LineAndColumn {
  /** From 1. */
  readonly line: number;
  /** From 1, in UTF-16 code units, as editors count. */
  readonly column: number;
}

/** Turns offsets into lines and columns, counting on from the last one: ask in ascending order. */
export class Lines {
  readonly #text: string;
  readonly #newline: string;
  #line = 1;
  #start = 0;
  /** Where the line after this one starts. */
  #next = 0;

  constructor(text: string) {
    this.#text = text;
    this.#newline = text.includes('\n') ? '\n' : '\r';
  }

  /** `end` is the offset at which the line ends, before its line break. */
  at(offset: number): LineAndColumn & { readonly end: number } {
    const [text, newline] = [this.#text, this.#newline];
    const restarts = offset < this.#start || this.#next === 0;
    let line = restarts ? 1 : this.#line;
    let start = restarts ? 0 : this.#start;
    let next = restarts ? text.indexOf(newline) + 1 || text.length + 2 : this.#next;
    for (; next <= offset; line++) {
      start = next;
      next = text.indexOf(newline, start) + 1 || text.length + 2;
    }
    [this.#line, this.#start, this.#next] = [line, start, next];
    const end = Math.min(next - 1, text.length);
    return { line, column: offset - start + 1, end: text[end - 1] === '\r' && end > start ? end - 1 : end };
  }
}
