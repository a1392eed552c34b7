import { quote } from '../../text/quote.ts';
import { guarded, type WholeMatch } from '../compile.ts';
import { MetapathError } from '../syntax.ts';
import { PatternTranslation, UntranslatablePattern } from './pattern-translation.ts';

export interface Match {
  readonly start: number;
  readonly end: number;
  /** The whole match, and then what each group matched. */
  readonly groups: readonly (string | undefined)[];
}

/** One of Java's regular expressions, ready to run. */
export interface Pattern {
  readonly matchWhole: WholeMatch;
  occursIn(text: string): boolean;
  matchesIn(text: string): Match[];
}

const MAX_KEPT = 1000;
const compiled = new Map<string, Pattern>();

/** `flags` are XPath's: `i`, `m`, `s`, `x`, and `q` for a pattern that is plain text. */
export function compilePattern(source: string, flags = ''): Pattern {
  const key = `${flags}/${source}`;
  if (!/^[imsxq]*$/.test(flags)) throw new MetapathError(`${quote(flags)} is not made of the flags i, m, s, x and q`);
  if (compiled.size > MAX_KEPT) compiled.clear();
  try {
    const pattern = compiled.get(key) ?? translate(source, flags);
    compiled.set(key, pattern);
    return pattern;
  } catch (error) {
    if (!(error instanceof UntranslatablePattern || error instanceof SyntaxError)) throw error;
    const reason = error instanceof UntranslatablePattern ? `: ${error.message}` : '';
    throw new MetapathError(`${quote(source, 200)} is not a regular expression${reason}`);
  }
}

function translate(java: string, flags: string): Pattern {
  const plain = flags.includes('q') ? java.replaceAll(/[^A-Za-z0-9]/gu, '\\$&') : java;
  const { source, groupCount } = new PatternTranslation(plain, flags.replaceAll('i', ''));
  const ownFlags = flags.includes('i') ? 'iv' : 'v';
  const [anywhere, whole] = [new RegExp(source, `${ownFlags}g`), new RegExp(`^(?:${source})$`, ownFlags)];
  const groupsOf = (match: RegExpExecArray) => [
    match[0],
    ...Array.from({ length: groupCount }, (_, at) => match.groups?.[`g${at + 1}`]),
  ];
  return {
    matchWhole: guarded((text) => {
      const match = whole.exec(text);
      return match ? groupsOf(match) : undefined;
    }),
    occursIn: guarded((text) => text.search(anywhere) >= 0),
    matchesIn: guarded((text) =>
      Array.from(text.matchAll(anywhere), (match) => ({
        start: match.index,
        end: match.index + match[0].length,
        groups: groupsOf(match),
      })),
    ),
  };
}
