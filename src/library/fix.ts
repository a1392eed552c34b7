import type { Finding, PatchOperation, Report } from '../findings/finding.ts';
import { type AppliedFix, type DroppedFix, fixPackage } from '../fixes/fix-package.ts';
import { type DocumentInMemory, type EditedDocument, openInMemory } from './documents-in-memory.ts';
import type { LibraryOptions } from './options.ts';

export type { AppliedFix, DocumentInMemory, DroppedFix, EditedDocument };

export interface FixOptions extends LibraryOptions {
  /** The namespace to give to the author's own prop and part names. */
  readonly ns?: string;
  /** Also applies the fixes that rest on a likely reading, such as a new UUID or a near miss. */
  readonly unsafe?: boolean;
  /** Mends only the findings of this cause, such as `C1`, as a report on the same documents numbers it. */
  readonly cause?: string;
}

export interface FixedDocument extends EditedDocument {
  readonly patch: readonly PatchOperation[];
}

export interface FixResult {
  /** The documents that changed. */
  readonly files: readonly FixedDocument[];
  readonly applied: readonly AppliedFix[];
  readonly dropped: readonly DroppedFix[];
  /** Findings that a mended mistake hid. They are in `report` too. */
  readonly uncovered: readonly Finding[];
  /** On all the documents, as they are after the fixes. */
  readonly report: Report;
}

/**
 * Mends documents that may import one another. It does no I/O of its own: other imports come through `options.host`,
 * and are never changed. Throws a RangeError for an `ns` that cannot be a namespace.
 */
export function fix(documents: readonly DocumentInMemory[], options: FixOptions = {}): FixResult {
  const { validator, results, asGiven } = openInMemory(documents, options);
  const { files, applied, dropped, uncovered, after } = fixPackage(validator, results, options);
  return {
    files: files.map((file) => ({ ...asGiven(file), patch: file.patch })),
    applied,
    dropped,
    uncovered,
    report: after,
  };
}
