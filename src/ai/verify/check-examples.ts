// No example that a model wrote is shown unless it came through here.
import { OSCAL_NAMESPACE } from '../../model/definition.ts';
import type { JsonValue } from '../../text/json.ts';
import { shortened } from '../../text/quote.ts';
import type { Example } from '../answer.ts';
import { OMITTED } from '../prompt/disclosure.ts';
import type { Prompt } from '../prompt/prompt.ts';
import type { ProposedExample } from '../reply.ts';
import type { Reported } from './labels.ts';
import { addressesIn } from './markup.ts';
import type { Withheld } from './objections.ts';
import { plainText } from './plain-text.ts';
import { sentIn } from './sent.ts';
import { type ExampleSetting, validateExample } from './validate-example.ts';
import { holdsUnverified, VERDICTS, writesJudgment } from './written-values.ts';

const MOST_EXAMPLES = 4;
const LONGEST_EXAMPLE = 4000;
const LONGEST_NAME = 80;
const EXAMPLE_HOST = /^(?:https?:\/\/|mailto:)?(?:[\w.-]+@)?(?:www\.)?example\.(?:org|com)(?:\/|$)/;
const NAMES_A_CONTROL = ['control-id', 'statement-id', 'target-id'];

export function checkExamples(
  proposed: readonly ProposedExample[],
  prompt: Prompt,
  reported: Reported,
  setting: ExampleSetting,
): { examples: Example[]; notShown: Withheld[] } {
  const examples: Example[] = [];
  const notShown: Withheld[] = [];
  for (const [at, example] of proposed.entries()) {
    const checked = at < MOST_EXAMPLES ? checkExample(example, prompt, reported, setting) : 'There are too many.';
    if (typeof checked !== 'string') examples.push(checked);
    else notShown.push({ words: `The example of ${shortened(example.of, LONGEST_NAME)}`, why: checked });
  }
  return { examples, notShown };
}

/** The example, or why it is withheld. */
function checkExample({ of, value }: ProposedExample, prompt: Prompt, reported: Reported, setting: ExampleSetting) {
  if (value.length > LONGEST_EXAMPLE) return 'It is too long.';
  const strings: [key: string, text: string][] = [];
  let parsed: JsonValue;
  try {
    parsed = JSON.parse(value, (key, each: unknown) => {
      if (typeof each !== 'string') return each;
      strings.push([key, plainText(each)]);
      return plainText(each);
    }) as JsonValue;
  } catch {
    return 'Its value is not JSON text.';
  }
  const texts = strings.map(([, text]) => text);
  if (texts.some((text) => /\s/.test(text) && writesJudgment(text))) {
    return 'Its prose reads as a judgment of a control or a system. Write TODO there.';
  }
  if (givesVerdict(strings, prompt)) return "It gives one of the author's controls a status. Write TODO for the id.";
  const { addresses } = sentIn(prompt);
  const isKnown = (address: string) =>
    addresses.has(address) || address === OSCAL_NAMESPACE || EXAMPLE_HOST.test(address);
  const isUnverified = (text: string) => holdsUnverified(text, reported, isKnown) || !addressesIn(text).every(isKnown);
  if (texts.some((text) => isUnverified(text) || text.includes(OMITTED))) {
    return `It holds a label, a statement about NIST, "${OMITTED}", or an address that is not at example.org.`;
  }
  return validateExample(of.replaceAll('`', '').trim(), parsed, setting);
}

/** Beside a control that the user named, `"state": "implemented"` would answer whether it is. */
function givesVerdict(strings: readonly (readonly [string, string])[], { data }: Prompt): boolean {
  const said = JSON.stringify(data).toLowerCase();
  const controlOf = (id: string) => id.toLowerCase().split(/[._]/)[0] ?? '';
  return (
    strings.some(([, text]) => VERDICTS.includes(text)) &&
    strings.some(([key, id]) => NAMES_A_CONTROL.includes(key) && /\d/.test(id) && said.includes(controlOf(id)))
  );
}
