import { readByRelease } from '../document/read.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import type { PatchOperation } from '../findings/finding.ts';
import { hasWorsened } from '../findings/identity.ts';
import { LoadedDocument } from '../imports/document-store.ts';
import { quote } from '../text/quote.ts';
import type { Validator } from '../validator/validator.ts';
import { type DeletedValue, deletedValues } from './deletions.ts';
import { dependenciesOf } from './dependencies.ts';
import { type Edit, editSource } from './edit.ts';
import { PatchError } from './error.ts';
import { PatchOutcome } from './patch-outcome.ts';
import { type FollowPointer, matchFindings } from './match-findings.ts';

/** One RFC 6902 patch for each of some documents, by their paths in the report. */
export type Patches = ReadonlyMap<string, readonly PatchOperation[]>;

/** What happened to a document that was patched, or that depends on one. */
export interface DocumentChange {
  readonly before: DocumentResult;
  readonly after: DocumentResult;
  /** Absent where only something that it imports was patched. */
  readonly edit: Edit | undefined;
  readonly follow: FollowPointer;
  /** From each finding of `after` to the same finding in `before`, where it was there. */
  readonly earlierFindings: ReadonlyMap<Unlabelled, Unlabelled>;
  readonly resolved: ReadonlySet<Unlabelled>;
  readonly introduced: readonly Unlabelled[];
  readonly deleted: readonly DeletedValue[];
  /** Present where another release judges the copy. Findings that only the switch takes away are not resolved. */
  readonly releaseChange?: { readonly from: string; readonly to: string };
}

export interface PackageEdit {
  /** Sees the patched documents in place of the files. */
  readonly validator: Validator;
  /** By path. */
  readonly changes: ReadonlyMap<string, DocumentChange>;
}

/** A patched copy of one document. */
export interface EditedDocument {
  readonly edit: Edit;
  readonly copy: LoadedDocument;
}

/**
 * Patches copies of some of `documents`, and validates them together with the others that depend on them.
 * Throws a PatchError if there can be no such copies.
 */
export function editPackage(validator: Validator, documents: readonly DocumentResult[], patches: Patches): PackageEdit {
  const byPath = new Map(documents.map((result) => [result.document.path, result.loaded]));
  const edits = [...patches].map(
    ([path, patch]) => [path, editDocument(validator, path, byPath.get(path), patch)] as const,
  );
  return validateEdits(validator, documents, new Map(edits));
}

export function editDocument(
  { settings }: Validator,
  path: string,
  loaded: LoadedDocument | undefined,
  patch: readonly PatchOperation[],
): EditedDocument {
  if (!loaded) throw new PatchError(`${quote(path, 200)} was not read, so it cannot be patched`);
  const edit = editSource(loaded.source, patch);
  // The edit was checked by reading it. That reading serves, unless the copy asks for another release.
  const source = readByRelease(edit.result, settings.oscalVersion);
  return { edit, copy: new LoadedDocument(loaded.path, loaded.identity, source) };
}

/** Validates the copies, which `edits` holds by path, and those of `documents` that depend on them. */
export function validateEdits(
  validator: Validator,
  documents: readonly DocumentResult[],
  edits: ReadonlyMap<string, EditedDocument>,
): PackageEdit {
  const edited = validator.withDocuments(new Map([...edits].map(([path, { copy }]) => [path, copy])));
  const identities = new Set([...edits.values()].map(({ copy }) => copy.identity));
  const changes = new Map<string, DocumentChange>();
  for (const before of documents) {
    const { loaded, document } = before;
    const { edit, copy = loaded } = edits.get(document.path) ?? {};
    if (!loaded || !copy) continue;
    if (!edit && ![...dependenciesOf(loaded, validator.graph).keys()].some((each) => identities.has(each))) continue;
    const after = edited.validate(document.path, () => ({ status: 'loaded', document: copy }));
    changes.set(document.path, compare(before, after, edit, edited));
  }
  return { validator: edited, changes };
}

function compare(
  before: DocumentResult,
  after: DocumentResult,
  edit: Edit | undefined,
  validator: Validator,
): DocumentChange {
  const outcome = edit && new PatchOutcome(edit.root);
  const follow: FollowPointer = (pointer) => (outcome ? outcome.follow(pointer) : pointer);
  const earlierFindings = matchFindings(before, after, follow);
  const [from, to] = [before.document.judgedBy, after.document.judgedBy];
  const releaseChange = from !== null && to !== null && to !== from ? { from, to } : undefined;

  const findResolved = (): Unlabelled[] => {
    if (!after.loaded) return [];
    const remaining = new Set(earlierFindings.values());
    // What goes only because another release judges is not mended, so the copy is judged by the old one as well.
    if (releaseChange && edit) {
      const { path, identity } = after.loaded;
      const document = new LoadedDocument(path, identity, edit.result);
      const byOldRelease = validator.validate(path, () => ({ status: 'loaded', document }));
      if (!byOldRelease.loaded) return [];
      for (const finding of matchFindings(before, byOldRelease, follow).values())
        if (finding.code !== 'OSCAL_VERSION_UNKNOWN') remaining.add(finding);
    }
    return before.findings.filter((finding) => !remaining.has(finding));
  };
  let resolved: ReadonlySet<Unlabelled> | undefined;

  return {
    before,
    after,
    edit,
    follow,
    earlierFindings,
    // On demand, since an upgrade changes the release of every document and never asks.
    get resolved() {
      return (resolved ??= new Set(findResolved()));
    },
    introduced: after.findings.filter((finding) => {
      const earlier = earlierFindings.get(finding);
      return !earlier || hasWorsened(earlier, finding);
    }),
    deleted: outcome && before.loaded ? deletedValues(outcome, before.loaded.source) : [],
    ...(releaseChange && { releaseChange }),
  };
}
