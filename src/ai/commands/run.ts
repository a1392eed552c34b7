import { TOOL } from '../../findings/report.ts';
import type { SessionOptions } from '../../node/session.ts';
import { type Corpus, CorpusError, openCorpus } from '../corpus/index.ts';
import type { Prompt } from '../prompt/prompt.ts';
import type { Model, Provenance } from '../provider/model.ts';
import type { ModelOptions } from '../provider/settings.ts';
import { Stopped } from '../stopped.ts';
import type { Facts } from '../verify/labels.ts';
import { sumOf, type Tally } from '../verify/tally.ts';
import { type Answer, noAnswer, verify } from '../verify/verify.ts';

export interface RunOptions extends SessionOptions, ModelOptions {}

/** What the results of all four commands start with. */
export interface RunResult extends Provenance, Tally {
  readonly reportVersion: 1;
  readonly tool: typeof TOOL;
  /** The model itself declined, in at least one reply. */
  readonly refused: boolean;
  /** Why a request brought no usable reply, each reason once. */
  readonly stops: readonly string[];
}

/** The SDK and the key are checked first, since obtaining the corpus can take a while. */
export async function prepare(model: Model, version: string | undefined): Promise<Corpus> {
  await model.connect();
  return openCorpus(version).catch(stopWithoutCorpus);
}

export function stopWithoutCorpus(error: unknown): never {
  throw error instanceof CorpusError ? new Stopped(error.message) : error;
}

export async function answerTo(model: Model, prompt: Prompt, facts: Facts): Promise<Answer> {
  const outcome = await model.ask(prompt);
  return outcome.stopped === undefined ? verify(outcome.reply, prompt, facts) : noAnswer(outcome.stopped);
}

export function resultOf(model: Model, answers: readonly Answer[]): RunResult {
  return {
    reportVersion: 1,
    tool: TOOL,
    ...model.provenance,
    refused: answers.some(({ refused }) => refused),
    stops: [...new Set(answers.flatMap(({ stopped }) => stopped ?? []))],
    ...sumOf(answers),
  };
}
