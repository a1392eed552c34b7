// What stands at the cursor. The word there picks a few values from the symbol table, and only those are located.
import type { Position } from 'vscode-languageserver';
import type { Span } from '../document/source-document.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { type Declaration, declarationOf } from '../symbols/declaration.ts';
import type { Reference } from '../symbols/reference.ts';
import type { SymbolScope } from '../symbols/scope.ts';
import { identifierOf, symbolsOf } from '../symbols/table.ts';
import { narrowed, spansOfReferences, writtenId } from './spans.ts';
import { isWordOf, touches, wordAt } from './word.ts';
import type { Buffer, Workspace } from './workspace.ts';

export interface Cursor {
  readonly document: LoadedDocument;
  readonly scope: SymbolScope;
  /** An offset into the document's source, at the start of the word. */
  readonly offset: number;
  readonly word: string;
}

/** An id at the cursor, either where it is declared or where it is used. */
export interface SymbolAtCursor {
  readonly span: Span;
  /** Undefined for a reference that names nothing. */
  readonly declaration: Declaration | undefined;
  readonly reference?: Reference;
}

/** Undefined unless the buffer can be read as OSCAL and the cursor is on a word. */
export function cursorAt(workspace: Workspace, buffer: Buffer, position: Position): Cursor | undefined {
  const document = workspace.analyse(buffer).loaded;
  if (!document) return undefined;
  const { text, format } = document.source;
  const word = wordAt(text, workspace.viewOf(document).offsetAt(position), format);
  return word.text === ''
    ? undefined
    : { document, scope: workspace.scopeOf(document), offset: word.start, word: word.text };
}

export function symbolAt(cursor: Cursor): SymbolAtCursor | undefined {
  return referenceAt(cursor) ?? declarationAt(cursor);
}

function referenceAt({ document, scope, offset, word }: Cursor): SymbolAtCursor | undefined {
  const references = symbolsOf(document.tree).references.filter((each) => isWordOf(word, writtenId(each)));
  const spans = spansOfReferences(document.source, references);
  const at = spans.findIndex((span) => touches(span, offset));
  const [reference, span] = [references[at], spans[at]];
  return reference && span && { span, reference, declaration: scope.meaningOf(reference) };
}

function declarationAt({ document, offset, word }: Cursor): SymbolAtCursor | undefined {
  const { source, tree } = document;
  const declarations = symbolsOf(tree)
    .declarations()
    .filter((node) => isWordOf(word, identifierOf(node) ?? ''))
    .map((node) => declarationOf(document, node));
  const places = source.locate(declarations.map(({ pointer }) => pointer));
  const at = places.findIndex(({ value }) => touches(value, offset));
  const [declaration, place] = [declarations[at], places[at]];
  return declaration && place && { span: narrowed(source, place.value, declaration.id), declaration };
}
