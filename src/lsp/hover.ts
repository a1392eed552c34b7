import type { Hover, MarkupKind } from 'vscode-languageserver';
import { type Cursor, symbolAt } from './cursor.ts';
import { linkedDocument } from './definition.ts';
import { renderCard } from './hover-card.ts';
import { memberHover } from './hover-member.ts';
import { objectCard, summaryOf } from './hover-object.ts';
import type { Workspace } from './workspace.ts';

/** Tells of the imported document, the named object or the model's member at the cursor. */
export function hover(workspace: Workspace, cursor: Cursor, kind: MarkupKind): Hover | null {
  const linked = linkedDocument(workspace, cursor);
  const root = linked?.tree.root;
  if (root) return { contents: renderCard({ ...summaryOf(root), footer: `From ${linked.path}` }, kind) };
  const found = objectHover(workspace, cursor) ?? memberHover(cursor);
  if (!found) return null;
  return { contents: renderCard(found.card, kind), range: workspace.viewOf(cursor.document).rangeOf(found.span) };
}

function objectHover({ validator }: Workspace, cursor: Cursor) {
  const { declaration, reference, span } = symbolAt(cursor) ?? {};
  return declaration && span && { span, card: objectCard(declaration, cursor, validator.graph, reference) };
}
