import type { Span } from '../../document/source-document.ts';
import type { Reply } from '../reply.ts';
import { namesAuthority } from './attribution.ts';
import type { InlineQuote } from './inline-quotes.ts';
import { collapsed, wordCount } from './plain-text.ts';
import { LEAST_WORDS, type Quotes } from './quotes.ts';

/** A sentence, where it lies in the reply's text, and a copy with its code blanked out. */
export interface Sentence extends Span {
  readonly text: string;
  readonly masked: string;
}

const MARKER = /\[\^? ?(S?\d+(?: ?[,;–-] ?S?\d+)*) ?\]|【(\d+)】/g;
const PASSAGE = /(?<!Amazon |AWS |[\w-])S\d+\b/g;

const wordsOnly = (text: string) => ` ${(text.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join(' ')} `;

/** Ties the sentences of one reply to its quotes, listed and inline. */
export class Citations {
  /** How many quotes failed, or were pointed at and never given. */
  failures = 0;
  readonly #quotes: Quotes;
  /** For each listed quote, its number among the verified. */
  readonly #numbers: readonly (number | undefined)[];
  readonly #failedWords: string[];
  readonly #dangling = new Set<string>();

  constructor(quotes: Quotes, { quotes: claims }: Reply) {
    this.#quotes = quotes;
    this.#numbers = claims.map((claim) => quotes.admit(claim));
    const failed = claims.filter((_, at) => !this.#numbers[at]);
    this.#failedWords = failed.map(({ text }) => wordsOnly(text));
    this.failures = failed.length;
  }

  /** The verified quotes that a sentence points at. Undefined if it points at, or repeats, any other. */
  cited({ text, masked }: Sentence): number[] | undefined {
    const keys = [...masked.matchAll(MARKER)].flatMap((match) => keysOf(match[1] ?? match[2]));
    const numbers = [...keys, ...(masked.match(PASSAGE) ?? [])].map((key) => this.#numberOf(key));
    const words = wordsOnly(text.replace(MARKER, ''));
    const repeats = (failed: string) =>
      (wordCount(failed) >= LEAST_WORDS && words.includes(failed)) ||
      (wordCount(words) >= LEAST_WORDS && failed.includes(words));
    return numbers.every((number) => number !== undefined) && !this.#failedWords.some(repeats) ? numbers : undefined;
  }

  /**
   * Checks words in quotation marks against the passage that their sentences name or, if they name none, against all.
   * Gives the quote's number, or whether the words may stand as a name or as the validator's own.
   */
  checkInline(
    inline: InlineQuote,
    around: readonly Sentence[],
    sent: { all: string; findings: string },
  ): number | boolean {
    const text = collapsed(inline.text).replace(/^[… .]+|[….,;:!? ]+$/g, '');
    const context = around.map(({ masked }) => masked).join('');
    const sources = this.#sourcesNamed(context);
    const isAttributed = sources.length > 0 || namesAuthority(context);
    const words = wordCount(text);
    if (inline.isEmphasis && (!isAttributed || words <= LEAST_WORDS)) return true;
    if (words < LEAST_WORDS && text.length < 60) {
      if (words <= 1 || !isAttributed || sent.all.includes(text)) return true;
    } else if (!isAttributed && sent.findings.includes(text)) return true;
    for (const source of sources.length > 0 ? sources : this.#quotes.sources) {
      const number = this.#quotes.admit({ source, text });
      if (number) return number;
    }
    if (!this.#failedWords.includes(wordsOnly(text))) this.failures++;
    return false;
  }

  /** The sentence with its markers renumbered to the verified quotes, and with one for each of `more` that it lacks. */
  renumbered({ text, masked }: Sentence, more: readonly number[]): string {
    const marked = text.replace(MARKER, (written, list: string | undefined, wide: string, at: number) => {
      if (masked[at] === '\0') return written;
      return keysOf(list ?? wide)
        .map((key) => `[${this.#numberOf(key)}]`)
        .join('');
    });
    const added = [...new Set(more)].map((number) => `[${number}]`).filter((marker) => !marked.includes(marker));
    const { length } = marked.trimEnd();
    return added.length > 0 ? `${marked.slice(0, length)} ${added.join('')}${marked.slice(length)}` : marked;
  }

  #sourcesNamed(masked: string): string[] {
    const named = masked.match(PASSAGE);
    if (named) return named;
    const keys = [...masked.matchAll(MARKER)].flatMap((match) => keysOf(match[1] ?? match[2]));
    return keys.map((key) => this.#quotes.verified[(this.#numbers[Number(key) - 1] ?? 0) - 1]?.source ?? '');
  }

  #numberOf(key: string): number | undefined {
    const isListed = Number(key) >= 1 && Number(key) <= this.#numbers.length;
    if (isListed) return this.#numbers[Number(key) - 1];
    const number = this.#quotes.verified.findIndex(({ source }) => source === key) + 1;
    if (!number && !this.#dangling.has(key)) this.failures++;
    if (!number) this.#dangling.add(key);
    return number || undefined;
  }
}

function keysOf(list = ''): string[] {
  return list.match(/S?\d+/g) ?? [];
}
