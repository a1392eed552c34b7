import { UnsuitableInputError } from '../controls/errors.ts';
import { commentLines } from '../controls/skeleton/comments.ts';
import { missingStubs, type MissingStubs } from '../controls/skeleton/missing-stubs.ts';
import { staleStubs } from '../controls/skeleton/stale-stubs.ts';
import { type Edit, editSource, PatchError } from '../edit/edit.ts';
import { type EditedFile, editedFile } from '../edit/edited-file.ts';
import { composeSplices } from '../edit/text/compose.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';

export interface AddedStubs extends Pick<MissingStubs, 'added' | 'extended'> {
  readonly file: EditedFile;
}

/** Writes the missing stubs, with their comments, into a document's text. `only` limits them to one control. */
export function addStubs(document: LoadedDocument, graph: ImportGraph, only?: string): AddedStubs {
  const { patch, comments, added, extended } = missingStubs(document, graph, only);
  const { text, splices, result } = edited(document, patch);
  const lines = result.format === 'json' || comments.size === 0 ? [] : commentLines(result, comments);
  return { file: editedFile(document.path, document, composeSplices(splices, text, lines)), added, extended };
}

/** Takes the untouched stubs of what the baseline no longer has out of a document's text. */
export function removeStaleStubs(document: LoadedDocument, graph: ImportGraph) {
  const { patch, removed } = staleStubs(document, graph);
  return { file: editedFile(document.path, document, edited(document, patch).splices), removed };
}

function edited({ source }: LoadedDocument, patch: MissingStubs['patch']): Edit {
  try {
    return editSource(source, patch);
  } catch (error) {
    throw error instanceof PatchError
      ? new UnsuitableInputError(`the stubs cannot be edited: ${error.message}`)
      : error;
  }
}
