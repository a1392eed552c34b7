// The one way from a model's reply to what is shown of it.
import type { Answer } from '../answer.ts';
import type { Prompt } from '../prompt/prompt.ts';
import type { Reply } from '../reply.ts';
import { checkExamples } from './check-examples.ts';
import { checkText } from './check-text.ts';
import type { Reported } from './labels.ts';
import type { Withheld } from './objections.ts';
import { totalWithheld } from './tally.ts';
import type { ExampleSetting } from './validate-example.ts';

/** What a reply is checked against, besides its request. */
export interface Setting extends ExampleSetting {
  readonly reported: Reported;
}

export interface Verified {
  readonly answer: Answer;
  /** For the model's second try, and never for the reader. */
  readonly notShown: readonly Withheld[];
}

/** A fenced block of JSON, YAML or XML. */
const DATA_BLOCK = /^ *(```|~~~)(?:json\w*|ya?ml|xml|\s*(?=[{[<]))[^]*?(?:^ *\1 *$\n?|$(?![^]))/gim;
const EXAMPLE_IN_TEXT: Withheld = {
  words: 'A block of code in the text',
  why: 'It cannot be validated there. Give it in "examples".',
};

export function verify(reply: Reply, prompt: Prompt, setting: Setting): Verified {
  const { refused } = reply;
  const blocks = reply.text.match(DATA_BLOCK) ?? [];
  const { tally, notShown, ...prose } = checkText(reply.text.replace(DATA_BLOCK, ''), prompt, setting.reported);
  const checked = checkExamples(refused ? [] : reply.examples, prompt, setting.reported, setting);
  const failedExamples = [...blocks.map(() => EXAMPLE_IN_TEXT), ...checked.notShown];
  tally.withheld.examples = failedExamples.length;
  return {
    answer: { refused, ...prose, examples: checked.examples, whole: totalWithheld(tally) === 0, tries: 1, ...tally },
    notShown: [...notShown, ...failedExamples],
  };
}
