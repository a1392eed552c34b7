// The edits are known, so nothing is searched for: the time is linear, however many there are.
import { Lines } from '../text/lines.ts';
import { shortened } from '../text/quote.ts';
import { type Splice, spliced } from './text/splices.ts';

const CONTEXT = 3;
const MAX_LINE = 1000;
/** What is shown on each side of an edit to a line that is longer. */
const EXCERPT = 60;

/** Lines that give way to others. `at` counts from 0. */
interface Change {
  readonly at: number;
  readonly removed: string[];
  readonly added: string[];
  /** Where the line is too long to show whole: the column of the edit. */
  readonly column?: number;
}

/** Empty where nothing changes. The text in it is the user's own: make each line printable before showing it. */
export function unifiedDiff(path: string, source: string, splices: readonly Splice[]): string {
  const lines = linesOf(source);
  const hunks: Change[][] = [];
  for (const change of changesOf(source, splices)) {
    const last = hunks.at(-1)?.at(-1);
    const isNear = last && !last.column && !change.column && change.at - endOf(last) <= 2 * CONTEXT;
    if (isNear && change.at === endOf(last)) {
      // Neighbouring lines read best as all the old ones, and then all the new.
      for (const line of change.removed) last.removed.push(line);
      for (const line of change.added) last.added.push(line);
    } else if (isNear) hunks.at(-1)?.push(change);
    else hunks.push([change]);
  }
  let shift = 0;
  const written = hunks.map((changes) => {
    const { text, growth } = writeHunk(changes, lines, shift);
    shift += growth;
    return text;
  });
  return hunks.length === 0 ? '' : `--- ${path}\n+++ ${path}\n${written.join('')}`;
}

const endOf = ({ at, removed }: Change) => at + removed.length;

/** Each with its line end. */
function linesOf(text: string): string[] {
  return text.match(text.includes('\n') ? /[^\n]*\n|[^\n]+/g : /[^\r]*\r|[^\r]+/g) ?? [];
}

function changesOf(source: string, splices: readonly Splice[]): Change[] {
  const lines = new Lines(source);
  const groups: Splice[][] = [];
  for (const splice of splices) {
    const last = groups.at(-1)?.at(-1);
    if (last && lines.at(last.end).line === lines.at(splice.start).line) groups.at(-1)?.push(splice);
    else groups.push([splice]);
  }
  // Each count only ever moves forward.
  const again = new Lines(source);
  return groups.flatMap((group) => {
    const [first, last] = [group[0]?.start ?? 0, group.at(-1)?.end ?? 0];
    const { line, column } = lines.at(first);
    const lineEnd = lines.at(last).end;
    const span = { start: first - column + 1, end: lineEnd + (source.startsWith('\r\n', lineEnd) ? 2 : 1) };
    const change = trimmed(
      line - 1,
      linesOf(source.slice(span.start, span.end)),
      linesOf(spliced(source, group, span)),
    );
    if (change.removed.some((text) => text.length > MAX_LINE)) return group.map((each) => excerpt(source, again, each));
    return change.removed.length + change.added.length > 0 ? [change] : [];
  });
}

function trimmed(at: number, removed: string[], added: string[]): Change {
  let same = 0;
  while (same < removed.length && removed[same] === added[same]) same++;
  while (removed.length > same && added.length > same && removed.at(-1) === added.at(-1)) {
    removed.pop();
    added.pop();
  }
  return { at: at + same, removed: removed.slice(same), added: added.slice(same) };
}

function excerpt(source: string, lines: Lines, { start, end, text }: Splice): Change {
  const { line, column } = lines.at(start);
  const lead = source.slice(start - Math.min(column - 1, EXCERPT), start).replace(/^[\udc00-\udfff]/, '');
  const tail = shortened(source.slice(end, Math.min(lines.at(end).end, end + EXCERPT + 1)), EXCERPT);
  const around = (middle: string) => linesOf(`${column - 1 > EXCERPT ? '…' : ''}${lead}${middle}${tail}\n`);
  return { at: line - 1, column, removed: around(source.slice(start, end)), added: around(text) };
}

function writeHunk(changes: readonly Change[], lines: readonly string[], shift: number) {
  const { at = 0, column } = changes[0] ?? {};
  const context = column ? 0 : CONTEXT;
  const start = Math.max(0, at - context);
  let [body, done, growth] = ['', start, 0];
  for (const change of changes) {
    body += marked(' ', lines.slice(done, change.at)) + marked('-', change.removed) + marked('+', change.added);
    growth += change.added.length - change.removed.length;
    done = endOf(change);
  }
  const after = lines.slice(done, done + context);
  const count = done + after.length - start;
  const ranges = `-${start + 1},${count} +${start + 1 + shift},${count + growth}`;
  return { text: `@@ ${ranges} @@${column ? ` column ${column}` : ''}\n${body}${marked(' ', after)}`, growth };
}

function marked(mark: string, lines: readonly string[]): string {
  const show = (line: string) => {
    if (line.length > MAX_LINE) return `${shortened(line, MAX_LINE)}\n`;
    return /[\r\n]$/.test(line) ? line.replace(/\r$/, '\n') : `${line}\n\\ No newline at end of file\n`;
  };
  return lines.map((line) => mark + show(line)).join('');
}
