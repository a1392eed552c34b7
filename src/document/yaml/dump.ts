import { dump, type DumpOptions, visit } from 'js-yaml';
import type { JsonValue } from '../../text/json.ts';
import { unicodeEscape } from '../../text/quote.ts';

/** js-yaml chooses a text's style with regular expressions, which overflow the stack at about 2 MB. */
const LONGEST_STYLED_TEXT = 2 ** 18;
/** Longer than YAML's limit on a plain key, so that a long key is laid out as one. */
const PLACEHOLDER = 'long-text'.padEnd(1025, 'x');
const WRITTEN_PLACEHOLDER = /["']?long-textx{1016}["']?/g;
/** What JSON leaves as it is, but YAML forbids or reads as a line break. */
const ESCAPED_IN_YAML = /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g;

/** js-yaml's `dump`, for texts of any length. It is given a placeholder for each very long one, which is then quoted here. */
export function dumpYaml(value: JsonValue, options: DumpOptions): string {
  const longTexts: string[] = [];
  const transform: DumpOptions['transform'] = (documents) =>
    visit(documents, (node) => {
      if (node.kind !== 'scalar' || (node.value.length <= LONGEST_STYLED_TEXT && !node.value.includes(PLACEHOLDER)))
        return;
      longTexts.push(node.value);
      node.value = PLACEHOLDER;
    });
  const yaml = dump(value, { noRefs: true, lineWidth: -1, ...options, transform });
  if (longTexts.length === 0) return yaml;
  return yaml.replace(WRITTEN_PLACEHOLDER, () =>
    JSON.stringify(longTexts.shift()).replace(ESCAPED_IN_YAML, unicodeEscape),
  );
}
