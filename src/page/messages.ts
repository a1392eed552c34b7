// What the page and its worker say to each other.
import type { MissingBaseline } from '../controls/baseline.ts';
import type { Severity } from '../findings/finding.ts';
import type { Format } from '../document/source-document.ts';
import type { ModelName } from '../model/release.ts';

/** A file from the person's computer. `path` starts at what was dropped, so it has folders only if a folder was. */
export interface PickedFile {
  readonly path: string;
  readonly content: Blob;
}

/** What a file is for. The last two are like the command's `--resolve` and `--constraints`. */
export type Role = 'document' | 'import' | 'constraints';

export interface FileSummary {
  readonly path: string;
  readonly role: Role;
  readonly size: number;
  readonly isMended: boolean;
  /** Absent for what is not a readable OSCAL document. */
  readonly model?: ModelName;
  readonly format?: Format;
}

/** A document that can be compared: one of the files, or another version that is kept only for that. */
export interface Version {
  /** No two versions share this. */
  readonly name: string;
  readonly path: string;
}

/** A family of controls, or a stretch of a long one. */
export interface Chapter {
  readonly title: string;
  readonly controls: readonly { readonly id: string; readonly label?: string; readonly title?: string }[];
}

export interface Contents {
  readonly title: string;
  readonly chapters: readonly Chapter[];
  readonly missingBaselines: readonly MissingBaseline[];
}

export interface FixChoices {
  /** Absent for every cause. */
  readonly cause?: string;
  readonly ns?: string;
  readonly unsafe: boolean;
}

export interface FixOffer {
  readonly title: string;
  /** The choices that some of the fixes wait for. */
  readonly needs: readonly ('ns' | 'unsafe')[];
}

/** What the fixes would do. Nothing has changed yet. */
export interface FixPreview {
  readonly diffs: readonly { readonly path: string; readonly diff: string }[];
  readonly outcome: string;
  /** What to look at before applying it. */
  readonly cautions: readonly string[];
}

/** All that the page shows of the files, after each change to them. */
export interface Snapshot {
  readonly files: readonly FileSummary[];
  readonly versions: readonly Version[];
  readonly reportHtml: string;
  /** What the last change did, and what it had to leave out. */
  readonly notices: readonly string[];
  readonly canUndo: boolean;
}

export interface Download {
  readonly name: string;
  readonly content: Blob;
}

export interface SourceMark {
  readonly label: string;
  readonly severity: Severity;
  readonly message: string;
  readonly help: string;
  readonly line: number;
  readonly column: number;
  readonly endColumn: number;
}

/** A file's text, with all its findings in their order there. */
export interface MarkedSource {
  readonly path: string;
  readonly text: string;
  readonly format: Format | undefined;
  readonly marks: readonly SourceMark[];
}

export interface Progress {
  readonly doing: string;
  readonly done?: number;
  readonly total?: number;
}

export interface Request {
  readonly id: number;
  readonly name: string;
  readonly args: readonly unknown[];
}

export type Reply =
  | { readonly progress: Progress }
  | { readonly id: number; readonly result: unknown }
  | { readonly id: number; readonly problem: string };

/** Each of the two is the name of a `Version`, and `impact` is the path of a document that builds on them. */
export interface Comparison {
  readonly old: string;
  readonly new: string;
  readonly impact?: string;
}
