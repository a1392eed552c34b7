import { unselectedAncestors } from '../profile/ancestors.ts';
import type { Resolution } from '../profile/resolution.ts';
import { isObject, type JsonObject } from '../text/json.ts';
import { hidesIdentifiers } from '../tree/hidden.ts';
import type { LoadedDocument } from './document-store.ts';
import type { Finder } from './finder.ts';
import type { Found } from './found.ts';
import { type ImportSite, importSites } from './import-sites.ts';

export const MAX_IMPORT_DEPTH = 50;

export interface Import extends ImportSite {
  readonly from: LoadedDocument;
  /** Where `href` points: to itself, or to the links of the resource that it names. */
  readonly links: readonly string[];
  readonly found: Found;
}

/** What the user has to supply for an import that was not found: the first link of a resource, and not its `#uuid`. */
export function wantedHref({ found, href, links }: Import): string {
  return ((found.status === 'missing' || found.status === 'guessed') && links[0]) || href;
}

/** Why part of an import chain is unknown. A guessed import is `not-loaded`, so that nothing relies on it. */
export interface Gap {
  readonly cause: 'not-loaded' | 'circular' | 'too-deep' | 'too-large' | 'damaged';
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

const NO_CATALOG: JsonObject = {};

/** The imports of the documents of one run. */
export class ImportGraph {
  readonly finder: Finder;
  readonly #imports = new WeakMap<LoadedDocument, Import[]>();
  readonly #catalogs = new WeakMap<LoadedDocument, JsonObject | undefined>();
  readonly #impliedControls = new WeakMap<LoadedDocument, ReadonlySet<string>>();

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
        if (byHref.has(key)) continue;
        const found = this.finder.find(site.href, from, site.expects);
        byHref.set(key, { ...site, from, links: this.finder.linksOf(site.href, from), found });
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
      const trail = [...above, document.identity];
      for (const next of this.importsOf(document)) if (!next.isPrivate) follow(next, trail);
      if (document.source.model === 'profile' && gaps.length === 0 && this.resolve(document).resolution.isTooLarge)
        gaps.push({ cause: 'too-large', at, via });
    };
    follow(via, [via.from.identity]);
    return { start: via, documents: [...documents], gaps };
  }

  /** Every document that one imports, directly or not, each once. */
  importedBy(document: LoadedDocument): LoadedDocument[] {
    const reached = new Set([document]);
    // Iterating a set also visits what is added meanwhile.
    for (const each of reached) for (const imported of this.#loadedImportsOf(each)) reached.add(imported);
    return [...reached].slice(1);
  }

  /** The controls that a catalog or profile stands for. Undefined unless everything under it is there. */
  catalogOf(document: LoadedDocument): JsonObject | undefined {
    // A loop, since a chain may be longer than the stack is deep. Each document is met going down, then coming back.
    const pending: [LoadedDocument, 'down' | 'back'][] = [[document, 'down']];
    for (let step = pending.pop(); step; step = pending.pop()) {
      const [each, direction] = step;
      if (direction === 'back') this.#catalogs.set(each, this.#catalogFromImports(each));
      if (this.#catalogs.has(each)) continue;
      // Marked now, so that a circle ends here.
      this.#catalogs.set(each, undefined);
      pending.push([each, 'back']);
      if (each.source.model !== 'profile') continue;
      for (const imported of this.#loadedImportsOf(each)) pending.push([imported, 'down']);
    }
    return this.#catalogs.get(document);
  }

  /** Resolves a profile as far as it can be. `missing` holds the positions of the imports that were taken as empty. */
  resolve(profile: LoadedDocument): { resolution: Resolution; missing: ReadonlySet<number> } {
    const catalogs = this.#catalogsUnder(profile);
    const missing = new Set(catalogs.flatMap((catalog, at) => (catalog ? [] : [at])));
    return { resolution: profile.resolvedAgainst(catalogs.map((catalog) => catalog ?? NO_CATALOG)), missing };
  }

  /** What each `import` of a profile leads to, by its position. */
  sourcesOf(profile: LoadedDocument): (LoadedDocument | undefined)[] {
    const imports = new Map(this.importsOf(profile).map((each) => [each.href, each.found]));
    return (profile.tree.root?.children('import') ?? []).map((node) => {
      const found = imports.get(node.flagText('href') ?? '');
      return found?.status === 'loaded' ? found.document : undefined;
    });
  }

  /** The controls that a profile neither selects nor excludes, although it selects one inside them. */
  impliedControlsOf(profile: LoadedDocument): ReadonlySet<string> {
    const known = this.#impliedControls.get(profile);
    if (known) return known;
    const chain = [profile, ...this.importedBy(profile)];
    const ofModel = (model: string) => chain.filter(({ source }) => source.model === model);
    const catalogs = ofModel('catalog').map((each) => this.catalogOf(each) ?? NO_CATALOG);
    const implied = unselectedAncestors(this.catalogOf(profile) ?? NO_CATALOG, catalogs);
    for (const each of ofModel('profile'))
      for (const id of this.resolve(each).resolution.excludedIds) implied.delete(id);
    this.#impliedControls.set(profile, implied);
    return implied;
  }

  #loadedImportsOf(document: LoadedDocument): LoadedDocument[] {
    return this.importsOf(document).flatMap(({ found }) => (found.status === 'loaded' ? [found.document] : []));
  }

  #catalogsUnder(profile: LoadedDocument): (JsonObject | undefined)[] {
    return this.sourcesOf(profile).map((source) => source && this.catalogOf(source));
  }

  #catalogFromImports(document: LoadedDocument): JsonObject | undefined {
    const { model, value } = document.source;
    if (model !== 'profile') return isObject(value.catalog) ? value.catalog : undefined;
    if (this.#catalogsUnder(document).includes(undefined)) return undefined;
    const { resolution } = this.resolve(document);
    return resolution.isTooLarge ? undefined : resolution.catalog;
  }
}
