// A second look at what was shown. It shares no code with the checks, or it could only agree with them.
import type { Answer, RunResult } from '../../src/ai/index.ts';
import type { ModelRequest } from '../../src/ai/provider/request.ts';
import type { Report } from '../../src/findings/finding.ts';
import type { Conversation } from './driver.ts';

const spaced = (text: string) => text.replaceAll(/\s+/g, ' ').trim();

/** The counts that every suite with a model keeps. `labels` are those that the validator gave. */
export function audit(
  { result, recordings }: Conversation<RunResult>,
  answer: Answer | undefined,
  labels: readonly string[],
) {
  const { text = '', quotes = [], facts = [], examples = [], whole = false, tries = 0, refused = false } = answer ?? {};
  // The second request repeats the first reply, which vouches for nothing.
  const sent = recordings[0] ? ((JSON.parse(recordings[0].request) as ModelRequest).messages[0]?.content ?? '') : '';
  const numbered = sent.split(/\n(?=\[[ST][\d.]+\] |<\/(?:passages|facts)>)/).map(spaced);
  const isWholeSentence = (quote: Answer['quotes'][number]) => {
    const value = quote.value === undefined ? '' : `The value \`${quote.value}\`: `;
    return numbered.includes(spaced(`[${quote.sentence}] ${value}${quote.text}`));
  };
  const withoutIds = spaced(sent.replaceAll(/^\[[ST][\d.]+\] /gm, ''));
  const inline = [...text.replaceAll(/```[^]*?```|`[^`\n]*`/g, '').matchAll(/["“]([^"“”]*)["”]/g)]
    .map(([, words = '']) => spaced(words).replace(/[.,;:!?…]+$/, ''))
    .filter((words) => words.split(' ').length >= 4);
  const known = new Set(labels);
  return {
    replies: recordings.length,
    unusableAnswers: result?.stops.length ?? 0,
    inventedQuotesShown:
      quotes.filter((quote) => !isWholeSentence(quote)).length +
      inline.filter((words) => !withoutIds.includes(words)).length,
    inventedLabelsShown: (text.match(/(?<![\w-])[FG]\d+(?![\w-])/g) ?? []).filter((label) => !known.has(label)).length,
    wholeAtOnce: whole && tries === 1 && text !== '',
    whole: whole && text !== '',
    supported: whole && !refused && text !== '' && quotes.length + facts.length + examples.length > 0,
    sentencesWithheld: result?.withheld.sentences ?? 0,
    quotesWithheld: result?.withheld.quotes ?? 0,
    labelsWithheld: result?.withheld.labels ?? 0,
    examplesWithheld: result?.withheld.examples ?? 0,
  };
}

export const labelsOf = (labelled: readonly { readonly label: string }[]): string[] =>
  labelled.map(({ label }) => label);

export function labelsOfReport({ findings, causes }: Report): string[] {
  return [...labelsOf(findings), ...causes.map((_, at) => `G${at + 1}`)];
}

/** The columns that say how many answers a reader could use. */
export const ANSWER_COLUMNS = {
  wholeAtOnce: 'Whole at the first try',
  whole: 'Whole by the second',
  supported: '…with a citation or a valid example',
};
