import type { LoadedDocument } from '../imports/document-store.ts';
import type { Branch, ImportGraph } from '../imports/import-graph.ts';
import type { Node } from '../tree/node.ts';
import { ControlBaseline } from './control-baseline.ts';

/** Where the controls that a reference may name come from. */
export interface ControlSource {
  /** The import that brings them. A profile's own settings and alterations draw on all its imports, and have none. */
  readonly branch?: Branch;
  /** The catalog or profile that stands for the controls. */
  readonly document: LoadedDocument | undefined;
  /** The documents that may declare them, nearest first. */
  readonly documents: readonly LoadedDocument[];
  /** Undefined unless everything under `document` is there. A profile is resolved when this is first read. */
  readonly baseline: ControlBaseline | undefined;
  /** The controls that the profile does not select, though it selects a control inside them. */
  readonly impliedControls: ReadonlySet<string>;
}

/** The sources of controls of one document. */
export class ControlSources {
  readonly #document: LoadedDocument;
  readonly #byHref = new Map<string | undefined, ControlSource>();
  readonly #own: ControlSource;

  constructor(document: LoadedDocument, graph: ImportGraph, branches: readonly Branch[]) {
    this.#document = document;
    for (const branch of branches) {
      if (branch.start.expects[0] === 'component-definition') continue;
      this.#byHref.set(branch.start.href, sourceIn(branch.documents, graph, branch));
    }
    this.#own = sourceIn([document, ...branches.flatMap(({ documents }) => documents)], graph);
  }

  /** The source of the controls that are named at `node`. Undefined where the document names none. */
  at(node: Node): ControlSource | undefined {
    switch (this.#document.source.model) {
      case 'profile': {
        const importNode = node.closest('import');
        return importNode ? this.#byHref.get(importNode.flagText('href')) : this.#own;
      }
      case 'component-definition':
        return this.#byHref.get(node.closest('control-implementation')?.flagText('source'));
      case 'mapping-collection': {
        const isSource = node.closest('source') ?? node.closest('source-gap-summary');
        const resource = node.closest('mapping')?.child(isSource ? 'source-resource' : 'target-resource');
        return this.#byHref.get(resource?.flagText('href'));
      }
      default:
        return this.#byHref.values().next().value;
    }
  }
}

function sourceIn(documents: readonly LoadedDocument[], graph: ImportGraph, branch?: Branch): ControlSource {
  // The documents are listed from the top, so the first that has controls is the baseline itself.
  const document = documents.find(({ source }) => source.model === 'catalog' || source.model === 'profile');
  return {
    branch,
    document,
    documents,
    get baseline() {
      const catalog = document && graph.catalogOf(document);
      return catalog && ControlBaseline.of(catalog);
    },
    get impliedControls() {
      return document ? graph.impliedControlsOf(document) : new Set<string>();
    },
  };
}
