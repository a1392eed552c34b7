import type { Span } from '../../document/source-document.ts';

/** Text that takes the place of a span of the source. */
export interface Splice extends Span {
  readonly text: string;
}

/** `splices` are in order, and lie within `span`. */
export function spliced(
  source: string,
  splices: readonly Splice[],
  span: Span = { start: 0, end: source.length },
): string {
  let result = '';
  let done = span.start;
  for (const { start, end, text } of splices) {
    result += source.slice(done, start) + text;
    done = end;
  }
  return result + source.slice(done, span.end);
}

/** Collects the edits to one text. New text is given with line feeds, and gets the source's own line ends. */
export class Splicer {
  readonly source: string;
  readonly #lineEnd: string;
  #splices: Splice[] = [];

  constructor(source: string) {
    this.source = source;
    this.#lineEnd = /\r\n?|\n/.exec(source)?.[0] ?? '\n';
  }

  get splices(): Splice[] {
    return this.#splices.sort((a, b) => a.start - b.start || a.end - b.end);
  }

  slice({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  replace({ start, end }: Span, given: string): void {
    if (given === this.source.slice(start, end)) return;
    this.#splices.push({ start, end, text: given.replace(/\r\n?|\n/g, this.#lineEnd) });
  }

  insert(at: number, text: string): void {
    this.replace({ start: at, end: at }, text);
  }

  /** The text of a span with the edits that `edit` makes to it, for a value that goes elsewhere. */
  carry(span: Span, edit: () => void): string {
    const outer = this.#splices;
    this.#splices = [];
    edit();
    const text = spliced(this.source, this.splices, span);
    this.#splices = outer;
    return text.replace(/\r\n?/g, '\n');
  }

  /** The white space from the start of the line to `offset`. Undefined where something else precedes it. */
  marginAt(offset: number): string | undefined {
    const start = this.blankStart(offset);
    return start === 0 || /[\r\n]/.test(this.source.charAt(start - 1)) ? this.source.slice(start, offset) : undefined;
  }

  /** Where the spaces and tabs that end at `offset` begin. */
  blankStart(offset: number): number {
    let start = offset;
    while (this.source[start - 1] === ' ' || this.source[start - 1] === '\t') start--;
    return start;
  }

  /** Where the line before ends, if only a margin precedes `offset`. */
  previousLineEnd(offset: number): number {
    const start = this.blankStart(offset);
    if (start === 0 || this.marginAt(offset) === undefined) return offset;
    return start - (this.source.startsWith('\r\n', start - 2) ? 2 : 1);
  }

  /** The offset past what a sticky pattern matches at `offset`. */
  past(pattern: RegExp, offset: number): number {
    pattern.lastIndex = offset;
    return pattern.test(this.source) ? pattern.lastIndex : offset;
  }
}

/** Moves the lines after the first from one margin to another. */
export function reindented(text: string, from: string, to: string): string {
  if (from === to) return text;
  const moved = (line: string) => (line !== '' && line.startsWith(from) ? to + line.slice(from.length) : line);
  return text.replace(/\n(.*)/g, (_, line: string) => `\n${moved(line)}`);
}
