import type { DatatypeName } from './datatype-names.ts';
import type { Release } from './release.ts';
import { isUri, isUriReference, isIpv4, isIpv6 } from './uri.ts';

export type TextTest = (text: string) => boolean;

const ASCII_TOKEN = /^[A-Za-z_][\w.-]*$/;
// Unicode classes are slow to compile, so they stay as text until a value needs them.
const UNICODE_TOKEN = String.raw`^[\p{L}_][\p{L}\p{N}._-]*$`;
const XML_NAME_START =
  String.raw`_A-Za-z\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u02FF\u0370-\u037D\u037F-\u1FFF\u200C-\u200D` +
  String.raw`\u2070-\u218F\u2C00-\u2FEF\u3001-\uD7FF\uF900-\uFDCF\uFDF0-\uFFFD`;
const XML_NAME = String.raw`^[${XML_NAME_START}][${XML_NAME_START}\-.0-9\u00B7\u0300-\u036F\u203F-\u2040]*$`;
const ATOM = String.raw`[\w!#$%&'*+/=?^\x60{|}~\u0080-\uFFFF-]+`;
const LABEL = String.raw`(?!-)[A-Za-z0-9\u0080-\uFFFF-]+(?<!-)`;
const EMAIL = String.raw`^(?=\S{3,320}$)${ATOM}(?:\.${ATOM})*@${LABEL}(?:\.${LABEL})+$`;

const DAY = String.raw`((?:19|2\d)\d\d)-(\d\d)-(\d\d)`;
const CLOCK = String.raw`T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?`;
const OFFSET = String.raw`Z|[+-]\d\d:\d\d`;
const MOMENT = new RegExp(`^${DAY}(${CLOCK})?(${OFFSET})?$`);
const ANY_OFFSET = /^(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const WESTERN_OFFSET = String.raw`(?:0\d|1[0-2]):00|0[239]:30`;
const EASTERN_OFFSET = String.raw`(?:0\d|1[0-4]):00|(?:0[34569]|10):30|(?:0[58]|1[23]):45`;
const REAL_OFFSET = new RegExp(`^(?:Z|-(?:${WESTERN_OFFSET})|[+](?:${EASTERN_OFFSET}))$`);
const DURATION_CLOCK = String.raw`T(?=.)(?:\d+H)?(?:\d+M)?(?:\d+(?:\.\d+)?S)?`;
const DAY_TIME_DURATION = String.raw`^-?P(?=.)(?:\d+D)?(?:${DURATION_CLOCK})?$`;
const hexDigits = (count: number) => `[0-9a-f]{${count}}`;
const uuidOf = (version: string) =>
  `^${hexDigits(8)}-${hexDigits(4)}-${version}${hexDigits(3)}-[89ab]${hexDigits(3)}-${hexDigits(12)}$`;
const DAYS_IN_MONTH = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

const matching =
  (pattern: RegExp): TextTest =>
  (text) =>
    pattern.test(text);

function lazily(source: string, flags: string): TextTest {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(source, flags)).test(text);
}

function isCalendarDay(year: number, month: number, day: number): boolean {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return day >= 1 && day <= (DAYS_IN_MONTH[month - 1] ?? 0) + (month === 2 && isLeap ? 1 : 0);
}

function moment(hasTime: boolean, needsZone: boolean, offsets: RegExp): TextTest {
  return (text) => {
    const parts = MOMENT.exec(text);
    if (!parts || (parts[4] !== undefined) !== hasTime) return false;
    const zone = parts[5];
    const zoneFits = zone === undefined ? !needsZone : offsets.test(zone);
    return zoneFits && isCalendarDay(Number(parts[1]), Number(parts[2]), Number(parts[3]));
  };
}

function testsFor(release: Release): Record<DatatypeName, TextTest> {
  const isEarly = !release.isAtLeast('1.0.3');
  const isWideToken = lazily(isEarly ? XML_NAME : UNICODE_TOKEN, 'u');
  const timeOffsets = release.isAtLeast('1.0.5') ? REAL_OFFSET : ANY_OFFSET;
  const dateOffsets = release.isAtLeast('1.1.2') ? REAL_OFFSET : ANY_OFFSET;
  const isString = matching(/^\S(?:.*\S)?$/);
  return {
    base64: release.isAtLeast('1.0.5') ? matching(/^[0-9A-Za-z+/]+={0,2}$/) : () => true,
    boolean: matching(/^(?:true|false|1|0)$/),
    date: moment(false, false, dateOffsets),
    'date-with-timezone': moment(false, true, dateOffsets),
    'date-time': moment(true, false, timeOffsets),
    'date-time-with-timezone': moment(true, true, timeOffsets),
    'day-time-duration': lazily(DAY_TIME_DURATION, ''),
    decimal: matching(/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/),
    'email-address': lazily(EMAIL, ''),
    hostname: isString,
    integer: matching(/^[+-]?\d+$/),
    'ip-v4-address': isIpv4,
    'ip-v6-address': isIpv6,
    'markup-line': release.isAtLeast('1.2.0') ? (text) => text !== '' && !text.includes('\n') : () => true,
    'markup-multiline': () => true,
    'non-negative-integer': matching(/^\+?\d+$/),
    'positive-integer': matching(/^\+?0*[1-9]\d*$/),
    string: isString,
    token: (text) => ASCII_TOKEN.test(text) || isWideToken(text),
    uri: isEarly ? isUri : (text) => isUri(text) && text[1] !== ':',
    'uri-reference': isUriReference,
    uuid: lazily(uuidOf(isEarly ? '4' : '[45]'), 'i'),
    'year-month-duration': matching(/^-?P(?=.)(?:\d+Y)?(?:\d+M)?$/),
  };
}

const testsByRelease = new Map<Release, Record<DatatypeName, TextTest>>();

/** Whether a text is of a data type, as one release defines the types. */
export function datatypeTests(release: Release): Readonly<Record<DatatypeName, TextTest>> {
  const tests = testsByRelease.get(release) ?? testsFor(release);
  testsByRelease.set(release, tests);
  return tests;
}

/** Whether a text has the shape of a UUID of any version. */
export function looksLikeUuid(text: string): boolean {
  return text.length === 36 && /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i.test(text);
}

/** The form in which identifiers compare: letter case matters, except in a UUID. */
export function comparableId(id: string): string {
  return id.length === 36 && id[8] === '-' && id[23] === '-' ? id.toLowerCase() : id;
}
