// Containers in brackets, with commas between their entries: all of JSON's, and YAML's flow style.
import type { Span } from '../../document/source-document.ts';
import type { Child } from '../patched-value.ts';
import type { Splicer } from './splices.ts';

/** What becomes of one written entry. */
export interface EntryPlan extends Span {
  /** The new items that go before it. */
  readonly inserted: readonly Child[];
  /** Edits the entry. Absent where it is removed. */
  readonly edit: (() => void) | undefined;
}

export interface BracketStyle {
  /** The white space before the first entry, before the others, and before the closing bracket. */
  readonly opening: string;
  readonly between: string;
  readonly closing: string;
}

/** How a container spaces its entries, as far as it shows. `space` is the document's habit after a comma. */
export function bracketStyle(
  splicer: Splicer,
  whole: Span,
  entries: readonly Span[],
  space: string,
): BracketStyle | undefined {
  const [first, second] = entries;
  if (!first) return undefined;
  const before = (offset: number) => {
    const margin = splicer.marginAt(offset);
    return margin === undefined ? splicer.slice({ start: splicer.blankStart(offset), end: offset }) : `\n${margin}`;
  };
  const opening = before(first.start);
  const between = second ? before(second.start) : opening || space;
  return { opening, between, closing: before(whole.end - 1) };
}

export function editBrackets(
  splicer: Splicer,
  whole: Span,
  entries: readonly EntryPlan[],
  appended: readonly Child[],
  style: BracketStyle,
  write: (child: Child) => string,
): void {
  const inside = { start: whole.start + 1, end: whole.end - 1 };
  const comma = `,${style.between}`;
  if (!entries.some(({ edit }) => edit)) {
    const added = appended.map(write).join(comma);
    const gaps = [...entries, { start: inside.end }].map(({ start }, at) =>
      splicer.slice({ start: entries[at - 1]?.end ?? inside.start, end: start }),
    );
    const comments = gaps.map(commentsIn).join('');
    return splicer.replace(inside, comments + (added && style.opening + added + style.closing));
  }
  let isFirst = true;
  let done = entries[0]?.start ?? inside.start;
  for (const [at, entry] of entries.entries()) {
    const gap = { start: done, end: entry.start };
    if (!entry.edit) splicer.replace({ start: done, end: entry.end }, commentsIn(splicer.slice(gap)));
    else {
      if (isFirst && at > 0) splicer.replace(gap, commentsIn(splicer.slice(gap)));
      splicer.insert(entry.start, entry.inserted.map((child) => write(child) + comma).join(''));
      entry.edit();
      isFirst = false;
    }
    done = entry.end;
  }
  splicer.insert(done, appended.map((child) => comma + write(child)).join(''));
}

/** What must outlive a gap between entries: nothing, unless YAML has a comment there. */
function commentsIn(gap: string): string {
  return gap.includes('#') ? gap.replace(/#.*|,/g, (found) => (found === ',' ? ' ' : found)) : '';
}
