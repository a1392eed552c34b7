import type { LoadedDocument } from '../imports/document-store.ts';
import type { Format } from '../document/source-document.ts';
import type { ModelName } from '../model/release.ts';
import type { Splice } from './text/splices.ts';
import { spliced } from './text/splices.ts';
import { unifiedDiff } from './unified-diff.ts';

/** A document's text before and after an edit. Neither has a byte order mark. */
export interface EditedFile {
  readonly path: string;
  readonly model: ModelName;
  readonly format: Format;
  readonly original: string;
  readonly text: string;
  /** The changes to `original`, in order. There are none where the file stays as it is. */
  readonly splices: readonly Splice[];
  readonly diff: string;
}

/** `path` is the document's name as the user gave it. */
export function editedFile(path: string, { source }: LoadedDocument, splices: readonly Splice[]): EditedFile {
  const { model, format, text: original } = source;
  const diff = splices.length > 0 ? unifiedDiff(path, original, splices) : '';
  return { path, model, format, original, text: spliced(original, splices), splices, diff };
}

export function isChanged({ original, text }: EditedFile): boolean {
  return original !== text;
}
