import { editionOf } from '../../findings/edition.ts';
import type { ImportReport } from '../../findings/finding.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { type ImportGraph, MAX_IMPORT_DEPTH, wantedHref } from '../../imports/import-graph.ts';
import { shortened } from '../../text/quote.ts';

const MAX_HREF = 2000;
const MAX_TITLE = 200;

/** The tree of a document's imports. Each document's own are listed once. */
export function describeImports(
  from: LoadedDocument,
  graph: ImportGraph,
  above: readonly string[] = [],
  listedAlready = new Set<LoadedDocument>(),
): ImportReport[] {
  const trail = [...above, from.identity];
  const imports = graph.importsOf(from).filter(({ isPrivate }) => above.length === 0 || !isPrivate);
  return imports.map((each): ImportReport => {
    const { found, expects } = each;
    const href = shortened(wantedHref(each), MAX_HREF);
    switch (found.status) {
      case 'missing':
      case 'no-resource':
        return { href, status: 'missing', expects, imports: [] };
      case 'ambiguous':
        return { href, status: 'ambiguous', expects, candidates: found.paths, imports: [] };
      case 'unusable':
      case 'altered':
        return { href, status: 'unusable', path: found.path, expects, imports: [] };
      case 'guessed':
        return { href, status: 'guessed', ...describeDocument(found.guess), expects, imports: [] };
      case 'loaded': {
        const { document, isByName } = found;
        const isCircular = trail.includes(document.identity);
        const isNew = !isCircular && !listedAlready.has(document) && trail.length <= MAX_IMPORT_DEPTH;
        listedAlready.add(document);
        return {
          href,
          status: isCircular ? 'circular' : 'loaded',
          ...describeDocument(document),
          ...(isByName && { byName: true }),
          imports: isNew ? describeImports(document, graph, trail, listedAlready) : [],
        };
      }
    }
  });
}

function describeDocument(document: LoadedDocument): Pick<ImportReport, 'path' | 'model' | 'title' | 'version'> {
  const { title, version } = editionOf(document);
  return {
    path: document.path,
    model: document.source.model,
    ...(title !== undefined && { title: shortened(title, MAX_TITLE) }),
    ...(version !== undefined && { version: shortened(version, MAX_TITLE) }),
  };
}
