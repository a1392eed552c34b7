import type { DocumentResult } from '../findings/document-result.ts';
import { nameOf, openInput, type Session } from './session.ts';

/**
 * Validates a session's inputs and keeps what was read of them, as an edit needs. Files that were found rather than
 * named are left out if they are not OSCAL. `onRead` is given the bytes of each named input.
 */
export function validateForEditing(
  session: Session,
  onRead?: (path: string, bytes: Uint8Array) => void,
): DocumentResult[] {
  return session.inputs.flatMap((input) => {
    const path = nameOf(input);
    let isSkipped = false;
    const result = session.validator.validate(path, () => {
      const opened = openInput(session, input, (bytes) => onRead?.(path, bytes));
      isSkipped = !input.isNamed && opened.status === 'unreadable' && opened.unreadable.reason === 'foreign';
      return opened;
    });
    return isSkipped ? [] : [result];
  });
}
