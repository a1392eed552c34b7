import type { DocumentResult } from '../findings/document-result.ts';
import type { Finding, PatchOperation } from '../findings/finding.ts';
import type { Validator } from '../validator/validator.ts';
import { type Deletion, deletionsOf } from './deletions.ts';
import { type DocumentChange, editPackage, type PackageEdit, type Patches } from './edit-package.ts';
import { type EditedFile, editedFile } from './edited-file.ts';
import { labelAsNew, labelResults } from './labels.ts';

export type { Deletion };

/** What the validator says of patched copies, and of the documents that import them. */
export interface PackageTrial extends PackageEdit {
  readonly patches: Patches;
  /** Sees the documents as they were. */
  readonly sourceValidator: Validator;
  readonly files: readonly EditedFile[];
  /** Of all the files, one after another. */
  readonly diff: string;
  /** These two have the labels and positions that they have in a report on the documents given. */
  readonly resolved: readonly Finding[];
  readonly untouched: readonly Finding[];
  /** Labelled `N1`…, with their positions in the copies. */
  readonly introduced: readonly Finding[];
  readonly deletions: readonly Deletion[];
  /** Every document that was given, as it is now. With `validator`, they take a further patch. */
  readonly results: readonly DocumentResult[];
}

/** A trial of one patch on one document. */
export interface PatchTrial extends PackageTrial, Pick<DocumentChange, 'after' | 'releaseChange'> {
  readonly text: string;
}

/** Validates patched copies with the same imports and options. Throws a PatchError if there can be no such copies. */
export function tryPatches(validator: Validator, documents: readonly DocumentResult[], patches: Patches): PackageTrial {
  const edit = editPackage(validator, documents, patches);
  const changes = [...edit.changes.values()];
  const results = documents.map((result) => edit.changes.get(result.document.path)?.after ?? result);
  const resolvedFindings = new Set(changes.flatMap(({ resolved }) => [...resolved]));
  const introducedFindings = new Set(changes.flatMap(({ introduced }) => introduced));
  const earlier = [...labelResults(documents).labelled];
  const later = [...labelResults(results).labelled];
  const resolved = earlier.flatMap(([finding, labelled]) => (resolvedFindings.has(finding) ? [labelled] : []));
  const files = changes.flatMap(({ before: { document, loaded }, edit }) =>
    edit && loaded ? [editedFile(document.path, loaded, edit.splices)] : [],
  );
  return {
    ...edit,
    patches,
    sourceValidator: validator,
    files,
    diff: files.map(({ diff }) => diff).join(''),
    resolved,
    untouched: earlier.flatMap(([finding, labelled]) => (resolvedFindings.has(finding) ? [] : [labelled])),
    introduced: labelAsNew(later.flatMap(([finding, labelled]) => (introducedFindings.has(finding) ? [labelled] : []))),
    deletions: changes.flatMap(({ before, deleted }) => deletionsOf(before.document.path, deleted, resolved)),
    results,
  };
}

/** `others` are checked too, where they import the document. */
export function tryPatch(
  validator: Validator,
  before: DocumentResult,
  patch: readonly PatchOperation[],
  others: readonly DocumentResult[] = [],
): PatchTrial {
  const { path } = before.document;
  const trial = tryPatches(validator, [before, ...others], new Map([[path, patch]]));
  const { after, releaseChange } = trial.changes.get(path) as DocumentChange;
  return { ...trial, text: trial.files[0]?.text ?? '', after, ...(releaseChange && { releaseChange }) };
}

/** Whether a trial resolves every finding in `labels`, and introduces none. */
export function resolvesCleanly({ resolved, introduced }: PackageTrial, labels: readonly string[]): boolean {
  const done = new Set(resolved.map(({ label }) => label));
  return introduced.length === 0 && labels.every((label) => done.has(label));
}
