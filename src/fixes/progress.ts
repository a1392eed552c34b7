import { type EditedFile, editedFile } from '../edit/edited-file.ts';
import { composeSplices } from '../edit/text/compose.ts';
import type { Splice } from '../edit/text/splices.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import type { PatchOperation } from '../findings/finding.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { Validator } from '../validator/validator.ts';
import type { CleanTrial } from './search.ts';

export interface FixedFile extends EditedFile {
  /** All that was applied, as one RFC 6902 patch against the document's JSON form. */
  readonly patch: readonly PatchOperation[];
}

interface DocumentProgress {
  readonly source: DocumentResult;
  current: DocumentResult;
  /** Against the source's text. */
  splices: readonly Splice[];
  patch: readonly PatchOperation[];
}

/** A package after some rounds of fixes, and how it relates to the package that was given. */
export class Progress {
  /** Sees the documents as they are now. */
  validator: Validator;
  readonly #documents: ReadonlyMap<string, DocumentProgress>;
  readonly #firstSightings = new WeakMap<Unlabelled, Unlabelled>();

  constructor(validator: Validator, results: readonly DocumentResult[]) {
    this.validator = validator;
    this.#documents = new Map(
      results.map((source) => [source.document.path, { source, current: source, splices: [], patch: [] }]),
    );
  }

  get results(): DocumentResult[] {
    return [...this.#documents.values()].map(({ current }) => current);
  }

  get files(): FixedFile[] {
    return [...this.#documents].flatMap(([path, { source, splices, patch }]) =>
      source.loaded && splices.length > 0 ? [{ ...editedFile(path, source.loaded, splices), patch }] : [],
    );
  }

  /** The same finding as it was given or, if a fix uncovered it, as it was then. */
  firstSightingOf(finding: Unlabelled): Unlabelled {
    return this.#firstSightings.get(finding) ?? finding;
  }

  /** Takes in trials of separate groups of documents. */
  advance(trials: readonly CleanTrial[]): void {
    const replaced = new Map<string, LoadedDocument>();
    for (const { changes, patches } of trials) {
      for (const [path, { before, after, edit, earlierFindings }] of changes) {
        const document = this.#documents.get(path) as DocumentProgress;
        document.current = after;
        for (const [now, was] of earlierFindings) this.#firstSightings.set(now, this.firstSightingOf(was));
        if (!edit || !before.loaded || !after.loaded) continue;
        document.splices = composeSplices(document.splices, before.loaded.source.text, edit.splices);
        document.patch = [...document.patch, ...(patches.get(path) ?? [])];
        replaced.set(path, after.loaded);
      }
    }
    if (replaced.size > 0) this.validator = this.validator.withDocuments(replaced);
  }
}
