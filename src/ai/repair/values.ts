// Kinds of value that the checks on a patch treat specially.
import { isObject } from '../../text/json.ts';
import type { PlacedValue } from '../prompt/disclosure.ts';
import { inOrder, oneOf, pattern, words } from '../verify/patterns.ts';
import { VERDICTS } from '../verify/written-values.ts';

export const VERDICT_WORD = pattern(
  inOrder(
    /(?<![a-z])(?:un|non)?/,
    oneOf('implemented|satisfied|compliant|secure|authori[sz]ed|approved|accredited'),
    /(?![a-z])/,
  ),
);
export const STATUS_MEMBER = pattern(
  /\/(?:implementation-)?status(?:\/state|\/reason)?$/,
  /\/(?:status-change|lifecycle|date-authorized)$/,
);
const STATUS_PROP = pattern(
  'status|state$|implement|complian|authori[sz]|satisf',
  'false-positive|accepted|risk-adjust',
);
const PLACEHOLDER_MARK = pattern(
  /\bTODO(?![a-z])/,
  words('TBD, FIXME, placeholder, REPLACE[_ -]?ME, CHANGE[_ -]?ME'),
  /^[<[][^<>[\]]*[>\]]$/,
);
const EXAMPLE_HOST = /\bexample\.(?:org|com)\b/i;

/** Whether a value is marked, anywhere in it, as one that the author must still write. */
export function hasPlaceholder(value: unknown): boolean {
  return typeof value === 'string' && (PLACEHOLDER_MARK.test(value) || EXAMPLE_HOST.test(value));
}

export function isStatus({ pointer, value, holder }: PlacedValue): boolean {
  if (STATUS_MEMBER.test(pointer) || (typeof value === 'string' && VERDICTS.includes(value.toLowerCase()))) return true;
  const prop = holder?.member?.name === 'prop' && isObject(holder.value) ? holder.value : undefined;
  return typeof prop?.name === 'string' && STATUS_PROP.test(prop.name) && /\/(?:name|value)$/.test(pointer);
}

/** Text without its markup, inserts and link targets, which a repair may change while the author's words stay. */
export function wordsOf(text: string): string {
  const bare = text.replace(/<\/?\w+>|\{\{ *insert: *[\w-]+, *[\w.-]+ *\}\}|\]\(#[\w.-]+\)/g, '');
  return bare.toLowerCase().replace(/[^\p{L}\d]/gu, '');
}
