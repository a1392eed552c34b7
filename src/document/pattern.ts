/** A regular expression that matches any of the named parts. Only their sources count, not their flags. */
export function anyOf(parts: readonly (RegExp | string)[], flags = ''): RegExp {
  return new RegExp(parts.map((part) => (typeof part === 'string' ? part : part.source)).join('|'), flags);
}
