import { explain } from '../findings/explain.ts';
import type { FileData } from '../findings/kinds/file.ts';
import type { Opened } from '../imports/document-store.ts';
import { messageOf } from '../text/error-message.ts';
import { Lines } from '../text/lines.ts';
import { shortened } from '../text/quote.ts';
import { cite } from '../findings/citations.ts';
import type { Unlabelled } from '../findings/finalize.ts';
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
