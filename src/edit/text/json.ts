import { OPEN_BRACE, OPEN_BRACKET, Scanner } from '../../document/json/scanner.ts';
import type { Span } from '../../document/source-document.ts';
import type { Child, Part } from '../part.ts';
import { type BracketStyle, bracketStyle, editBrackets } from './brackets.ts';
import { reindented, type Splice, Splicer } from './splices.ts';

interface Entry extends Span {
  readonly step: string;
  readonly key: Span | undefined;
  readonly value: Span;
}

/** The entries as written, and for each step the one that counts: the last. */
interface Layout {
  readonly entries: readonly Entry[];
  readonly byStep: ReadonlyMap<string, Entry>;
}

export function editJson(text: string, root: Part): Splice[] {
  const splicer = new Splicer(text);
  new JsonEditor(splicer).edit(root, '');
  return splicer.splices;
}

class JsonEditor {
  readonly #splicer: Splicer;
  readonly #layouts = new Map<Part, Layout>();
  readonly #indent: string;
  readonly #space: string;

  constructor(splicer: Splicer) {
    this.#splicer = splicer;
    const opening = splicer.source.slice(0, 2000).trimStart();
    this.#indent = /[\r\n]([ \t]+)"/.exec(opening)?.[1] ?? '  ';
    this.#space = /^[^:]*":\s/.test(opening) ? ' ' : '';
  }

  /** `margin` is that of the line where the part starts, and undefined where it shares the line with its siblings. */
  edit(part: Part, margin: string | undefined): void {
    if (!part.isChanged) return;
    const whole = this.#spanOf(part);
    const { entries, byStep } = this.#layoutOf(part);
    const style = bracketStyle(this.#splicer, whole, entries, this.#space) ?? this.#styleAt(margin);
    const inner = style.between.startsWith('\n') ? style.between.slice(1) : undefined;
    const { seated, appended } = part.seating();
    const plans = entries.map((entry) => {
      const child = seated.get(entry.step);
      const counts = byStep.get(entry.step) === entry;
      const edit = child && (() => this.#editEntry(entry, child, counts, inner));
      return { ...entry, inserted: child?.inserted ?? [], edit };
    });
    const head = ({ step }: Child) => (part.members ? `${JSON.stringify(step)}:${this.#space}` : '');
    editBrackets(this.#splicer, whole, plans, appended, style, (child) => head(child) + this.#write(child.part, inner));
  }

  #editEntry(entry: Entry, { step, part }: Child, counts: boolean, margin: string | undefined): void {
    if (entry.key && step !== entry.step) this.#splicer.replace(entry.key, JSON.stringify(step));
    if (!counts) return;
    if (part.staysPut) this.edit(part, margin);
    else this.#splicer.replace(entry.value, this.#write(part, margin));
  }

  #write(part: Part, margin: string | undefined): string {
    if (part.origin?.holder) {
      const from = this.#splicer.marginAt(this.#entryOf(part)?.start ?? 0);
      const text = this.#splicer.carry(this.#spanOf(part), () => this.edit(part, from));
      return reindented(text, from ?? '', margin ?? '');
    }
    if (part.isChanged && part.items?.length) {
      // A new array may hold values of the source, which keep their layout and the digits of their numbers.
      const { opening, between, closing } = this.#styleAt(margin);
      const inner = margin === undefined ? undefined : margin + this.#indent;
      return `[${opening}${part.items.map((item) => this.#write(item, inner)).join(`,${between}`)}${closing}]`;
    }
    if (margin !== undefined) return reindented(JSON.stringify(part.value, undefined, this.#indent), '', margin);
    if (this.#space === '') return JSON.stringify(part.value);
    return JSON.stringify(part.value, undefined, 1).replace(/(,?)\n */g, (_, comma: string) => comma && ', ');
  }

  #styleAt(margin: string | undefined): BracketStyle {
    if (margin === undefined) return { opening: '', between: this.#space, closing: '' };
    const opening = `\n${margin}${this.#indent}`;
    return { opening, between: opening, closing: `\n${margin}` };
  }

  #entryOf({ origin }: Part): Entry | undefined {
    return origin?.holder && this.#layoutOf(origin.holder).byStep.get(origin.step);
  }

  #spanOf(part: Part): Span {
    const { source } = this.#splicer;
    return this.#entryOf(part)?.value ?? { start: source.indexOf('{'), end: source.lastIndexOf('}') + 1 };
  }

  #layoutOf(part: Part): Layout {
    const known = this.#layouts.get(part);
    if (known) return known;
    const entries = entriesAt(this.#splicer.source, this.#spanOf(part).start);
    const layout = { entries, byStep: new Map(entries.map((entry) => [entry.step, entry])) };
    this.#layouts.set(part, layout);
    return layout;
  }
}

function entriesAt(text: string, offset: number): Entry[] {
  const scanner = new Scanner(text);
  scanner.offset = offset;
  const bracket = scanner.next();
  if (bracket !== OPEN_BRACE && bracket !== OPEN_BRACKET) return [];
  scanner.offset++;
  const entries: Entry[] = [];
  while (scanner.hasMore()) {
    const key = bracket === OPEN_BRACE ? scanner.scalar() : undefined;
    scanner.next();
    const start = scanner.offset;
    scanner.skipValue();
    const end = scanner.offset;
    const step = key ? scanner.keyAt(key) : String(entries.length);
    entries.push({ step, key, value: { start, end }, start: key?.start ?? start, end });
  }
  return entries;
}
