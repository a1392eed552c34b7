import type { Report } from '../checks/finding.ts';
import { assembleReport } from '../checks/report.ts';
import type { DocumentResult } from '../checks/validator.ts';
import { nameOf, openInput, type Session } from './session.ts';

export type Progress = (done: number, total: number, path: string) => void;

export interface BatchOptions {
  readonly onProgress?: Progress;
  /** Skips files that are not OSCAL even when they are named, as a hook that passes every changed file needs. */
  readonly skipForeign?: boolean;
}

// Past this much text, inputs are let go once checked, and read again only if something imports them.
const MAX_KEPT = 128 * 2 ** 20;

/** Validates every input of a session. Files that were found rather than named are skipped if they are not OSCAL. */
export function validateSession(session: Session, { onProgress, skipForeign }: BatchOptions = {}): Report {
  const { validator, inputs } = session;
  const results: DocumentResult[] = [];
  let { skipped } = session;
  let kept = 0;
  for (const [done, input] of inputs.entries()) {
    onProgress?.(done, inputs.length, input.path);
    let isForeign = false;
    const { document, findings, loaded } = validator.validate(nameOf(input), () => {
      const opened = openInput(session, input);
      isForeign = opened.status === 'unreadable' && opened.unreadable.reason === 'foreign';
      return opened;
    });
    if (isForeign && (skipForeign || !input.isNamed)) skipped++;
    else results.push({ document, findings });
    kept += loaded?.source.text.length ?? 0;
    if (kept > MAX_KEPT || isForeign) validator.store.forget(input.path);
  }
  return { ...assembleReport(results), ...(skipped > 0 && { skipped }) };
}
