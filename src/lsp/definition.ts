import type { Location } from 'vscode-languageserver';
import type { LoadedDocument } from '../imports/document-store.ts';
import { importSites } from '../imports/import-sites.ts';
import { type Cursor, symbolAt } from './cursor.ts';
import { hasFile } from './search.ts';
import { placeOf, spanOfDeclaration } from './spans.ts';
import { touches } from './word.ts';
import type { Workspace } from './workspace.ts';

/** Where the document, id or UUID at the cursor is declared. */
export function findDefinition(workspace: Workspace, cursor: Cursor): Location | null {
  const linked = linkedDocument(workspace, cursor);
  if (linked) return workspace.viewOf(linked).locationOf(placeOf(linked.source, `/${linked.source.model}`));
  const declaration = symbolAt(cursor)?.declaration;
  if (!declaration || !hasFile(declaration.document)) return null;
  return workspace.viewOf(declaration.document).locationOf(spanOfDeclaration(declaration));
}

/** An import leads to its document, even through a resource. Any other href does if it is the path of an OSCAL file. */
export function linkedDocument(
  { validator }: Workspace,
  { document, offset, word }: Cursor,
): LoadedDocument | undefined {
  const { tree, source } = document;
  const links = tree.objectsWith('href', true).flatMap((owner) => {
    const href = owner.flagText('href') ?? '';
    // After a `#`, the cursor is on an object of that file.
    return href.split('#', 1)[0]?.includes(word) ? { pointer: owner.pointerTo('href'), href, expects: undefined } : [];
  });
  const imports = importSites(tree, source.model)
    .filter(({ href }) => href.includes(word))
    .map(({ node, href, expects }) => ({ pointer: node.pointer, href, expects }));
  const hrefs = [...imports, ...links];
  const places = source.locate(hrefs.map(({ pointer }) => pointer));
  const link = hrefs[places.findIndex(({ value }) => touches(value, offset))];
  const found = link && validator.graph.finder.find(link.href, document, link.expects);
  return found?.status === 'loaded' && hasFile(found.document) ? found.document : undefined;
}
