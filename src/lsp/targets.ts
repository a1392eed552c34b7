import type { Lookup } from '../checks/inspection.ts';
import { declared, uuidsOf } from '../symbols/declarations.ts';
import { KINDS } from '../symbols/kinds.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { Node } from '../tree/node.ts';

/** An object that a reference can name. */
export interface Target {
  readonly document: LoadedDocument;
  readonly node: Node;
}

/** All that a lookup's documents declare of its kind, by comparable id. The nearest document wins. */
export function targetsOf({ kind, documents }: Pick<Lookup, 'kind' | 'documents'>): Map<string, Target> {
  const targets = new Map<string, Target>();
  for (const document of documents) {
    const indexes = kind.holders.map((holder) => declared(document.tree, holder));
    for (const index of kind === KINDS.anything ? [uuidsOf(document.tree), ...indexes] : indexes) {
      for (const [id, node] of index) {
        if (!targets.has(id) && (kind.accepts?.(node) ?? true)) targets.set(id, { document, node });
      }
    }
  }
  return targets;
}
