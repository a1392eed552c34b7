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
  /** The id of the outermost group that holds that control, or its title where it has no id. */
  readonly family?: string;
  readonly data: FindingData;
  /** The id of its cause. */
  readonly cause: string;
  /** Given on request. Unique within its file, and the same after reformatting, conversion and edits elsewhere. */
  readonly fingerprint?: string;
}

/** The one decision that would settle a group of findings. */
export interface Cause {
  /** `C1`, `C2` and so on. */
  readonly id: string;
  readonly code: Code;
  readonly severity: Severity;
  readonly summary: string;
  readonly count: number;
  readonly files: readonly string[];
  /** A command, such as `fix --ns URI`, where there is one. Otherwise it says what to do. */
  readonly remedy: string;
}

export interface ImportReport {
  readonly href: string;
  readonly status: 'loaded' | 'guessed' | 'missing' | 'ambiguous' | 'circular' | 'unusable';
  readonly path?: string;
  readonly model?: ModelName;
  readonly title?: string;
  readonly version?: string;
  /** A `--resolve` file that was taken on the user's word, because only its name agrees. */
  readonly byName?: true;
  /** The models that would do. Set unless it was loaded. */
  readonly expects?: readonly ModelName[];
  /** The files that an ambiguous import matches. */
  readonly candidates?: readonly string[];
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
  /** For a system security plan whose baseline is known: how many of its controls have a response written. */
  readonly controls?: { readonly total: number; readonly answered: number };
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
  readonly reason?: string;
}

/** What a run was asked to do, so that a clean report is evidence of something. */
export interface Settings {
  /** The constraint files that ran, imported ones too. */
  readonly constraints: readonly { readonly path: string; readonly sha256: string }[];
  /** The release that judged every document, whatever each declares. */
  readonly oscalVersion?: string;
  /** The levels that the configuration sets, by finding code or rule id. */
  readonly levels?: Readonly<Record<string, string>>;
  readonly now?: string;
  /** The severities that fail the run. By default, errors do. */
  readonly failOn?: readonly Severity[];
}

export interface Report {
  readonly reportVersion: 1;
  readonly tool: { readonly name: string; readonly version: string };
  readonly documents: readonly DocumentReport[];
  readonly findings: readonly Finding[];
  /** The gravest first, then the largest. */
  readonly causes: readonly Cause[];
  readonly summary: Readonly<Record<Severity, number>>;
  readonly settings: Settings;
  /** How many files in the given directories or globs were not OSCAL. */
  readonly skipped?: number;
  readonly skippedFiles?: readonly string[];
  readonly silenced?: Silenced;
  readonly stale?: readonly StaleEntry[];
}
