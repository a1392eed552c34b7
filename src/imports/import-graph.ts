import { resolveProfile } from '../profile/resolve.ts';
import type { Resolution } from '../profile/resolution.ts';
import { isObject, type JsonObject } from '../text/json.ts';
import { hidesIdentifiers } from '../tree/hidden.ts';
import type { LoadedDocument } from './document-store.ts';
import type { Finder, Found } from './finder.ts';
import { type ImportSite, importSites } from './import-sites.ts';

export const MAX_IMPORT_DEPTH = 50;

export interface Import extends ImportSite {
  readonly from: LoadedDocument;
  readonly found: Found;
}

/** Why part of an import chain is unknown. */
export interface Gap {
  readonly cause: 'not-loaded' | 'circular' | 'too-deep' | 'damaged';
  /** The import that fails, which may lie in an imported document. */
  readonly at: Import;
  /** The import of the document under test that leads there. */
  readonly via: Import;
}

/** All that one import brings, directly or not. */
export interface Branch {
  readonly start: Import;
  readonly documents: readonly LoadedDocument[];
  readonly gaps: readonly Gap[];
}

// Kept with the document, so that an editor resolves a profile again only when something under it changes.
const resolutions = new WeakMap<LoadedDocument, { catalogs: readonly JsonObject[]; resolution: Resolution }>();
const NO_CATALOG: JsonObject = {};

/** The imports of the documents of one run. */
export class ImportGraph {
  readonly finder: Finder;
  readonly #imports = new WeakMap<LoadedDocument, Import[]>();
  readonly #catalogs = new WeakMap<LoadedDocument, JsonObject | undefined>();

  constructor(finder: Finder) {
    this.finder = finder;
  }

  /** Sites that repeat an href share the first one's import. */
  importsOf(from: LoadedDocument): readonly Import[] {
    let imports = this.#imports.get(from);
    if (!imports) {
      const byHref = new Map<string, Import>();
      for (const site of importSites(from.tree, from.source.model)) {
        const key = `${site.expects[0]} ${site.href}`;
        if (!byHref.has(key))
          byHref.set(key, { ...site, from, found: this.finder.find(site.href, from, site.expects) });
      }
      this.#imports.set(from, (imports = [...byHref.values()]));
    }
    return imports;
  }

  branch(via: Import): Branch {
    const documents = new Set<LoadedDocument>();
    const gaps: Gap[] = [];
    const follow = (at: Import, above: readonly string[]): void => {
      if (at.found.status !== 'loaded') return void gaps.push({ cause: 'not-loaded', at, via });
      const { document } = at.found;
      if (above.includes(document.identity)) return void gaps.push({ cause: 'circular', at, via });
      if (above.length > MAX_IMPORT_DEPTH) return void gaps.push({ cause: 'too-deep', at, via });
      if (documents.has(document)) return;
      documents.add(document);
      if (document.tree.faults.some(hidesIdentifiers)) gaps.push({ cause: 'damaged', at, via });
      for (const next of this.importsOf(document)) if (!next.isPrivate) follow(next, [...above, document.identity]);
    };
    follow(via, [via.from.identity]);
    return { start: via, documents: [...documents], gaps };
  }

  /** The controls that a catalog or profile stands for. Undefined unless everything under it is there. */
  catalogOf(document: LoadedDocument, depth = 0): JsonObject | undefined {
    if (!this.#catalogs.has(document)) {
      // Marked first, so that a cycle ends here.
      this.#catalogs.set(document, undefined);
      const { model, value } = document.source;
      if (model === 'catalog' && isObject(value.catalog)) this.#catalogs.set(document, value.catalog);
      if (model === 'profile' && depth <= MAX_IMPORT_DEPTH) {
        const { resolution, missing } = this.resolve(document, depth);
        if (missing.size === 0) this.#catalogs.set(document, resolution.catalog);
      }
    }
    return this.#catalogs.get(document);
  }

  /** Resolves a profile as far as it can be. `missing` holds the positions of the imports that were taken as empty. */
  resolve(profile: LoadedDocument, depth = 0): { resolution: Resolution; missing: ReadonlySet<number> } {
    const { root } = profile.tree;
    const imports = new Map(this.importsOf(profile).map((each) => [each.href, each.found]));
    const catalogs = (root?.children('import') ?? []).map((node) => {
      const found = imports.get(node.flagText('href') ?? '');
      return (found?.status === 'loaded' && this.catalogOf(found.document, depth + 1)) || NO_CATALOG;
    });
    let known = resolutions.get(profile);
    if (!known?.catalogs.every((catalog, at) => catalog === catalogs[at])) {
      known = { catalogs, resolution: resolveProfile(isObject(root?.value) ? root.value : {}, catalogs) };
      resolutions.set(profile, known);
    }
    const missing = new Set(catalogs.flatMap((catalog, at) => (catalog === NO_CATALOG ? [at] : [])));
    return { resolution: known.resolution, missing };
  }
}
