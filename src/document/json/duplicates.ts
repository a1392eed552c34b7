import { childPointer } from '../../text/pointer.ts';
import { tooDeep } from '../fault.ts';
import { MAX_DEPTH } from '../limits.ts';
import type { Anomaly, Span } from '../source-document.ts';
import type { KeyEnds } from './keys.ts';
import { OPEN_BRACE, OPEN_BRACKET, Scanner } from './scanner.ts';

interface WrittenMember {
  /** Where its key was first written. */
  readonly first: Span;
  /** The part of the list of keys that its latest key and value take. */
  readonly from: number;
  readonly to: number;
}

const REPLACED = -1;

/** Reads the whole text, for the keys that are written twice and for those that count, which are the last of each. */
export function findDuplicates(text: string): { anomalies: Anomaly[]; keyEnds: KeyEnds } {
  const scanner = new Scanner(text);
  const anomalies: Anomaly[] = [];
  const ends: number[] = [];
  const path: (string | number)[] = [];

  function visit(): void {
    const code = scanner.next();
    if (code !== OPEN_BRACE && code !== OPEN_BRACKET) return void scanner.scalar();
    if (path.length >= MAX_DEPTH) throw tooDeep(scanner.offset);
    scanner.offset++;
    const seen = code === OPEN_BRACE ? new Map<string, WrittenMember>() : undefined;
    for (let index = 0; scanner.hasMore(); index++) {
      if (seen) visitMember(seen);
      else visitAt(index);
    }
  }

  function visitAt(step: string | number): void {
    path.push(step);
    visit();
    path.pop();
  }

  function visitMember(seen: Map<string, WrittenMember>): void {
    const span = scanner.scalar();
    const name = scanner.keyAt(span);
    const earlier = seen.get(name);
    if (earlier) {
      const pointer = [...path, name].reduce(childPointer, '');
      anomalies.push({ kind: 'duplicate', pointer, span, name, first: earlier.first });
      ends.fill(REPLACED, earlier.from, earlier.to);
    }
    const from = ends.push(span.end - 1) - 1;
    visitAt(name);
    seen.set(name, { first: earlier?.first ?? span, from, to: ends.length });
  }

  visit();
  return { anomalies, keyEnds: ends.filter((end) => end !== REPLACED) };
}
