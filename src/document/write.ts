// Not imported by the readers: markdown-it is slow to load.
import type { Release } from '../model/release.ts';
import type { JsonObject } from '../text/json.ts';
import type { Loss, Written } from './loss.ts';
import { readingLosses } from './reading-losses.ts';
import type { Format, SourceDocument } from './source-document.ts';
import { writeXml } from './xml/write.ts';
import { writeYaml } from './yaml/write.ts';

export type Converted = { text: string } | { losses: Loss[] };

/** XML leaves out what it cannot hold. Where the value may be unsound, use `convertValue`. */
export function writeDocument(value: JsonObject, release: Release, format: Format): string {
  return write(value, release, format).text;
}

/** The whole value in `format`, or what stands in the way. */
export function convertValue(value: JsonObject, release: Release, format: Format): Converted {
  const { text, losses } = write(value, release, format);
  return losses.length > 0 ? { losses: [...losses] } : { text };
}

/** The whole document in another format, or what stands in the way. */
export function convertDocument(document: SourceDocument, to: Format): Converted {
  const losses = readingLosses(document);
  const converted = convertValue(document.value, document.release, to);
  if (losses.length === 0) return converted;
  const reported = new Set(losses.map(({ pointer }) => pointer));
  const more = 'losses' in converted ? converted.losses.filter(({ pointer }) => !reported.has(pointer)) : [];
  return { losses: [...losses, ...more] };
}

function write(value: JsonObject, release: Release, format: Format): Written {
  if (format === 'xml') return writeXml(value, release);
  if (format === 'json') return { text: `${JSON.stringify(value, undefined, 2)}\n`, losses: [] };
  return { text: writeYaml(value), losses: [] };
}
