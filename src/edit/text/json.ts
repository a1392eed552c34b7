import { OPEN_BRACE, OPEN_BRACKET, Scanner } from '../../document/json/scanner.ts';
import type { Span } from '../../document/source-document.ts';
import type { Child, PatchedValue } from '../patched-value.ts';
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

export function editJson(text: string, root: PatchedValue): Splice[] {
  const splicer = new Splicer(text);
  new JsonEditor(splicer).edit(root, '');
  return splicer.splices;
}

class JsonEditor {
  readonly #splicer: Splicer;
  readonly #layouts = new Map<PatchedValue, Layout>();
  readonly #indent: string;
  readonly #space: string;

  constructor(splicer: Splicer) {
    this.#splicer = splicer;
    const opening = splicer.source.slice(0, 2000).trimStart();
    this.#indent = /[\r\n]([ \t]+)"/.exec(opening)?.[1] ?? '  ';
    this.#space = /^[^:]*":\s/.test(opening) ? ' ' : '';
  }

  /** `margin` is that of the line where the value starts, and undefined where it shares the line with its siblings. */
  edit(patched: PatchedValue, margin: string | undefined): void {
    if (!patched.isChanged) return;
    const whole = this.#spanOf(patched);
    const { entries, byStep } = this.#layoutOf(patched);
    const style = bracketStyle(this.#splicer, whole, entries, this.#space) ?? this.#styleAt(margin);
    const inner = style.between.startsWith('\n') ? style.between.slice(1) : undefined;
    const { inOldPlace, appended } = patched.placement();
    const plans = entries.map((entry) => {
      const child = inOldPlace.get(entry.step);
      const counts = byStep.get(entry.step) === entry;
      const edit = child && (() => this.#editEntry(entry, child, counts, inner));
      return { ...entry, inserted: child?.inserted ?? [], edit };
    });
    const head = ({ step }: Child) => (patched.members ? `${JSON.stringify(step)}:${this.#space}` : '');
    editBrackets(
      this.#splicer,
      whole,
      plans,
      appended,
      style,
      (child) => head(child) + this.#write(child.patched, inner),
    );
  }

  #editEntry(entry: Entry, { step, patched }: Child, counts: boolean, margin: string | undefined): void {
    if (entry.key && step !== entry.step) this.#splicer.replace(entry.key, JSON.stringify(step));
    if (!counts) return;
    if (patched.isInOwnPlace) this.edit(patched, margin);
    else this.#splicer.replace(entry.value, this.#write(patched, margin));
  }

  #write(patched: PatchedValue, margin: string | undefined): string {
    if (patched.origin?.holder) {
      const from = this.#splicer.marginAt(this.#entryOf(patched)?.start ?? 0);
      const text = this.#splicer.carry(this.#spanOf(patched), () => this.edit(patched, from));
      return reindented(text, from ?? '', margin ?? '');
    }
    if (patched.isChanged && patched.items?.length) {
      // A new array may hold values of the source, which keep their layout and the digits of their numbers.
      const { opening, between, closing } = this.#styleAt(margin);
      const inner = margin === undefined ? undefined : margin + this.#indent;
      return `[${opening}${patched.items.map((item) => this.#write(item, inner)).join(`,${between}`)}${closing}]`;
    }
    if (margin !== undefined) return reindented(JSON.stringify(patched.value, undefined, this.#indent), '', margin);
    if (this.#space === '') return JSON.stringify(patched.value);
    return JSON.stringify(patched.value, undefined, 1).replace(/(,?)\n */g, (_, comma: string) => comma && ', ');
  }

  #styleAt(margin: string | undefined): BracketStyle {
    if (margin === undefined) return { opening: '', between: this.#space, closing: '' };
    const opening = `\n${margin}${this.#indent}`;
    return { opening, between: opening, closing: `\n${margin}` };
  }

  #entryOf({ origin }: PatchedValue): Entry | undefined {
    return origin?.holder && this.#layoutOf(origin.holder).byStep.get(origin.step);
  }

  #spanOf(patched: PatchedValue): Span {
    const { source } = this.#splicer;
    return this.#entryOf(patched)?.value ?? { start: source.indexOf('{'), end: source.lastIndexOf('}') + 1 };
  }

  #layoutOf(patched: PatchedValue): Layout {
    const known = this.#layouts.get(patched);
    if (known) return known;
    const entries = entriesAt(this.#splicer.source, this.#spanOf(patched).start);
    const layout = { entries, byStep: new Map(entries.map((entry) => [entry.step, entry])) };
    this.#layouts.set(patched, layout);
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
