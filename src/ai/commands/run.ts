import { TOOL } from '../../findings/report.ts';
import type { SessionOptions } from '../../node/session.ts';
import type { Answer } from '../answer.ts';
import { type Corpus, CorpusError, openCorpus } from '../corpus/index.ts';
import type { LanguageModel, Provenance } from '../provider/language-model.ts';
import type { ModelOptions } from '../provider/settings.ts';
import { Stopped } from '../stopped.ts';
import { sumOf, type Tally } from '../verify/tally.ts';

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
export async function prepare(model: LanguageModel, version: string | undefined): Promise<Corpus> {
  await model.connect();
  return openCorpus(version).catch(stopWithoutCorpus);
}

export function stopWithoutCorpus(error: unknown): never {
  throw error instanceof CorpusError ? new Stopped(error.message) : error;
}

export function resultOf(model: LanguageModel, answers: readonly Answer[]): RunResult {
  return {
    reportVersion: 1,
    tool: TOOL,
    ...model.provenance,
    refused: answers.some(({ refused }) => refused),
    stops: [...new Set(answers.flatMap(({ stopped }) => stopped ?? []))],
    ...sumOf(answers),
  };
}
