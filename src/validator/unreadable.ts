import { explain } from '../findings/explain.ts';
import type { FileData } from '../findings/kinds/file.ts';
import type { Opened } from '../imports/document-store.ts';
import { messageOf } from '../text/error-message.ts';
import { Lines } from '../text/lines.ts';
import { shortened } from '../text/quote.ts';
import { cite } from '../findings/citations.ts';
import { MAX_FINDINGS } from '../document/limits.ts';
import { finalize, type Unlabelled } from '../findings/finalize.ts';
import { LISTED_OF_TOO_MANY, type TooManyFindings } from '../findings/too-many.ts';
import { positionOf } from '../findings/locate.ts';

function wholeFile(path: string, code: Unlabelled['code'], data: FileData): Unlabelled {
  const position = { path, location: '', line: 1, column: 1, endColumn: 1 };
  const { message, help } = explain(data, { pointer: '' });
  return { code, severity: 'ERROR', ...position, message, help, rules: [cite('readable')], related: [], data };
}

export function unreadableFinding(path: string, opened: Exclude<Opened, { status: 'loaded' }>): Unlabelled {
  const unreadable = (data: FileData) => wholeFile(path, 'DOCUMENT_UNREADABLE', data);
  if (opened.status === 'absent') return unreadable({ kind: 'file-absent' });
  if (opened.status === 'refused') return unreadable({ kind: 'file-refused', reason: opened.reason });
  const { reason, message, help, text, span } = opened.unreadable;
  const finding = unreadable({ kind: 'file-unreadable', reason, problem: message, advice: help });
  const position = positionOf(path, '', text, new Lines(text), span);
  return { ...finding, ...position, excerpt: reason === 'foreign' ? undefined : position.excerpt };
}

export function internalErrorFinding(path: string, error: unknown): Unlabelled {
  return wholeFile(path, 'INTERNAL_ERROR', { kind: 'internal-error', error: shortened(messageOf(error), 200) });
}

/** The refusal of a document that has too many findings, and the first of them. */
export function findingsUpToLimit(path: string, { document, first }: TooManyFindings): Unlabelled[] {
  const refusal = wholeFile(path, 'DOCUMENT_UNREADABLE', {
    kind: 'file-unreadable',
    reason: 'limit',
    problem: `the document has more than ${MAX_FINDINGS} findings, which is past the limit, so checking stopped`,
    advice: `the first ${LISTED_OF_TOO_MANY} are listed: mend their causes in the tool that wrote it, and validate again`,
  });
  return [refusal, ...finalize(document, path, first, () => undefined)];
}
