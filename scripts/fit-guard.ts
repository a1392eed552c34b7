// Fits the guard's weights to the tuning sentences, by logistic regression. The same sentences give the same bytes.
// `--check` only compares the result with the committed weights.
import { readFileSync, writeFileSync } from 'node:fs';
import { featuresOf, scoreOf } from '../src/ai/guard/features.ts';
import { segmentsOf } from '../src/ai/guard/segments.ts';
import { splitSentences } from '../src/ai/guard/sentences.ts';
import { topicOf } from '../src/ai/guard/topics.ts';
import { compareText } from '../src/text/quote.ts';

const SENTENCES = 'evals/cases/guard-tuning.jsonl';
const WEIGHTS = 'src/ai/guard/weights.json';
const PASSES = 20;
const LEARNING_RATE = 0.25;
/** The share of features left out of each step, so that no sentence is known by one word alone. */
const DROPOUT = 0.4;
/** Smaller weights change no verdict to speak of, and are most of the file. */
const LEAST_WEIGHT = 0.1;

interface Sentence {
  readonly text: string;
  readonly judgment: boolean;
}

let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;

/** A verdict in backticks is still a verdict, and no written sentence teaches that. */
function withVerdictAsCode({ text, judgment }: Sentence): Sentence[] {
  const isVerdict = (word: string) => ['verdict', 'conformity'].includes(topicOf(word) ?? '');
  const coded = text.replace(/(?<=\b(?:is|are) )[a-z]+(?=\.$)/, (word) => (isVerdict(word) ? `\`${word}\`` : word));
  return judgment && coded !== text ? [{ text: coded, judgment }] : [];
}

const sentences = readFileSync(SENTENCES, 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Sentence);
const examples = [...sentences, ...sentences.flatMap(withVerdictAsCode)]
  .map(({ text, judgment }) => ({ judgment, segments: splitSentences(text).flatMap(segmentsOf).map(featuresOf) }))
  .filter(({ segments }) => segments.length > 0);

const weights = new Map<string, number>();
for (let pass = 0; pass < PASSES; pass++) {
  const rate = LEARNING_RATE * (1 - pass / PASSES);
  const shuffled = examples.map((example) => ({ example, order: random() })).sort((a, b) => a.order - b.order);
  for (const { judgment, segments } of shuffled.map(({ example }) => example)) {
    // A sentence judges if any segment does, so each step learns from the likeliest. At first that is not known.
    const likeliest = segments.reduce((a, b) => (pass > 0 && scoreOf(b, weights) > scoreOf(a, weights) ? b : a));
    const features = [...likeliest]
      .filter(() => random() >= DROPOUT)
      .map(([name, value]) => [name, value / (1 - DROPOUT)] as const);
    const error = Number(judgment) - 1 / (1 + Math.exp(-scoreOf(features, weights)));
    for (const [name, value] of features) weights.set(name, (weights.get(name) ?? 0) + rate * error * value);
  }
}

const lines = [...weights]
  .filter(([, weight]) => Math.abs(weight) >= LEAST_WEIGHT)
  .sort(([a], [b]) => compareText(a, b))
  .map(([name, weight]) => `${JSON.stringify(name)}:${Number(weight.toFixed(2))}`);
const fitted = `{\n${lines.join(',\n')}\n}\n`;
if (!process.argv.includes('--check')) writeFileSync(WEIGHTS, fitted);
else if (readFileSync(WEIGHTS, 'utf8') !== fitted)
  throw new Error(`${WEIGHTS} is out of date: run npx tsx scripts/fit-guard.ts`);
