// A file of nothing but tiny values can exhaust memory well inside the limit on size. Counting its punctuation shows
// that before it is parsed.
import { LimitFault } from './fault.ts';
import { MAX_CONTAINERS, MAX_JSON_ENTRIES } from './limits.ts';
import type { Format } from './source-document.ts';

interface Limit {
  readonly what: string;
  readonly most: number;
  readonly count: (occurrences: (mark: string) => number) => number;
}

const LIMITS: Readonly<Record<Format, readonly Limit[]>> = {
  json: [
    { what: 'opening brackets', most: MAX_CONTAINERS, count: (of) => of('{') + of('[') },
    { what: 'commas', most: MAX_JSON_ENTRIES, count: (of) => of(',') },
  ],
  // YAML's parser keeps a record of every key and value, so these count as much as containers do.
  yaml: [
    {
      what: 'lines, list items, commas and opening brackets',
      most: MAX_CONTAINERS,
      count: (of) => of('\n') + of('- ') + of(',') + of('{') + of('['),
    },
  ],
  xml: [{ what: 'elements', most: MAX_CONTAINERS, count: (of) => of('<') - of('</') }],
};

export function refuseDense(text: string, format: Format): void {
  for (const { what, most, count } of LIMITS[format]) {
    // No value is written in under two characters, so a shorter text needs no counting.
    if (text.length < 2 * most || count((mark) => occurrences(text, mark)) <= most) continue;
    throw new LimitFault(`the file has more than ${most} ${what}, which is past the limit`, 'split the document', 0);
  }
}

function occurrences(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at !== -1; at = text.indexOf(mark, at + 1)) count++;
  return count;
}
