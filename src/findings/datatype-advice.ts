import type { DatatypeName } from '../model/datatype-names.ts';
import { datatypeTests, looksLikeUuid } from '../model/datatypes.ts';
import type { Release } from '../model/release.ts';
import { quote } from '../text/quote.ts';

export interface Advice {
  /** Completes "the value …". */
  readonly problem: string;
  readonly help: string;
  /** Given only where it changes no fact. */
  readonly corrected?: string;
}

const FORMS: Readonly<Record<DatatypeName, readonly [noun: string, help: string]>> = {
  base64: ['base64', 'write it as base64 on one line, with no spaces'],
  boolean: ['true or false', 'write `true` or `false`'],
  date: ['a date', 'write it as year-month-day, such as `2026-03-01`'],
  'date-with-timezone': ['a date with a time zone', 'write it like `2026-03-01Z`'],
  'date-time': ['a date and time', 'write it like `2026-03-01T09:30:00Z`'],
  'date-time-with-timezone': [
    'a date and time with a time zone',
    'write it like `2026-03-01T09:30:00Z` or `2026-03-01T09:30:00-05:00`',
  ],
  'day-time-duration': ['a duration', 'write it like `P2DT3H`'],
  decimal: ['a number', 'write it like `0.75`'],
  'email-address': ['an email address', 'write one bare address, like `name@example.org`'],
  hostname: ['a host name', 'write it like `host.example.org`'],
  integer: ['a whole number', 'write digits only'],
  'ip-v4-address': ['an IPv4 address', 'write one address, like `192.0.2.1`'],
  'ip-v6-address': ['an IPv6 address', 'write one address, like `2001:db8::1`'],
  'markup-line': ['one line of text', 'write it on one line'],
  'markup-multiline': ['text', 'write text'],
  'non-negative-integer': ['a whole number of 0 or more', 'write digits only, with no minus sign'],
  'positive-integer': ['a whole number of 1 or more', 'write digits only, starting from 1'],
  string: ['one line of text', 'write it on one line, with no space at either end'],
  token: ['a token', 'start with a letter or `_`, and use only letters, digits, `.`, `-` and `_`'],
  uri: ['an absolute URI', 'start with a scheme, as in `https://example.org/page`'],
  'uri-reference': ['a URI', 'percent-encode any character that a URI may not hold'],
  uuid: ['a UUID', 'generate a random (version 4) UUID, for example with `uuidgen`, and update the references to it'],
  'year-month-duration': ['a duration', 'write it like `P1Y6M`'],
};

/** Letters and spaces are base64 once the spaces go. Lines that YAML has folded into one are far longer than words. */
const SENTENCE = /(?<!\S)\S{1,30} +\S/;
/** A second address, or a remark in brackets, is no part of the first. */
const MORE_THAN_A_URI = / [a-z]{1,10}:\/\/| \([^(]*\)$/i;

/** Says why a text is not of its data type, and how to mend it. */
export function adviseOn(text: string, datatype: DatatypeName, release: Release): Advice {
  const isValid = datatypeTests(release)[datatype];
  const [noun, help] = FORMS[datatype];
  const trimmed = text.trim();
  if (trimmed === '')
    return { problem: 'is empty', help: `give it a value (${noun}), or leave it out if it is optional` };
  if (isValid(trimmed)) {
    const yamlHint = text.endsWith('\n') ? '; in YAML, end a block scalar with `|-` or `>-`' : '';
    return { problem: 'has white space around it', help: `remove the white space${yamlHint}`, corrected: trimmed };
  }
  const specific =
    (datatype.startsWith('date') && adviseOnMoment(trimmed, datatype, isValid)) ||
    (datatype.startsWith('uri') && adviseOnUri(trimmed, isValid)) ||
    (datatype === 'uuid' && adviseOnUuid(trimmed, release, isValid));
  if (specific) return specific;
  if (datatype === 'base64' && !SENTENCE.test(trimmed) && isValid(trimmed.replaceAll(/\s+/g, ''))) {
    return { problem: 'is broken into lines', help, corrected: trimmed.replaceAll(/\s+/g, '') };
  }
  const isOneLine = datatype === 'string' || datatype === 'markup-line';
  return { problem: isOneLine ? 'has a line break' : `is not ${noun}`, help };
}

type IsValid = (text: string) => boolean;

function adviseOnMoment(text: string, datatype: DatatypeName, isValid: IsValid): Advice | undefined {
  const respelt = text
    .toUpperCase()
    .replace(/^(\d{4}-\d\d-\d\d) (?=\d)/, '$1T')
    .replace(/(:\d\d(?:\.\d+)?[+-]\d\d)(\d\d)$/, '$1:$2');
  if (isValid(respelt))
    return { problem: 'is not spelt as RFC 3339 asks', help: `write ${quote(respelt)}`, corrected: respelt };
  if (isValid(`${respelt}Z`)) {
    return {
      problem: 'has no time zone',
      help: 'add the zone in which it was recorded: `Z` for UTC, or an offset such as `-05:00`',
    };
  }
  if (isValid(`${text}T00:00:00Z`)) return { problem: 'has no time of day', help: FORMS[datatype][1] };
  if (isValid(text.slice(0, 10))) return { problem: 'has more than a date', help: `write ${quote(text.slice(0, 10))}` };
  if (isValid(text.replace(/^\d{4}-\d\d-\d\d/, '2000-01-01'))) {
    return {
      problem: 'is no day of the calendar from 1900 to 2999',
      help: 'correct the year, month and day, in that order',
    };
  }
  if (isValid(text.replace(/[+-]\d\d:\d\d$/, 'Z'))) {
    return { problem: 'has an offset that no time zone uses', help: 'correct the offset; write UTC as `Z`' };
  }
  return undefined;
}

function adviseOnUri(text: string, isValid: IsValid): Advice | undefined {
  // oxlint-disable-next-line no-control-regex
  const stray = /[^\x21-\x7e]|["<>\\^`{|}]/u.exec(text)?.[0];
  if (stray === undefined || /[\ud800-\udfff]/u.test(text)) return undefined;
  if (stray === '\\') return { problem: 'has a backslash', help: 'separate folders with `/`' };
  if (MORE_THAN_A_URI.test(text))
    return {
      problem: 'holds more than one URI can',
      help: "keep one address here, and the rest in another link or in the link's `text`",
    };
  const problem = `has ${stray === ' ' ? 'a space' : quote(stray)}, which a URI may not hold`;
  const help = `write it as \`${encodeURIComponent(stray)}\``;
  // Braces and the like more often mark a placeholder than a file name, so only the author can settle them.
  const encoded = text.replaceAll(/[ \u0080-\u{10ffff}]/gu, encodeURIComponent);
  return { problem, help, corrected: isValid(encoded) && !/^#|\/\/[^/]*%/.test(encoded) ? encoded : undefined };
}

/** Without `urn:uuid:` or braces around it. */
export function bareUuid(text: string): string {
  return text.replaceAll(/^(?:urn:uuid:|\{)|\}$/gi, '');
}

function adviseOnUuid(text: string, release: Release, isValid: IsValid): Advice | undefined {
  const bare = bareUuid(text);
  if (isValid(bare)) return { problem: 'has extra characters around the UUID', help: `write ${quote(bare)}` };
  if (!looksLikeUuid(text)) return undefined;
  const versions = release.isAtLeast('1.0.3') ? '4 or 5' : '4';
  return { problem: `is not a UUID of version ${versions}`, help: FORMS.uuid[1] };
}

export function describeDatatype(datatype: DatatypeName): readonly [noun: string, help: string] {
  return FORMS[datatype];
}
