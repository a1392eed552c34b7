import { type Splice, spliced } from './splices.ts';

/**
 * Two successive edits as one. `first` turned the original into `middle`, and `second` changes `middle`.
 * The result changes the original, and has one splice wherever theirs overlap or touch.
 */
export function composeSplices(first: readonly Splice[], middle: string, second: readonly Splice[]): Splice[] {
  const composed: Splice[] = [];
  let [nextFirst, nextSecond] = [0, 0];
  /** How much further on `middle` is than the original, after the splices of `first` taken so far. */
  let growth = 0;
  const firstStart = () => (first[nextFirst]?.start ?? Infinity) + growth;
  const secondStart = () => second[nextSecond]?.start ?? Infinity;

  while (nextFirst < first.length || nextSecond < second.length) {
    const start = Math.min(firstStart(), secondStart());
    const originalStart = start - growth;
    const inside: Splice[] = [];
    let end = start;
    for (;;) {
      const [earlier, later] = [first[nextFirst], second[nextSecond]];
      if (earlier && firstStart() <= end) {
        end = Math.max(end, firstStart() + earlier.text.length);
        growth += earlier.text.length - (earlier.end - earlier.start);
        nextFirst++;
      } else if (later && later.start <= end) {
        end = Math.max(end, later.end);
        inside.push(later);
        nextSecond++;
      } else break;
    }
    composed.push({ start: originalStart, end: end - growth, text: spliced(middle, inside, { start, end }) });
  }
  return composed;
}
