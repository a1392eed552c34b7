import { comparableId } from '../model/datatypes.ts';
import type { Node } from '../tree/node.ts';
import type { DocumentStore, LoadedDocument, Opened } from './document-store.ts';

/** A back-matter resource that an import may name by `#uuid`. */
export class Resource {
  readonly #node: Node;
  readonly #document: LoadedDocument;
  #embedded: { path: string; opened: Opened } | undefined;

  constructor(node: Node, document: LoadedDocument) {
    this.#node = node;
    this.#document = document;
  }

  get hrefs(): string[] {
    return this.#node.children('rlink').flatMap((rlink) => rlink.flagText('href') ?? []);
  }

  /** The document in its `base64`, if it has that. */
  embedded(store: DocumentStore): { path: string; opened: Opened } | undefined {
    const encoded = this.#node.child('base64')?.text;
    if (encoded === undefined || this.#embedded) return this.#embedded;
    const uuid = this.#node.flagText('uuid') ?? '';
    const bytes = bytesOf(encoded);
    const opened: Opened = bytes
      ? store.parseEmbedded(bytes, this.#document, uuid)
      : { status: 'refused', reason: 'its base64 content cannot be decoded' };
    return (this.#embedded = { path: `${this.#document.path}#${uuid}`, opened });
  }
}

function bytesOf(base64: string): Uint8Array | undefined {
  try {
    return Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  } catch {
    return undefined;
  }
}

/** A document's resources by comparable UUID. Of two with one UUID, the first counts. */
export function resourcesByUuid(document: LoadedDocument): Map<string, Resource> {
  const nodes = (document.tree.objectsByName.get('resource') ?? []).toReversed();
  return new Map(nodes.map((node) => [comparableId(node.flagText('uuid') ?? ''), new Resource(node, document)]));
}
