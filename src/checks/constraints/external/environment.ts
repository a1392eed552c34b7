import type { LoadedDocument } from '../../../imports/document-store.ts';
import type { Found } from '../../../imports/finder.ts';
import { type Environment, type Href, Unsettled } from '../../../metapath/scope.ts';
import { MetapathError } from '../../../metapath/syntax.ts';
import { quote } from '../../../text/quote.ts';
import { buildTree } from '../../../tree/build-tree.ts';
import type { Tree } from '../../../tree/tree.ts';
import type { Inspection } from '../../inspection.ts';

const SUPPLY = 'supply it with --resolve';

/** Answers rules' questions about the clock and other documents from what the run was given. */
export class SuppliedEnvironment implements Environment {
  /** The document most recently found not to exist. */
  absent: Unsettled | undefined;
  readonly #inspection: Inspection;
  readonly #now: string | undefined;
  readonly #documents = new Map<Tree, LoadedDocument>();
  readonly #resolved = new Map<Tree, Tree>();

  constructor(inspection: Inspection, now: string | undefined) {
    this.#inspection = inspection;
    this.#now = now;
    this.#documents.set(inspection.tree, inspection.document);
  }

  now(): string {
    if (this.#now === undefined) throw new Unsettled('the current time is needed', 'pass --now with a timestamp');
    return this.#now;
  }

  pathOf(tree: Tree): string {
    return this.#holder(tree).path;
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
    const { finder } = this.#inspection.graph;
    // It may be an image, so it is not read.
    const answers = hrefs.map((href) => finder.exists(href.text, this.#holder(href.base)));
    if (answers.includes(true)) return true;
    if (answers.includes(undefined)) throw notSupplied(hrefs);
    this.absent = notSupplied(hrefs);
    return false;
  }

  resolvedCatalog(tree: Tree): Tree {
    const document = this.#holder(tree);
    if (tree.root?.name === 'catalog') return tree;
    if (document.source.model !== 'profile')
      throw new MetapathError(`${quote(document.path, 200)} is neither a profile nor a catalog`);
    let resolved = this.#resolved.get(tree);
    if (!resolved) {
      const catalog = this.#inspection.graph.catalogOf(document);
      if (!catalog) throw new Unsettled(`what the profile ${quote(document.path, 200)} imports is needed`, SUPPLY);
      this.#resolved.set(tree, (resolved = buildTree({ catalog }, 'catalog', tree.release)));
      this.#documents.set(resolved, document);
    }
    return resolved;
  }

  #holder(tree: Tree): LoadedDocument {
    return this.#documents.get(tree) ?? this.#inspection.document;
  }

  #find({ text, base }: Href): Found {
    return this.#inspection.graph.finder.find(text, this.#holder(base), undefined);
  }
}

function notSupplied(hrefs: readonly Href[]): Unsettled {
  return new Unsettled(`the document ${quote(hrefs[0]?.text ?? '', 200)} is needed`, SUPPLY);
}
