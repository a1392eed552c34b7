import type { Span } from '../source-document.ts';
import { clearPlaces, type PointerNode } from '../pointer-tree.ts';
import { OPEN_BRACE, OPEN_BRACKET, Scanner } from './scanner.ts';

/** With duplicate keys an object is read to its end, since the last one counts. */
export function searchJson(text: string, root: PointerNode, hasDuplicates: boolean): void {
  const scanner = new Scanner(text);

  /** Gives the number of containers that it leaves open, which are skipped only if something is wanted after them. */
  function visit(target: PointerNode, key: Span | undefined): number {
    const code = scanner.next();
    const isContainer = code === OPEN_BRACE || code === OPEN_BRACKET;
    const value = isContainer ? { start: scanner.offset, end: ++scanner.offset } : scanner.scalar();
    clearPlaces(target);
    target.place = key ? { value, key } : { value };
    if (!isContainer) return 0;
    let wanted = target.steps.size;
    if (wanted === 0) return 1;
    for (let index = 0; scanner.hasMore(); index++) {
      const name = code === OPEN_BRACE ? scanner.scalar() : undefined;
      const step = target.steps.get(name ? scanner.keyAt(name) : String(index));
      if (!step) {
        scanner.skipValue();
        continue;
      }
      const open = visit(step, name);
      if (--wanted === 0 && !hasDuplicates) return open + 1;
      scanner.leave(open);
    }
    return 0;
  }

  visit(root, undefined);
}
