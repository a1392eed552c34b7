// A value of the wrong JSON type.
import { isObject, type JsonValue } from '../../text/json.ts';
import { valueAt } from '../../text/pointer.ts';
import { quote } from '../../text/quote.ts';
import type { Shape } from '../../tree/structure-fault.ts';
import { removal, replacement } from '../fix.ts';
import type { Explanation, FindingPlace, Wordings } from '../wording.ts';

export interface TypeData {
  readonly kind: 'wrong-type';
  readonly key: string;
  /** It is an item of the array under `key`. */
  readonly isItem: boolean;
  readonly expected: Shape;
  readonly actual: Shape | 'null';
  /** A string's value, or another scalar as it was typed: parsing turns `1.10` into 1.1. */
  readonly text?: string;
  /** The change that gives it the right type and keeps its meaning. */
  readonly correction?: 'empty-object' | 'remove' | 'quote' | 'yes-or-no' | 'unquote' | 'wrap' | 'list-entries';
  /** For an object that is keyed by its entries' identifiers, as before 1.0.0: the flag that now holds each key. */
  readonly keyedBy?: string;
  /** The key under which the expected object holds its text. */
  readonly valueKey?: string;
}

const NOUNS: Readonly<Record<Shape, string>> = {
  object: 'an object',
  array: 'an array',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

function describeValue({ actual, text = '' }: TypeData): string {
  if (actual === 'null') return text === '' ? 'empty' : 'null';
  if (actual === 'object' || actual === 'array') return NOUNS[actual];
  return `the ${actual === 'string' ? 'text' : actual} ${quote(text)}`;
}

const describeDemand = ({ isItem, key, expected }: TypeData) =>
  `${isItem ? 'an item of ' : ''}${quote(key)} must be ${NOUNS[expected]}`;

function listOfEntries(keyed: JsonValue | undefined, flag: string): JsonValue[] {
  const entries = Object.entries(isObject(keyed) ? keyed : {});
  return entries.map(([id, entry]) => ({ [flag]: id, ...(isObject(entry) && entry) }));
}

function advise(data: TypeData, { pointer, source }: FindingPlace): Omit<Explanation, 'message'> {
  const { key, expected, actual, text = '', valueKey, keyedBy = '' } = data;
  const isYaml = source?.format === 'yaml';
  const rewrite = (help: string, value: Parameters<typeof replacement>[1]) => ({
    help,
    fix: replacement(pointer, value, help),
  });
  switch (data.correction) {
    case 'empty-object':
      return rewrite('write `{}`', {});
    case 'remove':
      return { help: 'give it a value, or remove it', fix: removal(pointer, `remove the empty ${quote(key)}`) };
    case 'quote':
      return rewrite(`put it in quotes: \`"${text.slice(0, 80)}"\``, text);
    case 'yes-or-no': {
      const word = text.toLowerCase() === 'true' ? 'yes' : 'no';
      return rewrite(`write \`"${word}"\``, word);
    }
    case 'unquote':
      return rewrite('remove the quotes', expected === 'number' ? Number(text) : text === 'true');
    case 'wrap':
      return rewrite(
        isYaml ? 'make it a list item, starting with `- `' : 'put it in `[` and `]`, even if it is the only one',
        [valueAt(source?.value, pointer) ?? null],
      );
    case 'list-entries':
      return rewrite(
        `write it as a list, with each key as its item's ${quote(keyedBy)}; OSCAL 1.0.0 changed this`,
        listOfEntries(valueAt(source?.value, pointer), keyedBy),
      );
    case undefined:
      if (actual === 'null') return { help: 'give it a value' };
      if (valueKey !== undefined) return { help: `write an object, with the text under ${quote(valueKey)}` };
      if (isYaml && expected === 'string')
        return { help: 'put the text in quotes: YAML reads `: `, `{` and `[` as structure' };
      return { help: `write ${NOUNS[expected]}` };
  }
}

export const TYPE_WORDINGS: Wordings<TypeData> = {
  'wrong-type': {
    explain: (data, place) => ({
      message: `${describeDemand(data)}, but is ${describeValue(data)}`,
      ...advise(data, place),
    }),
    causeKey: ({ key, isItem, actual, correction }) => [key, isItem, actual, correction],
    causeSummary: (data) => `${describeDemand(data)}, but is ${data.actual === 'null' ? 'empty' : NOUNS[data.actual]}`,
  },
};
