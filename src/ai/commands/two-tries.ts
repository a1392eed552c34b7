// Asks a model, checks its reply and, if that leaves anything to improve, asks once more.
import { shortened } from '../../text/quote.ts';
import { type Answer, noAnswer } from '../answer.ts';
import { buildPrompt, type Contents, type Prompt } from '../prompt/prompt.ts';
import type { LanguageModel } from '../provider/language-model.ts';
import type { Reply } from '../reply.ts';
import { sumOf, totalWithheld } from '../verify/tally.ts';
import { type Setting, type Verified, verify } from '../verify/verify.ts';

/** What a command makes of a reply, besides its words. */
export interface Appraisal<Result> {
  readonly result: Result;
  /** Of two replies, the one with the higher merit is shown, whatever was withheld from it. */
  readonly merit: number;
  /** What to tell the model, where the result calls for another try. */
  readonly feedback?: Contents['data'];
}

interface Try<Result> extends Verified, Partial<Appraisal<Result>> {
  readonly reply: Reply;
}

const LONGEST_EARLIER_TEXT = 2000;
const LONGEST_WITHHELD_WORDS = 200;
const MOST_WITHHELD = 8;

export async function bestOfTwoTries<Result>(
  model: LanguageModel,
  contents: Contents,
  setting: Setting,
  appraise?: (reply: Reply) => Appraisal<Result>,
): Promise<{ answer: Answer; result?: Result; reply?: Reply }> {
  const tryWith = async (prompt: Prompt): Promise<Try<Result> | string> => {
    const { reply, stopped } = await model.ask(prompt);
    if (!reply) return stopped;
    return { reply, ...verify(reply, prompt, setting), ...(!reply.refused && appraise?.(reply)) };
  };
  const first = await tryWith(buildPrompt(contents));
  if (typeof first === 'string') return { answer: noAnswer(first) };
  if (first.answer.whole && !first.feedback) return first;

  const second = await tryWith(buildPrompt(contents, { ...first.feedback, earlierReply: feedbackOnWords(first) }));
  if (typeof second === 'string') return { ...first, answer: { ...first.answer, tries: 2 } };
  const better = isBetter(second, first) ? second : first;
  return { ...better, answer: { ...better.answer, tries: 2, ...sumOf([first.answer, second.answer]) } };
}

function feedbackOnWords({ reply, answer, notShown }: Try<unknown>) {
  if (answer.whole) return undefined;
  return {
    refused: reply.refused,
    text: shortened(reply.text, LONGEST_EARLIER_TEXT),
    withheld: notShown
      .slice(0, MOST_WITHHELD)
      .map(({ words, why }) => ({ words: shortened(words, LONGEST_WITHHELD_WORDS), why })),
    next: 'This is your last try. Give your whole reply again, with what was withheld mended or left out and the rest unchanged.',
  };
}

function isBetter(second: Try<unknown>, first: Try<unknown>): boolean {
  // A model that declined once is not talked round, and one that declines on reflection is believed.
  if (first.answer.refused !== second.answer.refused && first.result === undefined) return second.answer.refused;
  const measures = ({ merit = -1, answer }: Try<unknown>) => [
    merit,
    Number(answer.text !== '' || answer.examples.length > 0),
    -totalWithheld(answer),
  ];
  const ofFirst = measures(first);
  const differences = measures(second).map((measure, at) => measure - (ofFirst[at] ?? 0));
  return (differences.find((difference) => difference !== 0) ?? 1) > 0;
}
