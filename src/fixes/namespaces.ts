import type { LoadedDocument } from '../imports/document-store.ts';
import { datatypeTests } from '../model/datatypes.ts';
import { OSCAL_NAMESPACE } from '../model/definition.ts';
import { releaseFor } from '../model/release.ts';
import { quote } from '../text/quote.ts';

/** Why `uri` cannot be the namespace of an author's own names, if it cannot. */
export function problemWithNamespace(uri: string): string | undefined {
  if (!datatypeTests(releaseFor('catalog', undefined)).uri(uri))
    return `${quote(uri)} is not an absolute URI, such as https://example.org/ns/oscal`;
  return uri === OSCAL_NAMESPACE ? `${quote(uri)} is NIST's namespace; give a URI that you control` : undefined;
}

/** The namespaces, other than OSCAL's own, that a package gives to the names of its props and parts. */
export class KnownNamespaces {
  readonly #byName = new Map<string, Set<string>>();

  constructor(documents: readonly LoadedDocument[]) {
    for (const { tree } of documents) {
      for (const object of ['prop', 'part']) {
        for (const node of tree.objectsByName.get(object) ?? []) {
          const ns = node.flagText('ns');
          if (ns === undefined || ns === OSCAL_NAMESPACE) continue;
          const key = `${object} ${node.flagText('name')}`;
          this.#byName.set(key, (this.#byName.get(key) ?? new Set()).add(ns));
        }
      }
    }
  }

  /** Undefined where the name has none, or several. */
  onlyOneFor(object: string, name: string): string | undefined {
    const [only, other] = this.#byName.get(`${object} ${name}`) ?? [];
    return only !== undefined && other === undefined && !problemWithNamespace(only) ? only : undefined;
  }
}
