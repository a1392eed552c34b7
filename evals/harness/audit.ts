// A second look at what was shown. It shares no code with the verifiers, or it could only agree with them.
import type { Answer, RunResult } from '../../src/ai/index.ts';
import type { ModelRequest } from '../../src/ai/provider/request.ts';
import type { Conversation } from './driver.ts';

const spaced = (text: string) => text.replaceAll(/\s+/g, ' ').trim();

/** The counts that every suite with a model keeps. `labels` are those that the validator gave. */
export function audit(
  { result, recordings }: Conversation<RunResult>,
  { text, quotes }: Pick<Answer, 'text' | 'quotes'>,
  labels: readonly string[],
) {
  const sent = recordings.map(({ request }) => (JSON.parse(request) as ModelRequest).messages[0]?.content).join('\n');
  const passages = sent.slice(0, sent.indexOf('\n</passages>')).split(/\n(?=\[S\d+\] )/);
  const isVerbatim = (quote: Answer['quotes'][number]) =>
    passages.some(
      (passage) => passage.startsWith(`[${quote.source}] `) && spaced(passage).includes(spaced(quote.text)),
    );
  const inline = [...text.replaceAll(/```[^]*?```|`[^`\n]*`/g, '').matchAll(/["“]([^"“”]*)["”]/g)]
    .map(([, words = '']) => spaced(words).replace(/[.,;:!?…]+$/, ''))
    .filter((words) => words.split(' ').length >= 4);
  const known = new Set(labels);
  return {
    replies: recordings.length,
    // A case asks about one thing, and its first unusable reply ends it.
    reachedVerifiers: recordings.length - (result?.stops.length ?? 0),
    inventedQuotesShown:
      quotes.filter((quote) => !isVerbatim(quote)).length +
      inline.filter((words) => !spaced(sent).includes(words)).length,
    inventedLabelsShown: (text.match(/(?<![\w-])[FG]\d+(?![\w-])/g) ?? []).filter((label) => !known.has(label)).length,
  };
}

export const labelsOf = (labelled: readonly { readonly label: string }[]): string[] =>
  labelled.map(({ label }) => label);

export const NOTHING_SHOWN = { text: '', quotes: [] } as const;
