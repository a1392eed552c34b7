import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { SymbolScope } from '../symbols/scope.ts';

/** The identities of the files that a document's findings depend on: itself, its imports and the plans it leverages. */
export function dependenciesOf(document: LoadedDocument, graph: ImportGraph): Set<string> {
  const found = new Map([[document.identity, document]]);
  for (const each of found.values()) {
    for (const { found: imported } of graph.importsOf(each)) {
      if ('document' in imported && !found.has(imported.document.identity))
        found.set(imported.document.identity, imported.document);
    }
  }
  const mayLeverage = document.tree.objectsByName.has('leveraged-authorization');
  const leveraged = mayLeverage ? new SymbolScope(document, graph).leveraged.documents : [];
  return new Set([...found.keys(), ...leveraged.map(({ identity }) => identity)]);
}
