import type { Passage } from '../corpus/passage.ts';
import { isJudgment } from '../guard/judgment.ts';
import type { ClaimedQuote } from '../reply.ts';
import { collapsed, wordCount } from './plain-text.ts';

/** Words that were found in the passage named, with the pinned file that it comes from. */
export interface Quote extends Pick<Passage, 'title' | 'url' | 'page' | 'sha256' | 'retrieved'> {
  /** The passage's id in the request: `S2`. */
  readonly source: string;
  /** Its id in the corpus. */
  readonly passage: string;
  readonly text: string;
}

/** Fewer words can be found almost anywhere, and show nothing. */
export const LEAST_WORDS = 4;
const LEAST_LENGTH = 16;
/**
 * The guard withholds whatever it does not recognise, which would cost many true quotes. NIST's text is known, and
 * reads as a verdict only where it says how such a thing stands, as in what the value `implemented` means.
 */
const STANDING =
  /\b(?:system|control|component|objective|risk|package|requirement)s? (?:is|are|has|have|does|did|was|were|meets?)\b|\b(?:implemented|satisfied|secure|authorized|compliant|operational|operating|effective|adequate|approved)\b/i;
const LETTER = /[\p{L}\d]/u;

/** The verified quotes of one reply, numbered from 1 as they are found. */
export class Quotes {
  readonly verified: Quote[] = [];
  readonly #passages: ReadonlyMap<string, Passage>;

  constructor(passages: ReadonlyMap<string, Passage>) {
    this.#passages = passages;
  }

  get sources(): string[] {
    return [...this.#passages.keys()];
  }

  /** The quote's number, if it is verbatim in the passage that it names and reads as no verdict. */
  admit(claim: ClaimedQuote): number | undefined {
    const source = claim.source.replace(/^[\s[]+|[\s\]]+$/g, '').toUpperCase();
    const passage = this.#passages.get(source);
    const text = passage && wholeWords(collapsed(passage.text), collapsed(claim.text));
    if (!text || text.length < LEAST_LENGTH || wordCount(text) < LEAST_WORDS) return undefined;
    const known = this.verified.findIndex((quote) => quote.source === source && quote.text.includes(text));
    if (STANDING.test(text) && isJudgment(text)) return undefined;
    if (known >= 0) return known + 1;
    const { id, title, url, page, sha256, retrieved } = passage;
    return this.verified.push({ source, text, passage: id, title, url, page, sha256, retrieved });
  }
}

/** A quote that starts or ends inside a word gets the whole word, so that "invalid" is never quoted as "valid". */
function wholeWords(passage: string, words: string): string | undefined {
  let start = words === '' ? -1 : passage.indexOf(words);
  if (start < 0) return undefined;
  let end = start + words.length;
  const splitsWord = (at: number) => LETTER.test(passage.charAt(at - 1)) && LETTER.test(passage.charAt(at));
  while (splitsWord(start)) start--;
  while (splitsWord(end)) end++;
  return passage.slice(start, end);
}
