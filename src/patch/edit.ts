import type { PatchOperation } from '../checks/finding.ts';
import { readDocument } from '../document/read.ts';
import type { SourceDocument } from '../document/source-document.ts';
import { modelOf } from '../document/recognise.ts';
import { isObject } from '../text/json.ts';
import { withArticle } from '../text/quote.ts';
import { applyPatch } from './apply.ts';
import { PatchError } from './error.ts';
import type { Part } from './part.ts';
import { editJson } from './text/json.ts';
import { type Splice, spliced } from './text/splices.ts';
import { isEqual } from './values.ts';

export { PatchError };

export interface Edit {
  readonly text: string;
  /** The changes to the source's text, in order. */
  readonly splices: readonly Splice[];
  readonly root: Part;
}

/** Applies an RFC 6902 patch to a document's text, keeping all that lies outside the edit. Throws a PatchError. */
export function editText(source: SourceDocument, patch: readonly PatchOperation[]): string {
  return editSource(source, patch).text;
}

export function editSource(source: SourceDocument, patch: readonly PatchOperation[]): Edit {
  const { format, model, release } = source;
  const root = applyPatch(source.value, patch);
  const { value } = root;
  if (!isObject(value) || modelOf(value) !== model || !isObject(value[model])) {
    throw new PatchError(`the document would no longer be ${withArticle(model)}`);
  }
  if (format !== 'json') throw new PatchError(`${format.toUpperCase()} cannot be edited`);
  const splices = editJson(source.text, root);
  const text = spliced(source.text, splices);
  const result = readDocument(text, { name: `copy.${format}`, oscalVersion: release.version });
  if ('unreadable' in result) throw new PatchError(`the patched copy cannot be read: ${result.unreadable.message}`);
  if (isEqual(result.document.value, value)) return { text, splices, root };
  throw new PatchError(`the change cannot be written faithfully in this ${format.toUpperCase()}`);
}
