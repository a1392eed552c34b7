import type { Opened } from '../imports/document-store.ts';
import { messageOf } from '../text/error-message.ts';
import { Lines } from '../text/lines.ts';
import { printable, shortened } from '../text/quote.ts';
import { cite } from '../findings/citations.ts';
import { CODES } from '../findings/codes.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import { positionOf } from '../findings/locate.ts';

function wholeFile(path: string, code: Unlabelled['code'], message: string, help: string): Unlabelled {
  const position = { path, location: '', line: 1, column: 1, endColumn: 1 };
  return {
    code,
    severity: 'ERROR',
    ...position,
    message: printable(message),
    help: printable(help),
    rules: [cite('readable')],
    related: [],
  };
}

export function unreadableFinding(path: string, opened: Exclude<Opened, { status: 'loaded' }>): Unlabelled {
  if (opened.status === 'absent')
    return wholeFile(path, 'DOCUMENT_UNREADABLE', 'there is no such file', 'check the path');
  if (opened.status === 'refused') {
    return wholeFile(
      path,
      'DOCUMENT_UNREADABLE',
      `the file cannot be read: ${opened.reason}`,
      'give the path of a readable OSCAL file',
    );
  }
  const { reason, message, help, text, span } = opened.unreadable;
  const finding = wholeFile(path, 'DOCUMENT_UNREADABLE', message, help);
  const position = positionOf(path, '', text, new Lines(text), span);
  return { ...finding, ...position, excerpt: reason === 'foreign' ? undefined : position.excerpt };
}

export function internalErrorFinding(path: string, error: unknown): Unlabelled {
  const cause = shortened(messageOf(error), 200);
  return wholeFile(
    path,
    'INTERNAL_ERROR',
    `the validator failed on this document: ${cause}`,
    CODES.INTERNAL_ERROR.remedy,
  );
}
