import type { Report } from '../checks/finding.ts';
import { openSession, type SessionOptions } from './session.ts';
import { type Progress, validateSession } from './validate-files.ts';

export { UsageError } from './errors.ts';

export interface ValidateFilesOptions extends SessionOptions {
  readonly onProgress?: Progress;
}

/** Validates files, folders and globs, as the command does. */
export async function validateFiles(paths: readonly string[], options: ValidateFilesOptions = {}): Promise<Report> {
  return validateSession(await openSession(paths, options), options.onProgress);
}
