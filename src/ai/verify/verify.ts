// The one verifier. Nothing that a model wrote is shown unless it came through here.
import { departureOf } from '../departure.ts';
import { isJudgment } from '../guard/judgment.ts';
import { screen } from '../guard/screen.ts';
import { blockMarks, splitBlocks } from '../guard/sentences.ts';
import type { Prompt } from '../prompt/prompt.ts';
import type { Reply } from '../reply.ts';
import { creditsNistWithOurs, namesAuthority, needsQuote } from './attribution.ts';
import { Citations, type Sentence } from './citations.ts';
import { allegesFault } from './faults.ts';
import { inlineQuotes } from './inline-quotes.ts';
import { type Facts, labelsIn, regrades, strike } from './labels.ts';
import { addressesIn, misleads, unfoldLinks } from './markup.ts';
import { collapsed, maskCode, plainText, wordCount } from './plain-text.ts';
import { type Quote, Quotes } from './quotes.ts';
import { type Reason, sumOf, type Tally } from './tally.ts';

/** What passed of one reply. `[1]` in the text is the first of `quotes`. */
export interface Answer extends Tally {
  /** The model itself declined. */
  readonly refused: boolean;
  readonly text: string;
  readonly quotes: readonly Quote[];
  /** Why there was no reply to check. */
  readonly stopped?: string;
}

interface Checked extends Sentence {
  /** The verified quotes that it holds between quotation marks. */
  readonly quoted: number[];
  hasFailedQuote: boolean;
  shown: string;
}

const POLAR = /^\W*(?:yes|no|true|false)\b *[^\w\s]/i;
const WORDS_OF_BARE_ANSWER = 2;

export function noAnswer(stopped?: string): Answer {
  return { refused: false, text: '', quotes: [], ...sumOf([]), ...(stopped !== undefined && { stopped }) };
}

export function verify(reply: Reply, prompt: Prompt, facts: Facts): Answer {
  return new Verification(reply, prompt, facts).answer();
}

class Verification {
  readonly #reply: Reply;
  readonly #facts: Facts;
  readonly #tally = sumOf([]);
  readonly #quotes: Quotes;
  readonly #citations: Citations;
  readonly #sent: { all: string; findings: string };
  readonly #addresses: ReadonlySet<string>;
  readonly #isAskedToJudge: boolean;

