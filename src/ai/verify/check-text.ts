// The checks on a reply's prose. No sentence that a model wrote is shown unless it came through here.
import type { Answer } from '../answer.ts';
import { departureOf } from '../departure.ts';
import { isJudgment } from '../guard/judgment.ts';
import { screen } from '../guard/screen.ts';
import { blockMarks } from '../guard/sentences.ts';
import type { Prompt } from '../prompt/prompt.ts';
import { creditsNistWithOurs, namesAuthority, needsCitation } from './attribution.ts';
import { Citations } from './citations.ts';
import { allegesFault } from './faults.ts';
import { regrades } from './grades.ts';
import { findingsNamed, labelsIn, type Reported, strike } from './labels.ts';
import { replaceWrittenMarks, withMarksInPlace } from './marks.ts';
import { misleads, unfoldLinks } from './markup.ts';
import { type Objection, OBJECTIONS, type Withheld } from './objections.ts';
import { plainText, wordCount } from './plain-text.ts';
import { readSentences, type ReplySentence } from './read-sentences.ts';
import { type Sent, sentIn } from './sent.ts';
import { sumOf, type Tally } from './tally.ts';

export interface CheckedText extends Pick<Answer, 'text' | 'quotes' | 'facts'> {
  readonly tally: Tally;
  /** For the model's second try, and never for the reader. */
  readonly notShown: readonly Withheld[];
}

const YES_OR_NO = /^\W*(?:yes|no|true|false)\b *[^\w\s]/i;
const WORDS_OF_BARE_ANSWER = 2;

export function checkText(text: string, prompt: Prompt, reported: Reported): CheckedText {
  return new TextCheck(prompt, reported).run(text);
}

class TextCheck {
  readonly #reported: Reported;
  readonly #citations: Citations;
  readonly #sent: Sent;
  readonly #isAskedToJudge: boolean;
  readonly #tally = sumOf([]);
  readonly #notShown: Withheld[] = [];
  readonly #shown = new Map<ReplySentence, string>();

  constructor(prompt: Prompt, reported: Reported) {
    this.#reported = reported;
    this.#citations = new Citations(prompt);
    this.#sent = sentIn(prompt);
    this.#isAskedToJudge = typeof prompt.data.question === 'string' && isJudgment(prompt.data.question);
  }

