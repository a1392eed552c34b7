import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { hrefBetween, hrefThrough, isRelativeLink } from '../imports/relocation.ts';
import { withLinksMoved } from '../profile/move-links.ts';
import { publishCatalog } from '../profile/publish.ts';
import { resolveProfile } from '../profile/resolve.ts';
import { type JsonObject, objectsIn } from '../text/json.ts';

export interface Destination {
  /** Where the catalog will be saved, which its relative links start from. Without it they stay as they are. */
  readonly out?: string;
  /** The absolute path that relative paths start from. */
  readonly workingFolder?: string;
  readonly now?: string;
}

/** The catalog document of a profile whose imports have no gap. */
export function catalogDocument(profile: LoadedDocument, graph: ImportGraph, destination: Destination): JsonObject {
  const { out = profile.path, workingFolder, now } = destination;
  const hrefOf = (document: LoadedDocument) =>
    graph.finder.baseUrlOf(document) ?? hrefBetween(out, document.outermost.path, workingFolder);

  // Once controls are merged, nothing tells which folder a link came from. So each source's links are moved first.
  const movedSource = memoized((document) => {
    const documentHref = hrefOf(document);
    const isKnownToMove = destination.out !== undefined || graph.finder.baseUrlOf(document) !== undefined;
    if (!isKnownToMove || !documentHref.includes('/')) return document.source;
    const move = (href: string) => (isRelativeLink(href) ? hrefThrough(documentHref, href) : href);
    return { ...document.source, value: withLinksMoved(document.source.value, move) };
  });
  const catalogOf: (document: LoadedDocument) => JsonObject = memoized((document) => {
    const { model, value } = movedSource(document);
    const [content = {}] = objectsIn(value[model]);
    if (model === 'catalog') return content;
    const catalogs = graph.sourcesOf(document).map((source) => (source ? catalogOf(source) : {}));
    return resolveProfile(content, catalogs).catalog;
  });

  const imported = [...new Set(graph.importsOf(profile).flatMap((each) => graph.branch(each).documents))];
  const isUnmoved = [profile, ...imported].every((each) => movedSource(each).value === each.source.value);
  return publishCatalog({
    catalog: (isUnmoved && graph.catalogOf(profile)) || catalogOf(profile),
    profile: movedSource(profile),
    href: hrefOf(profile),
    imported: imported.map(movedSource),
    now,
  });
}

function memoized<Result>(compute: (document: LoadedDocument) => Result): (document: LoadedDocument) => Result {
  const results = new Map<LoadedDocument, Result>();
  return (document) => {
    const result = results.get(document) ?? compute(document);
    results.set(document, result);
    return result;
  };
}
