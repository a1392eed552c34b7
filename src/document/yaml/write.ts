import { DEFAULT_SCALAR_STYLE_RULES, SCALAR_STYLE, type ScalarLayout } from 'js-yaml';
import type { JsonObject, JsonValue } from '../../text/json.ts';
import { dumpYaml } from './dump.ts';

/** js-yaml needs many times the memory of what it writes, so a larger collection is written one entry at a time. */
const MOST_VALUES_AT_ONCE = 10_000;
const SCALAR_STYLE_RULES = [quoteBlankLines, ...Object.values(DEFAULT_SCALAR_STYLE_RULES)];

type Collection = JsonObject | JsonValue[];

/** js-yaml's default schema quotes whatever YAML 1.1 or 1.2 would take for something other than text. */
export function writeYaml(value: JsonValue): string {
  return isLarge(value) ? [...entriesYaml(value, '', '')].join('') : wholeYaml(value);
}

/** The first line starts with `lead`, which may end in the dash of an enclosing list, and the others with `margin`. */
function* entriesYaml(collection: Collection, lead: string, margin: string): Generator<string> {
  const isList = Array.isArray(collection);
  const inner = `${margin}  `;
  const indented = (yaml: string) => yaml.replace(/\n(?=[^\n])/g, `\n${margin}`);
  let start = lead;
  for (const [key, item] of isList ? collection.entries() : Object.entries(collection)) {
    if (item === undefined) continue;
    if (!isLarge(item)) yield start + indented(wholeYaml(isList ? [item] : { [key]: item }));
    else if (isList) yield* entriesYaml(item, `${start}- `, inner);
    else {
      yield start + indented(wholeYaml({ [key]: null }).replace(/ null\n$/, '\n'));
      yield* entriesYaml(item, inner, inner);
    }
    start = margin;
  }
}

/** js-yaml ends the document with `...` after a text that keeps its last line breaks. More may follow here. */
function wholeYaml(value: JsonValue): string {
  const yaml = dumpYaml(value, { skipInvalid: true, scalarStyleRules: SCALAR_STYLE_RULES });
  return yaml.endsWith('\n...\n') ? yaml.slice(0, -'...\n'.length) : yaml;
}

function isLarge(value: JsonValue): value is Collection {
  let count = 0;
  const passesLimit = (item: JsonValue | undefined): boolean =>
    ++count > MOST_VALUES_AT_ONCE ||
    (typeof item === 'object' && item !== null && Object.values(item).some(passesLimit));
  return passesLimit(value);
}

/** Readers disagree over a line of only spaces in a block. */
function quoteBlankLines(layout: ScalarLayout): void {
  if (/^[ \t]+$/m.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
