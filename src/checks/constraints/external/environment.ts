import type { LoadedDocument } from '../../../imports/document-store.ts';
import type { ImportGraph } from '../../../imports/import-graph.ts';
import type { Found } from '../../../imports/found.ts';
import { type Environment, type Href, Unsettled } from '../../../metapath/scope.ts';
import { MetapathError } from '../../../metapath/syntax.ts';
import { quote } from '../../../text/quote.ts';
import { buildTree } from '../../../tree/build-tree.ts';
import type { Tree } from '../../../tree/node.ts';

const SUPPLY = 'supply it with --resolve';

/** Answers rules' questions about the clock and other documents from what the run was given. */
export class SuppliedEnvironment implements Environment {
  /** The document most recently found not to exist. */
  absent: Unsettled | undefined;
  readonly #document: LoadedDocument;
  readonly #graph: ImportGraph;
  readonly #now: string | undefined;
  readonly #documents = new Map<Tree, LoadedDocument>();
  readonly #resolved = new Map<Tree, Tree>();

  constructor(document: LoadedDocument, graph: ImportGraph, now: string | undefined) {
    this.#document = document;
    this.#graph = graph;
    this.#now = now;
  }

  now(): string {
    if (this.#now === undefined) throw new Unsettled('the current time is needed', 'pass --now with a timestamp');
    return this.#now;
  }

  pathOf(tree: Tree): string {
    return this.holderOf(tree).path;
  }

  document(hrefs: readonly Href[]): Tree {
    const found = hrefs.map((href) => this.#find(href));
    const loaded = found.find((each) => each.status === 'loaded');
    if (loaded) {
      this.#documents.set(loaded.document.tree, loaded.document);
      return loaded.document.tree;
    }
    throw notSupplied(hrefs);
  }

  isAvailable(hrefs: readonly Href[]): boolean {
    const { finder } = this.#graph;
    // It may be an image, so it is not read.
    const answers = hrefs.map((href) => finder.exists(href.text, this.holderOf(href.base)));
    if (answers.includes(true)) return true;
    if (answers.includes(undefined)) throw notSupplied(hrefs);
    this.absent = notSupplied(hrefs);
    return false;
  }

  resolvedCatalog(tree: Tree): Tree {
    const document = this.holderOf(tree);
    if (tree.root?.name === 'catalog') return tree;
    if (document.source.model !== 'profile')
      throw new MetapathError(`${quote(document.path, 200)} is neither a profile nor a catalog`);
    let resolved = this.#resolved.get(tree);
    if (!resolved) {
      const catalog = this.#graph.catalogOf(document);
      if (!catalog) throw new Unsettled(`what the profile ${quote(document.path, 200)} imports is needed`, SUPPLY);
      this.#resolved.set(tree, (resolved = buildTree({ catalog }, 'catalog', tree.release)));
      this.#documents.set(resolved, document);
    }
    return resolved;
  }

  /** The document that a tree is of or, for a resolved catalog, the profile. */
  holderOf(tree: Tree): LoadedDocument {
    return this.#documents.get(tree) ?? this.#document;
  }

  #find({ text, base }: Href): Found {
    return this.#graph.finder.find(text, this.holderOf(base), undefined);
  }
}

function notSupplied(hrefs: readonly Href[]): Unsettled {
  return new Unsettled(`the document ${quote(hrefs[0]?.text ?? '', 200)} is needed`, SUPPLY);
}
