import type { Format } from '../../document/source-document.ts';
import { isObject, type JsonValue } from '../../text/json.ts';
import { quote } from '../../text/quote.ts';
import type { Shape, StructureFault } from '../../tree/structure-fault.ts';
import type { Explanation } from '../../findings/pending.ts';

const NOUNS: Readonly<Record<Shape, string>> = {
  object: 'an object',
  array: 'an array',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

function describeValue(value: JsonValue, written: string): string {
  if (value === null) return written === '' ? 'empty' : 'null';
  if (typeof value === 'object') return NOUNS[isObject(value) ? 'object' : 'array'];
  return typeof value === 'string' ? `the text ${quote(value)}` : `the ${typeof value} ${quote(written)}`;
}

export function describeTypeMismatch(
  { owner, key, index, expected, value }: StructureFault & { kind: 'type' },
  pointer: string,
  format: Format,
  written: string,
): Explanation {
  const member = owner.definition.byJsonName.get(key);
  const message = `${index < 0 ? '' : 'an item of '}${quote(key)} must be ${NOUNS[expected]}, but is ${describeValue(value, written)}`;
  const rewrite = (help: string, corrected: JsonValue): Explanation => ({
    message,
    help,
    fix: { description: help, patch: [{ op: 'replace', path: pointer, value: corrected }] },
  });

  if (value === null) {
    const isOptional = index < 0 && member?.min === 0;
    if (member?.kind === 'assembly' && member.definition.members.length === 0) return rewrite('write `{}`', {});
    if (!isOptional) return { message, help: 'give it a value' };
    return {
      message,
      help: 'give it a value, or remove it',
      fix: { description: `remove the empty ${quote(key)}`, patch: [{ op: 'remove', path: pointer }] },
    };
  }
  if (expected === 'string' && typeof value !== 'object' && /^[^*&!]/.test(written)) {
    return rewrite(`put it in quotes: \`"${written.slice(0, 80)}"\``, written);
  }
  if (
    expected === 'number' &&
    typeof value === 'string' &&
    String(Number(value)) === value &&
    Number.isFinite(Number(value))
  ) {
    return rewrite('remove the quotes', Number(value));
  }
  if (expected === 'boolean' && (value === 'true' || value === 'false'))
    return rewrite('remove the quotes', value === 'true');
  if (expected === 'array' && isObject(value) === member?.isObject) {
    const help =
      format === 'yaml'
        ? 'make it a list item, starting with `- `'
        : 'put it in `[` and `]`, even if it is the only one';
    return rewrite(help, [value]);
  }
  const valueKey = member?.definition.valueKey;
  if (expected === 'object' && valueKey !== undefined && typeof value === 'string') {
    return { message, help: `write an object, with the text under ${quote(valueKey)}` };
  }
  const isYamlSlip = format === 'yaml' && expected === 'string';
  return {
    message,
    help: isYamlSlip ? 'put the text in quotes: YAML reads `: `, `{` and `[` as structure' : `write ${NOUNS[expected]}`,
  };
}
