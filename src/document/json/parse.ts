import type { JsonValue } from '../../text/json.ts';
import { tooDeep } from '../fault.ts';
import { MAX_DEPTH } from '../limits.ts';
import type { Parsed } from '../parsed.ts';
import { locateAll } from '../pointer-tree.ts';
import { findDuplicates } from './duplicates.ts';
import { countKeys, keyEndsIfOnly } from './keys.ts';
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
  const count = typeof value === 'object' && value !== null ? countKeys(value) : 0;
  // Past the depth limit there is no count, which leaves the full reading to say where.
  const unrepeated = Number.isNaN(count) ? undefined : keyEndsIfOnly(count, text);
  const { anomalies, keyEnds } = unrepeated ? { anomalies: [], keyEnds: unrepeated } : findDuplicates(text);
  return {
    value,
    anomalies,
    locate: (pointers) => locateAll(pointers, (root) => searchJson(text, value, keyEnds, anomalies.length > 0, root)),
  };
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
  if (!scanner.leave(MAX_DEPTH)) throw tooDeep(scanner.offset - 1);
}
