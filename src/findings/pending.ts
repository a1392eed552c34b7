import type { Span } from '../document/source-document.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { Code } from './codes.ts';
import type { FindingData } from './explain.ts';
import type { RuleCitation, Severity } from './finding.ts';

/** A place in a document, before its line is looked up. */
export interface Site {
  readonly pointer: string;
  /** Marks the key rather than the value. */
  readonly onKey?: boolean;
  /** Known already, where the JSON form cannot say it. */
  readonly span?: Span;
}

export interface RelatedSite extends Site {
  readonly message: string;
  /** By default, the document under test. */
  readonly document?: LoadedDocument;
}

/** A finding as a check makes it: not yet merged with others about its value, worded, located or labelled. */
export interface PendingFinding extends Site {
  readonly code: Code;
  readonly severity: Severity;
  readonly data: FindingData;
  readonly rules: readonly RuleCitation[];
  related?: readonly RelatedSite[];
  readonly count?: number;
  /** The control that it is about, where its place does not say. */
  readonly control?: string;
  /** It judges one value, so it is merged with others that judge the same. */
  readonly isAboutValue?: boolean;
}
