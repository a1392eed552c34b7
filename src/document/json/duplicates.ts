import { childPointer } from '../../text/pointer.ts';
import { tooDeep } from '../fault.ts';
import { MAX_DEPTH } from '../limits.ts';
import type { Anomaly, Span } from '../source-document.ts';
import { isEscaped, OPEN_BRACE, OPEN_BRACKET, QUOTE, Scanner } from './scanner.ts';

/**
 * Counts the colons that follow an unescaped quote: every key, and the rare string that starts with a colon. When the
 * parsed value has as many keys, none was written twice.
 */
export function mostKeysIn(text: string): number {
  let count = 0;
  for (let colon = text.indexOf(':'); colon !== -1; colon = text.indexOf(':', colon + 1)) {
    let before = colon - 1;
    let code = text.charCodeAt(before);
    while (code <= 0x20) code = text.charCodeAt(--before);
    if (code === QUOTE && !isEscaped(text, before)) count++;
  }
  return count;
}

export function findDuplicates(text: string): Anomaly[] {
  const scanner = new Scanner(text);
  const duplicates: Anomaly[] = [];
  const path: (string | number)[] = [];

  function visit(): void {
    const code = scanner.next();
    if (code !== OPEN_BRACE && code !== OPEN_BRACKET) return void scanner.scalar();
    if (path.length >= MAX_DEPTH) throw tooDeep(scanner.offset);
    scanner.offset++;
    const seen = code === OPEN_BRACE ? new Map<string, Span>() : undefined;
    for (let index = 0; scanner.hasMore(); index++) {
      path.push(seen ? readKey(seen) : index);
      visit();
      path.pop();
    }
  }

  function readKey(seen: Map<string, Span>): string {
    const span = scanner.scalar();
    const name = scanner.keyAt(span);
    const first = seen.get(name);
    if (!first) seen.set(name, span);
    else duplicates.push({ kind: 'duplicate', pointer: [...path, name].reduce(childPointer, ''), span, name, first });
    return name;
  }

  visit();
  return duplicates;
}
