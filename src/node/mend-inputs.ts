import type { DocumentResult } from '../findings/document-result.ts';
import type { Session } from './session.ts';
import { validateSession } from './validate-files.ts';

/** The results that a report on the session's inputs is made of, each with what was read, as an edit needs. */
export function validateForEditing(session: Session): DocumentResult[] {
  const results: DocumentResult[] = [];
  validateSession(session, {}, (result) => {
    results.push(result);
    // No report is wanted yet, so none of the findings need be labelled.
    return { ...result, findings: [] };
  });
  return results;
}
