import type { LoadedDocument } from '../imports/document-store.ts';
import type { Unlabelled } from './finalize.ts';
import type { DocumentReport } from './finding.ts';

/** What validating one document gives, before it joins a report. */
export interface DocumentResult {
  readonly document: DocumentReport;
  readonly findings: readonly Unlabelled[];
  /** How many findings `levels` silenced or lowered. */
  readonly suppressed?: number;
  /** The findings that `levels` switched off, whose entries in a baseline are not stale. */
  readonly switchedOff?: readonly Unlabelled[];
  /** Absent where the file could not be read. */
  readonly loaded?: LoadedDocument;
}
