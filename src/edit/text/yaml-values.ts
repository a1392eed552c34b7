import type { DumpOptions } from 'js-yaml';
import { dumpYaml } from '../../document/yaml/dump.ts';
import type { JsonValue } from '../../text/json.ts';

const OPTIONS: DumpOptions = { quoteStyle: 'double' };

/** On one line, and safe between brackets. A text gets the quotes that `like` opens with, if any. */
export function flowYaml(value: JsonValue, like = ''): string {
  const forceQuotes = typeof value === 'string' && /^["']/.test(like);
  const quoteStyle = like.startsWith("'") ? 'single' : 'double';
  return dumpYaml([value], { ...OPTIONS, flowLevel: 0, forceQuotes, quoteStyle }).slice(1, -2);
}

/** A scalar or an empty collection in a block. Text of several lines may be a literal, indented from no margin. */
export function blockYaml(value: JsonValue, indent: number, allowsLiteral: boolean, like = ''): string {
  if (typeof value !== 'string' || /^["']/.test(like)) return flowYaml(value, like);
  const text = dumpYaml({ k: value }, { ...OPTIONS, indent }).slice('k: '.length, -1);
  // A literal that keeps its last line ends would take in the blank lines after it.
  return text.includes('\n') && (!allowsLiteral || /^\|\d?\+/.test(text)) ? flowYaml(value, '"') : text;
}
