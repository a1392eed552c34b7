import type { LoadedDocument } from '../imports/document-store.ts';
import type { ImportGraph } from '../imports/import-graph.ts';
import { rootOf } from './baseline.ts';
import { familyOf, findControl } from './catalog.ts';

/** Tells the family of a control that a document has or names, from the catalogs that it is or imports. */
export function familyFinder(document: LoadedDocument, graph: ImportGraph): (control: string) => string | undefined {
  let catalogs: LoadedDocument[] | undefined;
  return (id) => {
    catalogs ??= [document, ...graph.importsOf(document).flatMap((each) => graph.branch(each).documents)].filter(
      ({ source }) => source.model === 'catalog',
    );
    for (const catalog of catalogs) {
      const control = findControl(rootOf(catalog), id);
      if (control) return familyOf(control).id || undefined;
    }
    return undefined;
  };
}
