import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isObject } from '../../src/text/json.ts';
import { ROOT } from './paths.ts';
import type { Counts } from './suite.ts';

export const RESULTS = join(ROOT, 'evals/results');

export interface Provenance {
  readonly provider: string;
  readonly model: string;
  readonly promptVersion: string;
  /** Of the code that scored the replies. */
  readonly commit: string;
  readonly date: string;
}

export interface Results {
  readonly provenance: Provenance;
  readonly suite: string;
  readonly sample?: { readonly seed: string; readonly size: number };
  readonly replies?: {
    /** The names that the server gave its model. */
    readonly answeredAs: readonly string[];
    readonly recordedOn: readonly string[];
    readonly seconds: number;
    /** The served schema allowed only `"refused": false`. */
    readonly refusedPinnedToFalse: boolean;
  };
  /** By part. */
  readonly totals: Readonly<Record<string, Counts>>;
  /** By part, then by id. A count that is absent is 0. */
  readonly cases: Readonly<Record<string, Readonly<Record<string, Counts>>>>;
  /** The ids of all other cases, by reason. */
  readonly notRun: Readonly<Record<string, readonly string[]>>;
}

const FORMS: Readonly<Record<keyof Provenance, RegExp>> = {
  provider: /^(?:anthropic|bedrock|local|ollama|none)$/,
  model: /^\S+$/,
  promptVersion: /^\d+$/,
  commit: /^[\da-f]{40}$/,
  date: /^\d{4}-\d\d-\d\d$/,
};

export function totalsOf(cases: Results['cases']): Results['totals'] {
  const sum = (outcomes: readonly Counts[]) => {
    const total: Record<string, number> = { cases: outcomes.length };
    for (const [name, count] of outcomes.flatMap(Object.entries<number>)) total[name] = (total[name] ?? 0) + count;
    return total;
  };
  return Object.fromEntries(Object.entries(cases).map(([part, outcomes]) => [part, sum(Object.values(outcomes))]));
}

/** Throws for a file that does not say where its figures come from, or whose figures are not its cases'. */
export function acceptResults(value: unknown): Results {
  if (!isObject(value) || !isObject(value.provenance)) throw new Error('it has no provenance');
  for (const [name, form] of Object.entries(FORMS)) {
    const given = value.provenance[name];
    if (typeof given !== 'string' || !form.test(given)) throw new Error(`its provenance has no proper ${name}`);
  }
  if (!isObject(value.notRun) || !isObject(value.cases)) throw new Error('it does not say which cases ran');
  const results = value as unknown as Results;
  if (JSON.stringify(results.totals) !== JSON.stringify(totalsOf(results.cases))) {
    throw new Error('its totals are not those of its cases');
  }
  return results;
}

export function readResults(): Results[] {
  const names = readdirSync(RESULTS).filter((name) => name.endsWith('.json'));
  return names.sort().map((name) => {
    try {
      return acceptResults(JSON.parse(readFileSync(join(RESULTS, name), 'utf8')));
    } catch (cause) {
      throw new Error(`evals/results/${name} is not accepted`, { cause });
    }
  });
}

export const fileNameOf = (...words: string[]): string => words.join('.').replaceAll(/[^\w.-]/g, '_');

export function writeResults(folder: string, results: Results): string {
  const { suite, provenance } = results;
  const path = join(folder, `${fileNameOf(suite, provenance.provider, provenance.model)}.json`);
  // One line to a case.
  const text = JSON.stringify(results, null, 2).replaceAll(/\n {8,}|\n {6}(?=\})/g, ' ');
  writeFileSync(path, `${text}\n`);
  return path;
}

/** Marked, and so never accepted, if the code or the cases differ from it. */
export function currentCommit(): string {
  const git = (...args: string[]) => execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim();
  const changes = git('status', '--porcelain', '--', '.', ':!evals/results', ':!*.md');
  return git('rev-parse', 'HEAD') + (changes && '-modified');
}
