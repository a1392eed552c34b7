import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { type RunOptions, type RunResult, Stopped } from '../../src/ai/index.ts';
import type { Report } from '../../src/findings/finding.ts';
import { validateFiles } from '../../src/node/index.ts';
import type { SessionOptions } from '../../src/node/session.ts';
import type { TextOptions } from '../../src/report/text.ts';
import { NotRun } from './not-run.ts';
import { SHARED } from './paths.ts';
import { type Recording, recordingFetch } from './recorder.ts';

export interface DriverOptions extends Pick<RunOptions, 'provider' | 'model'> {
  /** Reaches the model. Without it, only what is recorded is used. */
  readonly send?: typeof fetch;
  /** The folder for this suite's replies from this model. */
  readonly recordings: string;
}

/** A document to run a command on. Without `files`, it is one of the published documents. */
export interface Input {
  readonly path: string;
  readonly files?: Readonly<Record<string, string>>;
  /** `--resolve` and `--constraints`, as on the command line. */
  readonly flags?: readonly string[];
}

/** An input on disk. */
export interface SavedInput {
  readonly path: string;
  readonly options: SessionOptions;
  /** What the validator alone says of it. */
  readonly report: Report;
}

export interface Conversation<Result> {
  /** Absent where the command stopped before any request. */
  readonly result: Result | undefined;
  readonly recordings: readonly Recording[];
}

const PATHS = { type: 'string', multiple: true } as const;

/** Runs the commands for one suite. */
export class Driver {
  /** All that the commands would print, for reading. */
  readonly transcript: string[] = [];
  readonly used: Recording[] = [];
  readonly #options: DriverOptions;
  readonly #scratch = mkdtempSync(join(tmpdir(), 'oscal-evals-'));

  constructor(options: DriverOptions) {
    this.#options = options;
  }

  async save({ path: name, files, flags = [] }: Input): Promise<SavedInput> {
    const folder = files ? mkdtempSync(join(this.#scratch, 'case-')) : join(SHARED, 'documents');
    for (const [each, text] of Object.entries(files ?? {})) {
      mkdirSync(dirname(join(folder, each)), { recursive: true });
      writeFileSync(join(folder, each), text);
    }
    const path = join(folder, name);
    if (!existsSync(path)) throw new NotRun('the published document is not at hand');
    const { values } = parseArgs({ args: [...flags], options: { resolve: PATHS, constraints: PATHS } });
    const inFolder = (names: string[] = []) => names.map((each) => join(folder, each));
    const options = { resolve: inFolder(values.resolve), constraints: inFolder(values.constraints) };
    return { path, options, report: await validateFiles([path], options) };
  }

  /** Runs a model-backed command from the recordings, and asks the model only for what they lack. */
  async converse<Result extends RunResult>(
    title: string,
    run: (options: RunOptions) => Promise<Result>,
    render: (result: Result, options: TextOptions) => string,
  ): Promise<Conversation<Result>> {
    const { provider, model, send, recordings: folder } = this.#options;
    const recordings: Recording[] = [];
    const result = await run({ provider, model, fetch: recordingFetch(folder, send, recordings) }).catch(
      (error: unknown) => {
        // A missing corpus, SDK or key must not pass for an honest refusal.
        if (error instanceof Stopped && error.message.includes('no model was')) return undefined;
        throw error;
      },
    );
    if (result && recordings.length < result.usage.requests) {
      throw new NotRun(send ? result.stops.join('; ') || 'the second try brought no reply' : 'no reply is recorded');
    }
    this.transcript.push(`$ ${title}\n${result ? render(result, {}) : 'No model was called.\n'}`);
    this.used.push(...recordings);
    return { result, recordings };
  }

  close(): void {
    rmSync(this.#scratch, { recursive: true });
  }
}
