import { DEFAULT_SCALAR_STYLE_RULES, dump, SCALAR_STYLE, type ScalarLayout } from 'js-yaml';
import type { JsonValue } from '../../text/json.ts';

/** js-yaml's default schema quotes whatever YAML 1.1 or 1.2 would take for something other than text. */
export function writeYaml(value: JsonValue): string {
  const scalarStyleRules = [quoteBlankLines, ...Object.values(DEFAULT_SCALAR_STYLE_RULES)];
  return dump(value, { noRefs: true, lineWidth: -1, skipInvalid: true, scalarStyleRules });
}

/** Readers disagree over a line of only spaces in a block. */
function quoteBlankLines(layout: ScalarLayout): void {
  if (/^[ \t]+$/m.test(layout.node.value)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
}
