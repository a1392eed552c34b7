import type { Report } from '../checks/finding.ts';
import { openSession, type SessionOptions } from './session.ts';
import { type BatchOptions, validateSession } from './validate-files.ts';

export { UsageError } from './errors.ts';

export type ValidateFilesOptions = SessionOptions & BatchOptions;

/** Validates files, folders and globs, as the command does. */
export async function validateFiles(paths: readonly string[], options: ValidateFilesOptions = {}): Promise<Report> {
  return validateSession(await openSession(paths, options), options);
}
