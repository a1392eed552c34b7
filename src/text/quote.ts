const MAX_QUOTED = 80;
// Control characters, line separators, and the invisible marks that reorder or hide text.
// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ufeff]/g;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** Makes a user's text safe to print on one line of a terminal. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => SHORT_ESCAPES[mark] ?? unicodeEscape(mark));
}

export function shortened(text: string, limit: number): string {
  return text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** A user's value as a message shows it: a Markdown code span, whose fence is longer than any backticks inside. */
export function quote(text: string, limit = MAX_QUOTED): string {
  if (text === '') return '""';
  const shown = printable(shortened(text, limit));
  if (!shown.includes('`')) return `\`${shown}\``;
  const fence = '`'.repeat(longestBacktickRun(shown) + 1);
  return `${fence} ${shown} ${fence}`;
}

export function longestBacktickRun(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** `a`, `a or b`, `a, b or c`. */
export function listed(items: readonly string[], conjunction: 'or' | 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function quotedList(items: readonly string[], conjunction: 'or' | 'and', limit = 12, length?: number): string {
  const shown = items.slice(0, items.length > limit + 1 ? limit : undefined).map((item) => quote(item, length));
  return listed(shown.length < items.length ? [...shown, `${items.length - shown.length} more`] : shown, conjunction);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

export function withArticle(noun: string): string {
  if (/^[\w-]*(?:metadata|matter|[^su]s)$/.test(noun) && !/-(?:results|milestones)$/.test(noun)) return `the ${noun}`;
  return `${/^`?(?:[aeio]|u(?!s|r|u)|rlink)/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

/** Orders by code unit, whatever the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
