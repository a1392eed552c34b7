import type { Answer, Quote } from '../answer.ts';
import type { Prompt } from '../prompt/prompt.ts';
import { replaceShownMarks } from './marks.ts';
import { collapsed } from './plain-text.ts';

/** What one reply may cite. Until the text is final, each id has a provisional mark, its place among all that were sent. */
export class Citations {
  readonly #prompt: Prompt;
  readonly #ids: readonly string[];

  constructor(prompt: Prompt) {
    this.#prompt = prompt;
    this.#ids = [...prompt.sentences.keys(), ...prompt.facts.keys()];
  }

  /** The id of what was sent, if `written` names such a thing. A passage of one sentence stands for that sentence. */
  idOf(written: string): string | undefined {
    const isLoneSentence = !this.#ids.includes(`${written}.2`);
    return [written, ...(isLoneSentence ? [`${written}.1`] : [])].find((id) => this.#ids.includes(id));
  }

  provisionalMark(id: string): string {
    return `[${this.#ids.indexOf(id) + 1}]`;
  }

  /** The sentences in which these words stand verbatim: of the passages cited or, if none is, of any. */
  sentencesHolding(words: string, cited: readonly string[]): string[] | undefined {
    const all = [...this.#prompt.sentences].map(([id, { source, text }]) => ({ id, source, text: collapsed(text) }));
    const citedSources = all.filter(({ id }) => cited.includes(id));
    for (const wanted of new Set((citedSources.length > 0 ? citedSources : all).map(({ source }) => source))) {
      const passage = all.filter(({ source }) => source === wanted);
      const start = indexOfWholeWords(passage.map(({ text }) => text).join(' '), words);
      if (start < 0) continue;
      let end = -1;
      return passage.flatMap(({ id, text }) => {
        const from = end + 1;
        end = from + text.length;
        return from < start + words.length && end > start ? id : [];
      });
    }
    return undefined;
  }

  /** Numbers the marks that are left in the order of reading, and gives what they cite. */
  finish(provisional: string): Pick<Answer, 'text' | 'quotes' | 'facts'> {
    const quotes: Quote[] = [];
    const facts: string[] = [];
    const marks = new Map<string, string>();
    const text = replaceShownMarks(provisional, ({ number }) => {
      const id = this.#ids[number - 1] ?? '';
      const [quote, fact] = [this.#quoteOf(id), this.#prompt.facts.get(id)];
      if (!marks.has(id) && quote) marks.set(id, `[${quotes.push(quote)}]`);
      if (!marks.has(id) && fact) marks.set(id, `[T${facts.push(fact)}]`);
      return marks.get(id) ?? '';
    });
    return { text, quotes, facts };
  }

  #quoteOf(sentence: string): Quote | undefined {
    const sent = this.#prompt.sentences.get(sentence);
    if (!sent) return undefined;
    const { id, title, url, page, sha256, retrieved } = sent.passage;
    const { source, value, text } = sent;
    return { source, sentence, value, text, passage: id, title, url, page, sha256, retrieved };
  }
}

/** So that "invalid" is never quoted as "valid". */
function indexOfWholeWords(text: string, words: string): number {
  const splitsWord = (at: number) => /^[\p{L}\d]{2}$/u.test(text.charAt(at - 1) + text.charAt(at));
  for (let at = text.indexOf(words); at >= 0; at = text.indexOf(words, at + 1)) {
    if (!splitsWord(at) && !splitsWord(at + words.length)) return at;
  }
  return -1;
}
