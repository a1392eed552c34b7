import type { LoadedDocument } from '../imports/document-store.ts';
import type { Node } from '../tree/node.ts';
import type { Kind } from './kinds.ts';
import { identifyingFlag, symbolsOf } from './table.ts';

/** An object that references can name, and the document that holds it. */
export interface Declaration {
  readonly document: LoadedDocument;
  readonly node: Node;
  /** As it is written. */
  readonly id: string;
  /** The JSON Pointer of its `id` or `uuid`. */
  readonly pointer: string;
}

export function declarationOf(document: LoadedDocument, node: Node): Declaration {
  const flag = identifyingFlag(node.name);
  return { document, node, id: node.flagText(flag) ?? '', pointer: node.pointerTo(flag) };
}

/** The object of that kind with this identifier, in the first of the documents that has one. */
export function findIn(documents: readonly LoadedDocument[], kind: Kind, id: string): Declaration | undefined {
  for (const document of documents) {
    const node = symbolsOf(document.tree).find(kind, id);
    if (node) return declarationOf(document, node);
  }
  return undefined;
}

/** What a person would call an object: its title, name or label. */
export function titleOf(node: Node): string | undefined {
  return ['title', 'name', 'label'].map((name) => node.child(name)?.text).find(Boolean);
}
