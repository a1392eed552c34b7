import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';

export interface Job {
  readonly argv: readonly string[];
  readonly cwd?: string;
  /** The exit codes of a run that did its work. By default 0 and 1. */
  readonly exits?: readonly number[];
}

export interface Measured {
  readonly ms: number;
  readonly mib: number | undefined;
}

export const SCRATCH = mkdtempSync(join(tmpdir(), 'oscal-bench-'));
// Other variables, NODE_EXTRA_CA_CERTS above all, slow Node's start and would flatter every ratio to the floor.
export const BARE_ENV = { PATH: process.env.PATH ?? '', HOME: process.env.HOME ?? '' };
const TIME = '/usr/bin/time';
// Some peers fetch what a document imports.
const OFFLINE = spawnSync('unshare', ['-n', 'true']).status === 0 ? ['unshare', '-n'] : [];

export function offline(...argv: string[]): string[] {
  return [...OFFLINE, ...argv];
}

export function onPath(name: string): string | undefined {
  return process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

export function scratchFile(name: string, content: string): string {
  writeFileSync(join(SCRATCH, name), content);
  return join(SCRATCH, name);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

function timeOnce({ argv: [command = '', ...args], cwd, exits = [0, 1] }: Job): number {
  const start = performance.now();
  const { status, stderr } = spawnSync(command, args, {
    cwd,
    env: BARE_ENV,
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  if (!exits.includes(status ?? -1))
    throw new Error(`${command} ${args.join(' ')} exited ${status}: ${String(stderr).slice(-400)}`);
  return performance.now() - start;
}

/** Also warms the file cache. Undefined without GNU time. */
function peakMemory(job: Job): number | undefined {
  if (!existsSync(TIME)) return void timeOnce(job);
  const log = join(SCRATCH, 'memory');
  timeOnce({ ...job, argv: [TIME, '-f', '%M', '-o', log, ...job.argv] });
  return Number(readFileSync(log, 'utf8').trim().split('\n').at(-1)) / 1024;
}

/** Runs the jobs in turn, round after round, so that a busy moment touches them all alike. */
export function interleave<Name extends string>(jobs: Record<Name, Job>, rounds: number): Record<Name, Measured> {
  const runs = Object.entries<Job>(jobs).map(([name, job]) => ({
    name,
    job,
    mib: peakMemory(job),
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) for (const { job, times } of runs) times.push(timeOnce(job));
  return Object.fromEntries(runs.map(({ name, times, mib }) => [name, { ms: median(times), mib }])) as Record<
    Name,
    Measured
  >;
}

/** The tables of this run as Markdown, by title. */
export const TABLES = new Map<string, string>();

export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  const table = [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |\n`).join('');
  TABLES.set(title, table);
  console.log(`\n<!-- bench: ${title} -->\n\n${table.trimEnd()}`);
}

export const milliseconds = (ms: number) => `${ms.toFixed(ms < 10 ? 1 : 0)} ms`;
export const ratio = (value: number, base: number) =>
  `${(value / base).toFixed(value < base ? 2 : value < base * 20 ? 1 : 0)}×`;
