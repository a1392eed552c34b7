import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { SymbolScope } from '../symbols/scope.ts';

/** What a document's findings depend on, by identity: itself, its imports, even guessed ones, and the plans it leverages. */
export function dependenciesOf(document: LoadedDocument, graph: ImportGraph): Map<string, LoadedDocument> {
  const mayLeverage = document.tree.objectsByName.has('leveraged-authorization');
  const leveraged = mayLeverage ? new SymbolScope(document, graph).leveraged.documents : [];
  const found = new Map([...leveraged, document].map((each) => [each.identity, each]));
  for (const each of found.values()) {
    for (const { found: imported } of graph.importsOf(each)) {
      const next = imported.status === 'guessed' ? imported.guess : imported.status === 'loaded' && imported.document;
      if (next && !found.has(next.identity)) found.set(next.identity, next);
    }
  }
  return found;
}
