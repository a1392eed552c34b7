import type { Location } from 'vscode-languageserver';
import { type Cursor, symbolAt } from './cursor.ts';
import { hasFile, searchWorkspace } from './search.ts';
import { spanOfDeclaration, spansOfReferences } from './spans.ts';
import type { Workspace } from './workspace.ts';

/** Every use of the id at the cursor, in the workspace's files, open or not. */
export async function findReferences(
  workspace: Workspace,
  cursor: Cursor,
  includeDeclaration: boolean,
): Promise<Location[] | null> {
  const declaration = symbolAt(cursor)?.declaration;
  if (!declaration) return null;
  const { documents } = await searchWorkspace(workspace, declaration.id);
  const uses = documents.flatMap((document) => {
    const references = workspace.scopeOf(document).referencesTo(declaration);
    if (references.length === 0) return [];
    const view = workspace.viewOf(document);
    const spans = spansOfReferences(document.source, references).sort((a, b) => a.start - b.start);
    return spans.map((span) => view.locationOf(span));
  });
  if (!includeDeclaration || !hasFile(declaration.document)) return uses;
  return [workspace.viewOf(declaration.document).locationOf(spanOfDeclaration(declaration)), ...uses];
}
