import { LSPErrorCodes, type Range, ResponseError, type TextEdit, type WorkspaceEdit } from 'vscode-languageserver';
import { editSource, PatchError } from '../edit/edit.ts';
import type { PatchOperation } from '../findings/finding.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { datatypeTests } from '../model/datatypes.ts';
import type { Declaration } from '../symbols/declaration.ts';
import { KINDS } from '../symbols/kinds.ts';
import { type Reference, withIds } from '../symbols/reference.ts';
import type { SymbolScope } from '../symbols/scope.ts';
import { identifyingFlag, symbolsOf } from '../symbols/table.ts';
import { listIn } from '../text/collections.ts';
import { quote, quotedList, withArticle } from '../text/quote.ts';
import { type Cursor, symbolAt } from './cursor.ts';
import { hasFile, searchWorkspace } from './search.ts';
import type { Workspace } from './workspace.ts';

const refusal = (message: string) => new ResponseError(LSPErrorCodes.RequestFailed, message);

/** The id that a rename at the cursor would change. Throws where it cannot be renamed. */
export function prepareRename(workspace: Workspace, cursor: Cursor): { range: Range; placeholder: string } | null {
  const symbol = renamableAt(workspace, cursor);
  return (
    symbol && { range: workspace.viewOf(cursor.document).rangeOf(symbol.span), placeholder: symbol.declaration.id }
  );
}

/** Gives an object a new id or UUID, and makes every reference to it in the workspace follow. */
export async function rename(
  workspace: Workspace,
  cursor: Cursor,
  typedId: string,
  warn: (message: string) => void,
): Promise<WorkspaceEdit | null> {
  const declaration = renamableAt(workspace, cursor)?.declaration;
  if (!declaration) return null;
  const newId = typedId.trim();
  refuseMalformed(declaration, newId);
  const { documents, unreadable } = await searchWorkspace(workspace, declaration.id);
  const isDeclarer = ({ identity }: LoadedDocument) => identity === declaration.document.identity;
  const scopes = [
    declaration.document,
    ...documents.filter((each) => !isDeclarer(each) && workspace.mayEdit(each.path)),
  ].map((each) => workspace.scopeOf(each));

  const changes: Record<string, TextEdit[]> = {};
  for (const scope of scopes) {
    const { document } = scope;
    const patch = patchOfReferences(scope.referencesTo(declaration), newId);
    if (isDeclarer(document)) patch.push({ op: 'replace', path: declaration.pointer, value: newId });
    if (patch.length === 0) continue;
    refuseTaken(scope, declaration, newId);
    const view = workspace.viewOf(document);
    changes[view.uri] = view.editsOf(splicesOf(document, patch));
  }
  const doubtful = [
    ...unreadable,
    ...scopes.filter((scope) => mayMean(scope, declaration)).map(({ document }) => document.path),
  ];
  if (doubtful.length > 0) {
    const cause = 'a file cannot be read, or lacks an import that would tell what the id means there';
    warn(`${quote(declaration.id)} is left as it was in ${quotedList(doubtful, 'and', 5, 200)}: ${cause}.`);
  }
  return { changes };
}

function renamableAt(workspace: Workspace, cursor: Cursor) {
  const symbol = symbolAt(cursor);
  if (!symbol) return null;
  const { span, declaration, reference } = symbol;
  if (!declaration) throw refusal(`${quote(reference?.id ?? '')} names nothing in this document or its imports.`);
  const { document, id } = declaration;
  if (!hasFile(document)) throw refusal(`${quote(id)} is declared in a document that is embedded as base64.`);
  if (!workspace.mayEdit(document.path))
    throw refusal(
      `${quote(id)} is declared in ${quote(document.path, 200)}, which is outside the workspace or a locked download.`,
    );
  return { span, declaration };
}

function refuseMalformed({ node }: Declaration, newId: string): void {
  const datatype = identifyingFlag(node.name) === 'id' ? 'token' : 'uuid';
  if (datatypeTests(node.tree.release)[datatype](newId)) return;
  throw refusal(
    datatype === 'uuid'
      ? `${quote(newId)} is not a UUID of version 4 or 5. Here is an unused one: ${crypto.randomUUID()}`
      : `${quote(newId)} is not an id. An id starts with a letter or "_", and has only letters, digits, ".", "-" and "_".`,
  );
}

/** Another object of that id would take over the references, or lose its own. */
function refuseTaken({ document, imported }: SymbolScope, declaration: Declaration, newId: string): void {
  for (const { tree, path, identity } of [document, ...imported]) {
    const other = symbolsOf(tree).find(KINDS.anything, newId);
    const isItself = identity === declaration.document.identity && other?.pointer === declaration.node.pointer;
    if (other && !isItself)
      throw refusal(`${quote(newId)} already names ${withArticle(other.name)} in ${quote(path, 200)}.`);
  }
}

function patchOfReferences(references: readonly Reference[], newId: string): PatchOperation[] {
  const byPointer = new Map<string, [Reference, string][]>();
  for (const reference of references) listIn(byPointer, reference.pointer).push([reference, newId]);
  return [...byPointer].map(([path, ids]) => ({ op: 'replace', path, value: withIds(ids[0]?.[0].text ?? '', ids) }));
}

function splicesOf({ source, path }: LoadedDocument, patch: readonly PatchOperation[]) {
  try {
    return editSource(source, patch).splices;
  } catch (error) {
    throw error instanceof PatchError
      ? refusal(`Nothing was renamed. In ${quote(path, 200)}, ${error.message}.`)
      : error;
  }
}

/** Whether a document uses the id, and an import that is not there could be the declaration's document. */
function mayMean(scope: SymbolScope, { id }: Declaration): boolean {
  const lacksImport = scope.branches.some(({ gaps }) => gaps.length > 0);
  return (
    lacksImport &&
    symbolsOf(scope.document.tree)
      .referencesNamed(id)
      .some((each) => !scope.meaningOf(each))
  );
}
