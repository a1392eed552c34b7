import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sha256 } from '../../src/node/pinned-file.ts';
import { compareText } from '../../src/text/quote.ts';
import type { Driver } from './driver.ts';
import { ROOT } from './paths.ts';

/** A case's outcome. Numbers alone, so that no text of NIST's, a publisher's or a model's reaches the results. */
export type Counts = Readonly<Record<string, number>>;

export interface Case {
  readonly id: string;
  /** The row of the table that it counts towards. */
  readonly part: string;
  /** A sample takes from each kind in turn. */
  readonly kind: string;
  /** Throws a NotRun. */
  score(driver: Driver): Promise<Record<string, number | boolean>>;
}

export interface Suite {
  readonly name: string;
  readonly needsModel?: true;
  /** In other suites a model under Ollama is not allowed to decline, which would leave the checks nothing to check. */
  readonly mayDecline?: boolean;
  /** The counts that the docs show, with their headings. */
  readonly columns: Readonly<Record<string, string>>;
  cases(): Case[];
}

export function readCases<Row>(name: string): Row[] {
  const lines = readFileSync(join(ROOT, 'evals/cases', `${name}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => JSON.parse(line) as Row);
}

/** A larger sample with the same seed holds every smaller one, so a run can be extended. */
export function sample(cases: readonly Case[], size: number, seed: string): Set<Case> {
  const shuffled = cases
    .map((each) => ({ each, key: sha256(`${seed} ${each.id}`) }))
    .sort((a, b) => compareText(a.key, b.key));
  const taken = new Map<string, number>();
  const inTurns = shuffled.map(({ each }) => {
    const turn = taken.get(each.kind) ?? 0;
    taken.set(each.kind, turn + 1);
    return { each, turn };
  });
  inTurns.sort((a, b) => a.turn - b.turn);
  return new Set(inTurns.slice(0, size).map(({ each }) => each));
}
