import type { JsonObject, JsonValue } from '../../text/json.ts';
import { tooDeep } from '../fault.ts';
import { MAX_DEPTH } from '../limits.ts';
import type { Parsed } from '../parsed.ts';
import { locateAll } from '../pointer-tree.ts';
import { findDuplicates, mostKeysIn } from './duplicates.ts';
import { searchJson } from './locate.ts';
import { Scanner } from './scanner.ts';
import { jsonSyntaxFault } from './syntax-fault.ts';

export function parseJson(text: string): Parsed {
  if (seemsTooDeep(text)) refuseDepth(text);
  let value: JsonValue;
  try {
    value = JSON.parse(text) as JsonValue;
  } catch {
    throw jsonSyntaxFault(text);
  }
  const keys = typeof value === 'object' && value !== null ? countKeys(value, 1) : 0;
  const anomalies = keys === mostKeysIn(text) ? [] : findDuplicates(text);
  return {
    value,
    anomalies,
    locate: (pointers) => locateAll(pointers, (root) => searchJson(text, root, anomalies.length > 0)),
  };
}

/** Not a number past the depth limit, which leaves the exact scan to say where. */
function countKeys(container: JsonObject | JsonValue[], depth: number): number {
  if (depth > MAX_DEPTH) return NaN;
  let count = 0;
  if (Array.isArray(container)) {
    for (let index = 0; index < container.length; index++) {
      const item = container[index];
      if (typeof item === 'object' && item !== null) count += countKeys(item, depth + 1);
    }
  } else {
    for (const key in container) {
      const item = container[key];
      count += typeof item === 'object' && item !== null ? countKeys(item, depth + 1) + 1 : 1;
    }
  }
  return count;
}

/** Millions of open brackets would exhaust memory inside `JSON.parse`. A sample from each megabyte shows them. */
function seemsTooDeep(text: string): boolean {
  for (let at = 2 ** 19; at < text.length; at += 2 ** 20) {
    const sample = text.slice(at, at + 2 ** 11);
    if (!/[\]}]/.test(sample) && sample.split(/[[{]/).length > 32) return true;
  }
  return false;
}

function refuseDepth(text: string): void {
  const scanner = new Scanner(text);
  scanner.next();
  scanner.offset++;
  if (!scanner.leave(1, MAX_DEPTH)) throw tooDeep(scanner.offset - 1);
}
