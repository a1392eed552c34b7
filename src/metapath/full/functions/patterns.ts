import { quote } from '../../../text/quote.ts';
import type { Functions } from '../../functions.ts';
import { MetapathError } from '../../syntax.ts';
import { compilePattern, type Match } from '../pattern.ts';
import { ofTexts } from './define.ts';
import { wordsOf } from './text.ts';

/** The matches, and the pieces around them, of which there is one more. */
function split(text: string, source: string, flags: string): { matches: Match[]; pieces: string[] } {
  const pattern = compilePattern(source, flags);
  if (pattern.occursIn('')) throw new MetapathError(`the pattern ${quote(source)} must not match empty text`);
  const matches = pattern.matchesIn(text);
  const pieces = [...matches, undefined].map((match, at) => text.slice(matches[at - 1]?.end, match?.start));
  return { matches, pieces };
}

/** `$0` is the match and `$1` its first group; `\$` and `\\` are those characters. */
function filled(replacement: string, { groups }: Match): string {
  return replacement.replaceAll(/\\([\\$])|\$(\d+)/g, (_, literal: string | undefined, digits: string) => {
    if (literal) return literal;
    // Digits that would make the number too large are plain text.
    let length = digits.length;
    while (length > 1 && Number(digits.slice(0, length)) >= groups.length) length--;
    return (groups[Number(digits.slice(0, length))] ?? '') + digits.slice(length);
  });
}

function replace(text: string, pattern: string, replacement: string, flags = ''): string {
  const isPlain = flags.includes('q');
  if (!isPlain && /[\\$]/.test(replacement.replaceAll(/\\[\\$]|\$\d/g, '')))
    throw new MetapathError(
      `in the replacement ${quote(replacement)}, write \`\\$\` for \`$\` and \`\\\\\` for \`\\\``,
    );
  const { matches, pieces } = split(text, pattern, flags);
  const replaced = matches.map((match) => (isPlain ? replacement : filled(replacement, match)));
  return pieces.map((piece, at) => piece + (replaced[at] ?? '')).join('');
}

function tokenize(text: string, pattern?: string, flags = ''): string[] {
  if (pattern === undefined) return wordsOf(text);
  const { pieces } = split(text, pattern, flags);
  return text === '' ? [] : pieces;
}

export const PATTERN_FUNCTIONS: Functions = {
  matches: {
    ...ofTexts(2, 3, (text, pattern, flags = '') => compilePattern(pattern, flags).occursIn(text)),
    isBoolean: true,
  },
  replace: ofTexts(3, 4, replace),
  tokenize: ofTexts(1, 3, tokenize),
};
