import type { Format } from '../document/source-document.ts';
import type { ModelName } from '../model/release.ts';
import type { Code } from './codes.ts';
import type { FindingData } from './explain.ts';
import type { Fix } from './fix.ts';

export type { FindingData };
export type { Fix, PatchOperation } from './fix.ts';

export const SEVERITIES = ['ERROR', 'WARNING', 'INFO', 'UNVERIFIABLE'] as const;
export type Severity = (typeof SEVERITIES)[number];

export interface RuleCitation {
  /** The constraint's own id where it has one, else a stable id of ours. */
  readonly id: string;
  readonly url: string;
  /** Who states the rule: NIST, a `--constraints` file, or this tool. */
  readonly source: 'nist' | 'constraints' | 'oscal-validate';
  /** The errata by which we departed from NIST's wording. */
  readonly errata?: readonly string[];
}

/** A source line, trimmed around the part to underline. `start` and `end` are offsets into `text`. */
export interface Excerpt {
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Position {
  readonly path: string;
  /** JSON Pointer into the document's JSON form. */
  readonly location: string;
  readonly line: number;
  readonly column: number;
  /** The column just past what is marked, on the same line. */
  readonly endColumn: number;
  readonly excerpt?: Excerpt;
}

export interface Related extends Position {
  readonly message: string;
}

export interface Finding extends Position {
  readonly label: string;
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  readonly help: string;
  readonly rules: readonly RuleCitation[];
  readonly related: readonly Related[];
  /** How many references or rule applications an UNVERIFIABLE finding stands for. */
  readonly count?: number;
  /** The near miss that the help offers. Unlike a fix, it is a guess. */
  readonly suggestion?: string;
  readonly fix?: Fix;
  /** The id of the control that it lies in or answers. */
  readonly control?: string;
  readonly data: FindingData;
  /** Given on request. Unique within its file, and the same after reformatting, conversion and edits elsewhere. */
  readonly fingerprint?: string;
}

export interface ImportReport {
  readonly href: string;
  readonly status: 'loaded' | 'missing' | 'ambiguous' | 'circular' | 'unusable';
  readonly path?: string;
  readonly model?: ModelName;
  /** Empty where the document's imports were already listed. */
  readonly imports: readonly ImportReport[];
}

/** The model and versions are null for a file that could not be read. */
export interface DocumentReport {
  readonly path: string;
  readonly model: ModelName | null;
  readonly format: Format | null;
  readonly declaredVersion: string | null;
  readonly judgedBy: string | null;
  readonly imports: readonly ImportReport[];
}

/** Findings left out of a report, or lowered, which are always counted. */
export interface Silenced {
  readonly baseline?: number;
  readonly configuration?: number;
}

/** A baseline entry that matches nothing any more. */
export interface StaleEntry {
  readonly path: string;
  readonly code: string;
  readonly message: string;
}

export interface Report {
  readonly reportVersion: 1;
  readonly tool: { readonly name: string; readonly version: string };
  readonly documents: readonly DocumentReport[];
  readonly findings: readonly Finding[];
  readonly summary: Readonly<Record<Severity, number>>;
  /** How many files in the given directories or globs were not OSCAL. */
  readonly skipped?: number;
  readonly silenced?: Silenced;
  readonly stale?: readonly StaleEntry[];
}
