import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROMPT_VERSION } from '../../src/ai/index.ts';
import { Driver, type DriverOptions } from './driver.ts';
import { fileNameOf, type Results, totalsOf } from './results.ts';
import { NotRun } from './not-run.ts';
import { type Case, type Counts, sample, type Suite } from './suite.ts';

export interface SuiteOptions extends DriverOptions {
  readonly commit: string;
  readonly sample?: Results['sample'];
  readonly onProgress?: (done: number, of: number) => void;
}

const HOSTED_CONCURRENCY = 4;

/** `options.recordings` is the folder for all models and suites. */
export async function runSuite(suite: Suite, options: SuiteOptions): Promise<Results> {
  const { provider, model } = suite.schemaOf ? options : { provider: 'none', model: 'none' };
  const recordings = join(options.recordings, fileNameOf(provider, model), suite.name);
  if (suite.schemaOf) mkdirSync(recordings, { recursive: true });
  const all = suite.cases();
  const chosen = options.sample ? sample(all, options.sample.size, options.sample.seed) : new Set(all);
  const driver = new Driver(suite, { ...options, recordings });
  const outcomes = new Map<Case, Counts | string>();
  const queue = chosen.values();
  const work = async () => {
    for (const each of queue) {
      outcomes.set(each, await outcomeOf(each, driver));
      options.onProgress?.(outcomes.size, chosen.size);
    }
  };
  try {
    await Promise.all(Array.from({ length: provider === 'local' ? 1 : HOSTED_CONCURRENCY }, work));
  } finally {
    await driver.close();
  }
  if (suite.schemaOf) writeFileSync(join(recordings, 'shown.txt'), driver.transcript.join('\n'));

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
    replies: suite.schemaOf && repliesOf(driver),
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

function repliesOf({ used, pinsRefused }: Driver): Results['replies'] {
  const distinct = [...new Map(used.map((recording) => [recording.request, recording])).values()];
  const names = distinct.flatMap(({ response }) => /"model": ?"([^"]+)"/.exec(response)?.[1] ?? []);
  return {
    answeredAs: [...new Set(names)].sort(),
    recordedOn: [...new Set(distinct.map(({ date }) => date))].sort(),
    seconds: Math.round(distinct.reduce((sum, { seconds }) => sum + seconds, 0)),
    refusedPinnedToFalse: pinsRefused,
  };
}
