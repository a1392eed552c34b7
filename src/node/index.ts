import type { Report } from '../findings/finding.ts';
import { openSession, type SessionOptions } from './session.ts';
import { type RunOptions, runValidation } from './validate-files.ts';

export { UsageError } from './errors.ts';

export type ValidateFilesOptions = SessionOptions & RunOptions;

/** Validates files, folders and globs, as the command does. */
export async function validateFiles(paths: readonly string[], options: ValidateFilesOptions = {}): Promise<Report> {
  return (await runValidation(await openSession(paths, options), options)).report;
}
