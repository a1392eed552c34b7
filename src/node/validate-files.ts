import { fstatSync, statSync } from 'node:fs';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Report } from '../findings/finding.ts';
import { applyLevels, type Levels } from '../findings/levels.ts';
import { compareText } from '../text/quote.ts';
import { notCheckedResult, reasonToSkip } from '../validator/unreadable.ts';
import type { Input } from './discover.ts';
import { BatchMemory } from './batch-memory.ts';
import type { KnownFindings } from './known-findings.ts';
import { readSettingsFile } from './read-text.ts';
import { nameOf, openInput, type Session } from './session.ts';

export type Progress = (done: number, total: number, path: string) => void;

export interface BatchOptions {
  readonly onProgress?: Progress;
  /** Skips files that are not OSCAL even when they are named, as a hook that passes every changed file needs. */
  readonly skipForeign?: boolean;
}

export interface RunOptions extends BatchOptions {
  /** The path of a baseline, whose findings are counted and not listed. */
  readonly baseline?: string;
  /** Gives each finding a `fingerprint`. */
  readonly fingerprints?: boolean;
}

/** Validates a session, loading only the code that its options need. `records` keeps what a new baseline takes. */
export async function runValidation(
  session: Session,
  options: RunOptions,
  records = false,
): Promise<{ report: Report; baseline?: KnownFindings }> {
  const file = options.baseline === undefined ? undefined : readSettingsFile(session.host, options.baseline);
  const baseline =
    file || records
      ? new (await import('./known-findings.ts')).KnownFindings(file, session.validator.constraints?.findings)
      : undefined;
  const fingerprints = options.fingerprints ? await import('./fingerprint.ts') : undefined;
  const report = validateSession(session, options, (result) => {
    baseline?.record(result);
    return fingerprints?.withFingerprints(result) ?? result;
  });
  return { report: baseline?.hide(report, session.searchedFolders) ?? report, baseline };
}

/** Validates every input of a session. Files that were found rather than named are skipped if they are not OSCAL. */
export function validateSession(
  session: Session,
  { onProgress, skipForeign = false }: BatchOptions = {},
  review = (result: DocumentResult) => result,
): Report {
  const { validator, inputs, linksOut } = session;
  const results = linksOut.map((path) => review(atLevels(notCheckedResult(path, 'link-out-of-project'), session)));
  const skippedFiles = [...session.skippedFiles];
  const memory = new BatchMemory(validator);
  for (const [done, input] of inputs.entries()) {
    onProgress?.(done, inputs.length, input.path);
    const result = validateOrSkip(session, input, skipForeign || !input.isNamed);
    if (result) results.push(memory.keep(review(result), input));
    else skippedFiles.push(input.path);
  }
  const skipped = { skipped: skippedFiles.length, skippedFiles: skippedFiles.sort(compareText) };
  return { ...validator.report(results), ...(skippedFiles.length > 0 && skipped) };
}

function validateOrSkip(session: Session, input: Input, maySkip: boolean): DocumentResult | undefined {
  let reason: ReturnType<typeof reasonToSkip>;
  const result = session.validator.validate(nameOf(input), () => {
    const opened = openInput(session, input);
    if (maySkip) reason = reasonToSkip(opened);
    return opened;
  });
  if (reason === undefined) return result;
  session.validator.store.forget(input.path);
  if (reason === 'not-oscal' || isOwnOutput(input.path)) return undefined;
  return atLevels(notCheckedResult(nameOf(input), reason), session);
}

function atLevels(result: DocumentResult, { validator }: Session): DocumentResult {
  const levels = validator.settings.levels as Levels | undefined;
  return { ...result, ...(levels && applyLevels(result.findings, levels)) };
}

/** `oscal-validate . > report.json` finds its own report, still empty, in the folder. */
function isOwnOutput(path: string): boolean {
  const file = statSync(path, { bigint: true, throwIfNoEntry: false });
  const outputs = [1, 2].map((descriptor) => fstatSync(descriptor, { bigint: true }));
  return outputs.some(({ dev, ino }) => dev === file?.dev && ino === file.ino);
}
