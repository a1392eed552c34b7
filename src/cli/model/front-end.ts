// What the four commands share on the command line.
import yoctoSpinner from 'yocto-spinner';
import { EXIT, type Values } from '../command.ts';
import { FORMAT_FLAG, SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { isTerminal, painter, print, printError } from '../terminal.ts';
import { UsageError } from '../../node/errors.ts';
import { renderJson } from '../../report/json.ts';
import type { TextOptions } from '../../report/text.ts';
import { printable } from '../../text/quote.ts';
import type { RunOptions, RunResult } from '../../ai/commands/run.ts';
import { DEFAULT_LIMIT, type SelectionOptions } from '../../ai/commands/selection.ts';
import { DEFAULT_CONCURRENCY, hostOf, LONGEST_TIMEOUT, PROVIDERS, settingsFor } from '../../ai/provider/settings.ts';
import { replySchema } from '../../ai/reply-schema.ts';
import { Stopped } from '../../ai/stopped.ts';

export const MODEL_FLAGS = {
  provider: { choices: PROVIDERS, help: 'Who serves the model (default: anthropic)' },
  model: { value: 'NAME', help: 'The model (default: claude-sonnet-5)' },
  'show-request': { help: 'Print exactly what would be sent, and send nothing' },
  'show-schema': { help: "Print the reply's JSON Schema, for a local server" },
  timeout: { value: 'SECONDS', help: `How long to wait for a reply (default and most: ${LONGEST_TIMEOUT})` },
  ...FORMAT_FLAG,
  ...SESSION_FLAGS,
} as const;

export const SELECTION_FLAGS = {
  label: { value: 'F3', repeats: true, help: 'Only this finding' },
  code: { value: 'CODE', repeats: true, help: 'Only findings with this code' },
  severity: { value: 'LEVEL', repeats: true, help: 'Only error, warning, info or unverifiable' },
  limit: { value: 'N', help: `The most findings to send, gravest first (default: ${DEFAULT_LIMIT})` },
  concurrency: { value: 'N', help: `The most requests at once (default: ${DEFAULT_CONCURRENCY})` },
} as const;

function count(flag: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new UsageError(`--${flag} must be a whole number of 1 or more`);
}

export function selectionOptions(
  flags: Values<typeof SELECTION_FLAGS>,
): SelectionOptions & Pick<RunOptions, 'concurrency'> {
  return {
    labels: flags.label,
    codes: flags.code,
    severities: flags.severity,
    limit: count('limit', flags.limit),
    concurrency: count('concurrency', flags.concurrency),
  };
}

interface Job<Result> {
  readonly operand: string | undefined;
  readonly flags: Values<typeof MODEL_FLAGS> & { readonly all?: boolean };
  readonly wantsPatch?: boolean;
  run(operand: string, options: RunOptions): Promise<Result>;
  render(result: Result, options: TextOptions): string;
  /** The exit code, where every request had a usable reply. */
  exit?(result: Result): number;
}

export async function carryOut<Result extends RunResult>(job: Job<Result>): Promise<number> {
  const { operand, flags } = job;
  if (flags['show-schema']) {
    print(renderJson(replySchema({ patch: job.wantsPatch })));
    return EXIT.done;
  }
  if (operand === undefined) throw new UsageError('an argument is missing; --help says more');
  const { provider, model, 'show-request': showRequest, format, all } = flags;
  const options = { ...sessionOptions(flags), provider, model, showRequest, timeout: count('timeout', flags.timeout) };
  const settings = settingsFor(options);
  const say = showRequest || format === 'json' ? printError : print;
  say(`Provider: ${settings.provider} at ${hostOf(settings)}, model: ${printable(settings.model)}\n`);

  return stoppable(async () => {
    const result = await withSpinner((onProgress) => job.run(operand, { ...options, onProgress }));
    if (result.requests) {
      print(renderJson(result.requests));
      return EXIT.done;
    }
    print(format === 'json' ? renderJson(result) : `\n${job.render(result, { all, paint: painter() })}`);
    for (const stop of result.stops) printError(`oscal-validate: ${stop}\n`);
    return result.stops.length > 0 || result.refused ? EXIT.stopped : (job.exit?.(result) ?? EXIT.done);
  });
}

export async function stoppable(work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    printError(`oscal-validate: ${error.message.split('\n').map(printable).join('\n')}\n`);
    return EXIT.stopped;
  }
}

async function withSpinner<Result>(work: (onProgress: RunOptions['onProgress']) => Promise<Result>): Promise<Result> {
  if (!isTerminal(2)) return work(undefined);
  const spinner = yoctoSpinner({ text: "Validating, and opening NIST's text" }).start();
  try {
    return await work((answered, begun) => (spinner.text = `Waiting for the model: ${answered} of ${begun} answered`));
  } finally {
    spinner.stop();
  }
}
