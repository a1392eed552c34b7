import type { Span } from '../document/source-document.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { quote } from '../text/quote.ts';
import type { Code } from './codes.ts';
import type { Fix, RuleCitation, Severity } from './finding.ts';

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

/** A finding as a check makes it: not yet merged with others about its value, located or labelled. */
export interface PendingFinding extends Site {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly help: string;
  readonly rules: readonly RuleCitation[];
  related?: readonly RelatedSite[];
  readonly count?: number;
  readonly suggestion?: string;
  readonly fix?: Fix;
  /** It judges one value, so it is merged with others that judge the same. */
  readonly isAboutValue?: boolean;
}

export function replacement(pointer: string, value: string, description: string): Fix {
  return { description, patch: [{ op: 'replace', path: pointer, value }] };
}

export type Explanation = Pick<PendingFinding, 'message' | 'help' | 'suggestion' | 'fix'>;

export function offering(
  suggestion: string | undefined,
  otherwise: string,
): Pick<PendingFinding, 'help' | 'suggestion'> {
  return suggestion === undefined ? { help: otherwise } : { help: `did you mean ${quote(suggestion)}?`, suggestion };
}
