import { explain } from '../findings/explain.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import { placeholderIn } from '../imports/placeholder.ts';
import type { FileData, NotCheckedReason } from '../findings/kinds/file.ts';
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
  if (placeholderIn(text) === 'lfs-pointer') return unreadable({ kind: 'file-not-checked', reason: 'lfs-pointer' });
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

/** The result for a file that may stand for an OSCAL document but was not read as one. */
export function notCheckedResult(path: string, reason: NotCheckedReason): DocumentResult {
  const finding = wholeFile(path, 'DOCUMENT_NOT_CHECKED', { kind: 'file-not-checked', reason });
  return {
    document: { path, model: null, format: null, declaredVersion: null, judgedBy: null, imports: [] },
    findings: [{ ...finding, severity: 'UNVERIFIABLE' }],
  };
}

/** Why a file that a search found is not validated: it is some other file, or it only holds a document's place. */
export function reasonToSkip(opened: Opened): 'not-oscal' | NotCheckedReason | undefined {
  if (opened.status !== 'unreadable' || opened.unreadable.reason !== 'foreign') return undefined;
  return placeholderIn(opened.unreadable.text) ?? 'not-oscal';
}
