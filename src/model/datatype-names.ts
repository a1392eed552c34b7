const DATATYPE_NAMES = [
  'base64',
  'boolean',
  'date',
  'date-with-timezone',
  'date-time',
  'date-time-with-timezone',
  'day-time-duration',
  'decimal',
  'email-address',
  'hostname',
  'integer',
  'ip-v4-address',
  'ip-v6-address',
  'markup-line',
  'markup-multiline',
  'non-negative-integer',
  'positive-integer',
  'string',
  'token',
  'uri',
  'uri-reference',
  'uuid',
  'year-month-duration',
] as const;

export type DatatypeName = (typeof DATATYPE_NAMES)[number];

const NAMES_BEFORE_1_1_3 = new Map<string, DatatypeName>([
  ['base64Binary', 'base64'],
  ['dateTime', 'date-time'],
  ['dateTime-with-timezone', 'date-time-with-timezone'],
  ['email', 'email-address'],
  ['nonNegativeInteger', 'non-negative-integer'],
  ['positiveInteger', 'positive-integer'],
]);

export function datatypeNamed(name: string): DatatypeName | undefined {
  return NAMES_BEFORE_1_1_3.get(name) ?? DATATYPE_NAMES.find((known) => known === name);
}

export type JsonType = 'string' | 'number' | 'boolean';

export function jsonTypeOf(datatype: DatatypeName): JsonType {
  if (datatype === 'boolean') return 'boolean';
  return datatype === 'decimal' || datatype.endsWith('integer') ? 'number' : 'string';
}