  run(written: string): CheckedText {
    const plain = withMarksInPlace(unfoldLinks(plainText(written)).replace(/^\s*\n/, ''));
    const blocks = readSentences(plain, this.#citations, this.#sent);
    const sentences = blocks.flat().filter(({ text }) => text.trim() !== '');
    // Backwards, since a lead-in such as "NIST says:" stands or falls with the quote after it.
    for (let at = sentences.length - 1, sentence; (sentence = sentences[at]); at--) {
      const objection = this.#objectionTo(sentence, sentences[at + 1]);
      if (objection) this.#withhold(objection, sentence.text);
      if (objection) this.#shown.set(sentence, '');
    }
    // Striking and withholding put words side by side that were not, so the guard reads the result again.
    let text = blocks.map((block) => this.#whatIsLeftOf(block)).join('');
    for (let screened = screen(text); screened.withheld > 0; screened = screen(text)) {
      for (let count = 0; count < screened.withheld; count++) this.#withhold('judgment', '');
      text = screened.shown === text ? '' : screened.shown;
    }
    this.#tally.withheld.quotes = new Set(sentences.flatMap(({ failures }) => failures)).size;
    return { ...this.#citations.finish(tidied(text)), tally: this.#tally, notShown: this.#notShown.reverse() };
  }

  #objectionTo(sentence: ReplySentence, next: ReplySentence | undefined): Objection | undefined {
    const { text, struck } = strike(this.#withProvisionalMarks(sentence), this.#reported, this.#sent.all);
    const [bare, prose] = [withoutEmphasis(text), withoutEmphasis(sentence.masked)];
    const disguised = strike(bare, this.#reported, this.#sent.all).struck;
    const isRegraded = regrades(bare, this.#reported);
    this.#tally.withheld.labels += struck + disguised + Number(isRegraded);
    this.#shown.set(sentence, text);

    const uncited = replaceWrittenMarks(sentence.text, sentence.masked, () => '').replace(/ +(?=[.,;]\s*$)/, '');
    if (isJudgment(uncited) || this.#judgesByAnswering(sentence, uncited)) return 'judgment';
    if (sentence.failures.length > 0) return 'failedQuote';
    // With no true label left, the sentence was about a finding that does not exist.
    if (disguised > 0 || (struck > 0 && labelsIn(text).length === 0)) return 'inventedLabel';
    if (isRegraded) return 'regraded';
    if (misleads(sentence.text, sentence.masked, this.#sent.addresses)) return 'misleading';
    if (allegesFault(bare, this.#reported)) return 'inventedFault';
    if (creditsNistWithOurs(prose)) return 'oursAsNists';
    const leadsIn = prose.trimEnd().endsWith(':') && next && this.#shown.get(next) && next.quoted.length > 0;
    if (!leadsIn && sentence.quoted.length === 0) {
      // Where we depart from NIST, a paraphrase could lend our rule its name.
      if (namesAuthority(prose) && this.#concernsDeparture(bare)) return 'oursAsNists';
      if (sentence.cited.length === 0 && needsCitation(prose)) return 'uncited';
    }
    if (struck > 0) this.#notShown.push({ words: sentence.text.trim(), why: OBJECTIONS.inventedLabel.why });
    return undefined;
  }

  /** A sentence that quotes NIST also cites what it quotes, so that the whole sentence is printed under it. */
  #withProvisionalMarks({ text, masked, cited, quoted }: ReplySentence): string {
    const marksOf = (ids: readonly string[]) =>
      [...new Set(ids)].map((id) => this.#citations.provisionalMark(id)).join('');
    const marked = replaceWrittenMarks(text, masked, (ids) =>
      marksOf(ids.flatMap((id) => this.#citations.idOf(id) ?? [])),
    );
    const more = marksOf(quoted.filter((id) => !cited.includes(id)));
    const { length } = marked.trimEnd();
    return more === '' ? marked : `${marked.slice(0, length)} ${more}${marked.slice(length)}`;
  }

  /** The guard reads a sentence alone, but an opening "100" or "Yes, …" means whatever the question did. */
  #judgesByAnswering({ start }: ReplySentence, text: string): boolean {
    const isBare = wordCount(text) <= WORDS_OF_BARE_ANSWER && !text.trimEnd().endsWith(':');
    return this.#isAskedToJudge && start === 0 && (isBare || YES_OR_NO.test(text));
  }

  #concernsDeparture(sentence: string): boolean {
    return (findingsNamed(sentence, this.#reported) ?? this.#reported.focus ?? []).some(departureOf);
  }

  #withhold(objection: Objection, words: string): void {
    const { reason, why } = OBJECTIONS[objection];
    this.#tally.withheld.sentences++;
    this.#tally.sentencesWithheldFor[reason]++;
    this.#notShown.push({ words: words.trim(), why });
  }

  /** What is left of a line or paragraph, with its list marks and its line break. */
  #whatIsLeftOf(block: readonly ReplySentence[]): string {
    const kept = block.map((sentence) => this.#shown.get(sentence) ?? sentence.text);
    const rest = kept.join('');
    if (rest === '' || !kept.includes('')) return rest;
    return `${kept[0] === '' ? blockMarks(block[0]?.text ?? '') : ''}${rest.trimEnd()}\n`;
  }
}

function withoutEmphasis(text: string): string {
  return text.replace(/[*~\\`]|<\/?\w{1,6}>|(?<![A-Z\d])_|_(?![A-Z\d])/g, '').replace(/\s+/g, ' ');
}

function tidied(text: string): string {
  return /[\p{L}\d]/u.test(text.replace(/\[\d+\]/g, '')) ? text.replace(/\n(?: *\n){2,}/g, '\n\n').trim() : '';
}