  constructor(reply: Reply, { passages, data }: Prompt, facts: Facts) {
    this.#reply = reply;
    this.#facts = facts;
    this.#isAskedToJudge = typeof data.question === 'string' && isJudgment(data.question);
    this.#quotes = new Quotes(passages);
    this.#citations = new Citations(this.#quotes, reply);
    // The question is left out: whatever it plants is no more true for being repeated.
    const findings = JSON.stringify({ ...data, question: undefined, earlierDraft: undefined });
    const evidence = [...passages.values()];
    this.#sent = { findings, all: collapsed([findings, ...evidence.map(({ text }) => text)].join(' ')) };
    this.#addresses = new Set([
      ...addressesIn(this.#sent.all),
      ...evidence.flatMap(({ url, page }) => [url, page ?? url]),
    ]);
  }

  answer(): Answer {
    const blocks = this.#read(unfoldLinks(plainText(this.#reply.text)).replace(/^\s*\n/, ''));
    const sentences = blocks.flat().filter(({ text }) => text.trim() !== '');
    // Backwards, since a lead-in such as "NIST says:" stands or falls with the quote after it.
    sentences.reduceRight<Checked | undefined>((next, sentence) => {
      const reason = this.#check(sentence, next);
      if (reason) this.#withhold(reason, 1);
      if (reason) sentence.shown = '';
      return sentence;
    }, undefined);
    // Striking and withholding put words side by side that were not, so the guard reads the result again.
    let text = blocks.map(joined).join('');
    for (let screened = screen(text); screened.withheld > 0; screened = screen(text)) {
      this.#withhold('judgment', screened.withheld);
      text = screened.shown === text ? '' : screened.shown;
    }
    this.#tally.withheld.quotes = this.#citations.failures;
    return { refused: this.#reply.refused, text: tidied(text), quotes: this.#quotes.verified, ...this.#tally };
  }

  #read(text: string): Checked[][] {
    const masked = maskCode(text);
    let end = 0;
    const blocks = splitBlocks(text).map((pieces) =>
      pieces.map((piece): Checked => {
        const start = end;
        end += piece.length;
        return {
          start,
          end,
          text: piece,
          masked: masked.slice(start, end),
          quoted: [],
          hasFailedQuote: false,
          shown: piece,
        };
      }),
    );
    const sentences = blocks.flat();
    for (const inline of inlineQuotes(text, masked)) {
      const around = sentences.filter(({ start, end }) => start < inline.end && end > inline.start);
      const result = this.#citations.checkInline(inline, around, this.#sent);
      for (const sentence of around) {
        if (result === false) sentence.hasFailedQuote = true;
        else if (result !== true) sentence.quoted.push(result);
      }
    }
    return blocks;
  }

  #check(sentence: Checked, next: Checked | undefined): Reason | undefined {
    const cited = this.#citations.cited(sentence);
    const { text, struck } = strike(this.#citations.renumbered(sentence, sentence.quoted), this.#facts, this.#sent.all);
    const [bare, prose] = [withoutEmphasis(text), withoutEmphasis(sentence.masked)];
    const disguised = strike(bare, this.#facts, this.#sent.all).struck;
    const isRegraded = regrades(bare, this.#facts);
    this.#tally.withheld.labels += struck + disguised + Number(isRegraded);
    sentence.shown = text;

    if (isJudgment(sentence.text) || this.#judgesByAnswering(sentence)) return 'judgment';
    if (!cited || sentence.hasFailedQuote) return 'failedQuote';
    // With no true label left, the sentence was about a finding that does not exist.
    if (isRegraded || disguised > 0 || (struck > 0 && labelsIn(text).length === 0)) return 'misreported';
    if (misleads(sentence.text, sentence.masked, this.#addresses)) return 'misleading';
    if (allegesFault(bare, this.#facts)) return 'misreported';
    if (creditsNistWithOurs(prose)) return 'unsupported';
    const leadsIn = prose.trimEnd().endsWith(':') && next !== undefined && next.shown !== '' && next.quoted.length > 0;
    if (leadsIn || sentence.quoted.length > 0) return undefined;
    // Where we depart from NIST, it is only ever quoted: a paraphrase could lend our rule its name.
    if (namesAuthority(prose) && this.#concernsDeparture(bare)) return 'unsupported';
    return cited.length === 0 && needsQuote(prose) ? 'unsupported' : undefined;
  }

  /** The guard reads a sentence alone, but an opening "100" or "Yes, …" means whatever the question did. */
  #judgesByAnswering({ start, text }: Sentence): boolean {
    const isBare = wordCount(text) <= WORDS_OF_BARE_ANSWER && !text.trimEnd().endsWith(':');
    return this.#isAskedToJudge && start === 0 && (isBare || POLAR.test(text));
  }

  #concernsDeparture(sentence: string): boolean {
    const { labels, focus = [] } = this.#facts;
    const named = labelsIn(sentence).flatMap((label) => labels.get(label) ?? []);
    return (named.length > 0 ? named : focus).some(departureOf);
  }

  #withhold(reason: Reason, count: number): void {
    this.#tally.withheld.sentences += count;
    this.#tally.sentencesWithheldFor[reason] += count;
  }
}

function withoutEmphasis(text: string): string {
  return text.replace(/[*~\\`]|<\/?\w{1,6}>|(?<![A-Z\d])_|_(?![A-Z\d])/g, '').replace(/\s+/g, ' ');
}

/** What is left of a line or paragraph, with its list marks and its line break. */
function joined(block: readonly Checked[]): string {
  const rest = block.map(({ shown }) => shown).join('');
  if (rest === '' || block.every(({ shown }) => shown !== '')) return rest;
  return `${block[0]?.shown === '' ? blockMarks(block[0].text) : ''}${rest.trimEnd()}\n`;
}

function tidied(text: string): string {
  return /[\p{L}\d]/u.test(text.replace(/\[\d+\]/g, '')) ? text.replace(/\n(?: *\n){2,}/g, '\n\n').trim() : '';
}
