import { isEqual } from '../text/is-equal.ts';
import type { PatchOperation } from '../findings/finding.ts';
import { readDocument } from '../document/read.ts';
import type { ReadResult, SourceDocument } from '../document/source-document.ts';
import { modelOf } from '../document/recognise.ts';
import { isXmlDocument } from '../document/xml/read.ts';
import { isObject } from '../text/json.ts';
import { printable, withArticle } from '../text/quote.ts';
import { applyPatch } from './apply.ts';
import { PatchError } from './error.ts';
import { checkPatch } from './operations.ts';
import type { PatchedValue } from './patched-value.ts';
import { composeSplices } from './text/compose.ts';
import { editJson } from './text/json.ts';
import { type Splice, spliced } from './text/splices.ts';
import { isEqualInXml } from './text/xml-equal.ts';
import { renameInXml } from './text/xml-rename.ts';
import { editXml } from './text/xml.ts';
import { editYaml } from './text/yaml.ts';

export { PatchError };

export interface Edit {
  readonly text: string;
  /** The changes to the source's text, in order. */
  readonly splices: readonly Splice[];
  readonly root: PatchedValue;
  /** `text` as the source's release reads it. */
  readonly result: SourceDocument;
}

/** Applies an RFC 6902 patch to a document's text, keeping all that lies outside the edit. Throws a PatchError. */
export function editText(source: SourceDocument, patch: readonly PatchOperation[]): string {
  return editSource(source, patch).text;
}

export function editSource(source: SourceDocument, patch: readonly PatchOperation[]): Edit {
  const { splices, done } = isXmlDocument(source) ? renameInXml(source, checkPatch(patch)) : { splices: [], done: 0 };
  if (done === 0) return editValues(source, patch);
  const renamed = readAgain(spliced(source.text, splices), source);
  if ('unreadable' in renamed) throw unwritable(source, printable(renamed.unreadable.message));
  const edit = editValues(renamed.document, patch.slice(done));
  return { ...edit, splices: composeSplices(splices, renamed.document.text, edit.splices) };
}

function editValues(source: SourceDocument, patch: readonly PatchOperation[]): Edit {
  const { format, model, release } = source;
  const root = applyPatch(source.value, patch);
  const { value } = root;
  if (!isObject(value) || modelOf(value) !== model || !isObject(value[model])) {
    throw new PatchError(`the document would no longer be ${withArticle(model)}`);
  }
  let problem = '';
  for (const splices of attempts(source, root)) {
    const text = spliced(source.text, splices);
    if (splices.length === 0 && !root.isChanged) return { text, splices, root, result: source };
    const result = readAgain(text, source);
    const isSame = format === 'xml' ? isEqualInXml : isEqual;
    if ('document' in result && isSame(result.document.value, value, release))
      return { text, splices, root, result: result.document };
    problem = 'document' in result ? 'it would read as something else' : printable(result.unreadable.message);
  }
  throw unwritable(source, problem);
}

function readAgain(text: string, { format, release }: SourceDocument): ReadResult {
  return readDocument(text, { name: `copy.${format}`, oscalVersion: release.version });
}

function unwritable({ format }: SourceDocument, problem: string): PatchError {
  return new PatchError(`the change cannot be written into this ${format.toUpperCase()}: ${problem}`);
}

function* attempts(source: SourceDocument, root: PatchedValue): Generator<Splice[]> {
  if (isXmlDocument(source)) yield editXml(source, root);
  else if (source.format === 'json') yield editJson(source.text, root);
  else for (const allowsLiterals of [true, false]) yield editYaml(source.text, root, allowsLiterals);
}
