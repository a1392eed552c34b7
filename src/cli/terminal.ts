import { fstatSync, statSync, writeSync } from 'node:fs';
import { styleText } from 'node:util';
import { causeOf, errorCode, UsageError } from '../node/errors.ts';
import { retryingPipe } from '../node/file-host.ts';
import type { Progress } from '../node/validate-files.ts';
import { withoutLogCommands } from '../report/job-log.ts';
import { type Paint, PLAIN } from '../report/style.ts';
import { printable } from '../text/quote.ts';

const PROGRESS_INTERVAL_MS = 250;

/** Node's streams take milliseconds to set up, so they are touched only for what may be a terminal. */
function terminal(descriptor: 1 | 2): NodeJS.WriteStream | undefined {
  const stats = fstatSync(descriptor);
  const isDiscarded = () => stats.rdev === statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
  if (!stats.isCharacterDevice() || isDiscarded()) return undefined;
  const stream = descriptor === 1 ? process.stdout : process.stderr;
  return stream.isTTY ? stream : undefined;
}

function write(descriptor: 1 | 2, text: string): void {
  const stream = terminal(descriptor);
  if (stream) return void stream.write(text);
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length;) done += retryingPipe(() => writeSync(descriptor, bytes, done));
}

export function print(text: string): void {
  printVerbatim(withoutLogCommands(text));
}

/** For what is meant to be read by a program, byte for byte: a converted document, or annotations. */
export function printVerbatim(text: string): void {
  try {
    write(1, text);
  } catch (error) {
    // A reader such as `head` has seen enough, which deserves no message.
    if (errorCode(error) === 'EPIPE') process.exit(2);
    throw new UsageError(`cannot write to standard output: ${causeOf(error)}`);
  }
}

export function printError(text: string): void {
  try {
    write(2, withoutLogCommands(text));
  } catch {
    // There is nowhere left to say so; the exit code still does.
  }
}

export function isTerminal(descriptor: 1 | 2): boolean {
  return terminal(descriptor) !== undefined;
}

export function painter(): Paint {
  return !process.env.NO_COLOR && terminal(1)?.hasColors() ? (style, text) => styleText(style, text) : PLAIN;
}

/** A line on a terminal that appears only once a batch has taken a while. */
export function progressLine(): { update: Progress; clear: () => void } {
  const stream = terminal(2);
  let shownAt = Date.now();
  let isShown = false;
  const show = (text: string) => stream?.write(`\r\x1b[2K${text.slice(0, (stream.columns || 80) - 1)}`);
  return {
    update(done, total, path) {
      if (!stream || Date.now() - shownAt < PROGRESS_INTERVAL_MS) return;
      [shownAt, isShown] = [Date.now(), true];
      show(`Validating ${done + 1} of ${total}: ${printable(path)}`);
    },
    clear() {
      if (isShown) show('');
    },
  };
}
