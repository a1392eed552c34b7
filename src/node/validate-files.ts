import type { Report } from '../findings/finding.ts';
import { assembleReport } from '../findings/report.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { KnownFindings } from './known-findings.ts';
import { nameOf, openInput, readSettingsFile, type Session } from './session.ts';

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

// Past this much text, inputs are let go once checked, and read again only if something imports them.
const MAX_KEPT = 128 * 2 ** 20;

/** Validates a session, loading only the code that its options need. `records` keeps what a new baseline takes. */
export async function runValidation(
  session: Session,
  options: RunOptions,
  records = false,
): Promise<{ report: Report; baseline?: KnownFindings }> {
  const file = options.baseline === undefined ? undefined : readSettingsFile(session.host, options.baseline);
  const baseline = file || records ? new (await import('./known-findings.ts')).KnownFindings(file) : undefined;
  const fingerprints = options.fingerprints ? await import('./fingerprint.ts') : undefined;
  const report = validateSession(session, options, (result) => {
    baseline?.record(result);
    return fingerprints?.withFingerprints(result) ?? result;
  });
  return { report: baseline?.hide(report) ?? report, baseline };
}

/** Validates every input of a session. Files that were found rather than named are skipped if they are not OSCAL. */
export function validateSession(
  session: Session,
  { onProgress, skipForeign }: BatchOptions = {},
  review = (result: DocumentResult) => result,
): Report {
  const { validator, inputs } = session;
  const results: DocumentResult[] = [];
  let { skipped } = session;
  let kept = 0;
  for (const [done, input] of inputs.entries()) {
    onProgress?.(done, inputs.length, input.path);
    let isForeign = false;
    const result = validator.validate(nameOf(input), () => {
      const opened = openInput(session, input);
      isForeign = opened.status === 'unreadable' && opened.unreadable.reason === 'foreign';
      return opened;
    });
    if (isForeign && (skipForeign || !input.isNamed)) skipped++;
    else results.push({ ...review(result), loaded: undefined });
    kept += result.loaded?.source.text.length ?? 0;
    if (kept > MAX_KEPT || isForeign) validator.store.forget(input.path);
  }
  return { ...assembleReport(results, validator.settings), ...(skipped > 0 && { skipped }) };
}
