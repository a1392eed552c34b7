import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROMPT_VERSION } from '../../src/ai/index.ts';
import { createProxiedFetch } from '../../src/download/proxy.ts';
import { Driver } from './driver.ts';
import { ollamaFetch } from './ollama.ts';
import { fileNameOf, type Results, totalsOf } from './results.ts';
import { NotRun } from './not-run.ts';
import { type Case, type Counts, sample, type Suite } from './suite.ts';

export interface SuiteOptions {
  /** `local` and `ollama` are servers that are already running, at `baseUrl`. */
  readonly provider: 'anthropic' | 'bedrock' | 'local' | 'ollama';
  readonly model: string;
  readonly baseUrl: string;
  /** Use only what is recorded. */
  readonly offline?: boolean;
  /** The folder for all models and suites. */
  readonly recordings: string;
  readonly commit: string;
  readonly sample?: Results['sample'];
  readonly onProgress?: (done: number, of: number) => void;
}

const HOSTED_CONCURRENCY = 4;

export async function runSuite(suite: Suite, options: SuiteOptions): Promise<Results> {
  const { provider, model } = suite.needsModel ? options : { provider: 'none', model: 'none' };
  const recordings = join(options.recordings, fileNameOf(provider, model), suite.name);
  if (suite.needsModel) mkdirSync(recordings, { recursive: true });
  const all = suite.cases();
  const chosen = options.sample ? sample(all, options.sample.size, options.sample.seed) : new Set(all);
  const isOllama = provider === 'ollama';
  const send = isOllama ? ollamaFetch(options.baseUrl, suite.mayDecline ?? false) : createProxiedFetch();
  const api = provider === 'bedrock' ? provider : 'anthropic';
  const driver = new Driver({ provider: api, model, recordings, send: options.offline ? undefined : send });
  const outcomes = new Map<Case, Counts | string>();
  const queue = chosen.values();
  const work = async () => {
    for (const each of queue) {
      outcomes.set(each, await outcomeOf(each, driver));
      options.onProgress?.(outcomes.size, chosen.size);
    }
  };
  try {
    await Promise.all(Array.from({ length: isOllama || provider === 'local' ? 1 : HOSTED_CONCURRENCY }, work));
  } finally {
    driver.close();
  }
  if (suite.needsModel) writeFileSync(join(recordings, 'shown.txt'), driver.transcript.join('\n'));

  const cases: Record<string, Record<string, Counts>> = {};
  const notRun: Record<string, string[]> = {};
  for (const each of all) {
    const outcome = outcomes.get(each) ?? 'outside the sample';
    if (typeof outcome === 'string') (notRun[outcome] ??= []).push(each.id);
    else (cases[each.part] ??= {})[each.id] = outcome;
  }
  const date = new Date().toISOString().slice(0, 10);
  return {
    provenance: { provider, model, promptVersion: PROMPT_VERSION, commit: options.commit, date },
    suite: suite.name,
    sample: options.sample,
    replies: suite.needsModel && repliesOf(driver, isOllama && !suite.mayDecline),
    totals: totalsOf(cases),
    cases,
    notRun,
  };
}

/** A case's counts, or why it did not run. */
async function outcomeOf(each: Case, driver: Driver): Promise<Counts | string> {
  try {
    const counts = Object.entries(await each.score(driver));
    return Object.fromEntries(counts.flatMap(([name, count]) => (count ? [[name, Number(count)]] : [])));
  } catch (error) {
    if (error instanceof NotRun) return error.message;
    throw error;
  }
}

function repliesOf({ used }: Driver, refusedPinnedToFalse: boolean): Results['replies'] {
  const distinct = [...new Map(used.map((recording) => [recording.request, recording])).values()];
  const names = distinct.flatMap(({ response }) => /"model": ?"([^"]+)"/.exec(response)?.[1] ?? []);
  return {
    answeredAs: [...new Set(names)].sort(),
    recordedOn: [...new Set(distinct.map(({ date }) => date))].sort(),
    seconds: Math.round(distinct.reduce((sum, { seconds }) => sum + seconds, 0)),
    refusedPinnedToFalse,
  };
}
