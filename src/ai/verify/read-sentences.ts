// Splits a reply's text into sentences, and ties each to what it cites and quotes.
import { splitBlocks } from '../guard/sentences.ts';
import { namesAuthority } from './attribution.ts';
import type { Citations } from './citations.ts';
import { type InlineQuote, inlineQuotes } from './inline-quotes.ts';
import { replaceWrittenMarks } from './marks.ts';
import { collapsed, maskCode, wordCount } from './plain-text.ts';
import type { Sent } from './sent.ts';

export interface ReplySentence {
  /** Where it lies in the reply's text. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** A copy with its code blanked out. */
  readonly masked: string;
  /** The ids of the sentences and facts that it cites. */
  readonly cited: readonly string[];
  /** The ids of NIST's sentences from which it has words in quotation marks. */
  readonly quoted: string[];
  /** The ids that name nothing, and the words in quotation marks that are in no passage. */
  readonly failures: string[];
}

/** Fewer words in quotation marks may be a name or a value. */
const LEAST_QUOTED_WORDS = 4;
const LONGEST_NAME = 60;

/** The sentences of each line or paragraph. */
export function readSentences(text: string, citations: Citations, sent: Sent): ReplySentence[][] {
  const maskedText = maskCode(text);
  let end = 0;
  const blocks = splitBlocks(text).map((pieces) =>
    pieces.map((piece): ReplySentence => {
      const start = end;
      end += piece.length;
      const masked = maskedText.slice(start, end);
      const written: string[] = [];
      replaceWrittenMarks(piece, masked, (ids) => String(written.push(...ids)));
      const cited = written.flatMap((id) => citations.idOf(id) ?? []);
      const failures = written.filter((id) => !citations.idOf(id));
      return { start, end, text: piece, masked, cited, quoted: [], failures };
    }),
  );
  for (const quote of inlineQuotes(text, maskedText)) {
    const around = blocks.flat().filter((sentence) => sentence.start < quote.end && sentence.end > quote.start);
    const words = collapsed(quote.text).replace(/^[… .]+|[….,;:!? ]+$/g, '');
    if (isNoQuoteOfNist(quote, words, around, sent)) continue;
    const cited = around.flatMap((sentence) => sentence.cited);
    const holders = citations.sentencesHolding(words, cited);
    for (const sentence of around) {
      if (holders) sentence.quoted.push(...holders);
      else sentence.failures.push(words);
    }
  }
  return blocks;
}

/** Whether words in quotation marks or italics are emphasis, a name, or the validator's own. */
function isNoQuoteOfNist({ isEmphasis }: InlineQuote, words: string, around: readonly ReplySentence[], sent: Sent) {
  const citesNist = around.some(({ cited }) => cited.some((id) => id.startsWith('S')));
  const namesNist = namesAuthority(around.map(({ masked }) => masked).join(''));
  const isAttributed = citesNist || namesNist;
  const count = wordCount(words);
  if (isEmphasis && (!isAttributed || count <= LEAST_QUOTED_WORDS)) return true;
  // Such as a command from a finding's help, in a sentence that also cites.
  if (isEmphasis && !namesNist && sent.ours.includes(words)) return true;
  if (count < LEAST_QUOTED_WORDS && words.length < LONGEST_NAME) {
    return count <= 1 || !isAttributed || sent.all.includes(words);
  }
  return !isAttributed && sent.ours.includes(words);
}
