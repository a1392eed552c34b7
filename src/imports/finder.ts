import { withoutExtension } from '../document/format-name.ts';
import { comparableId } from '../model/datatypes.ts';
import type { ModelName } from '../model/release.ts';
import { listIn } from '../text/collections.ts';
import type { Node } from '../tree/node.ts';
import type { DocumentStore, LoadedDocument, Opened } from './document-store.ts';
import { fileName, localPaths, normalizePath, pathOfHref } from './paths.ts';

export interface FinderOptions {
  /** Files offered for imports that cannot be followed. */
  readonly resolve?: readonly string[];
  /** The run's other inputs, offered after those. */
  readonly inputs?: readonly string[];
  /** Folders that stand in for the web addresses that start with each key. */
  readonly mappings?: Readonly<Record<string, string>>;
}

export type Found =
  | { readonly status: 'loaded'; readonly document: LoadedDocument }
  /** `hrefs` are those tried: the import's own, or its resource's links. */
  | { readonly status: 'missing'; readonly hrefs: readonly string[]; readonly paths: readonly string[] }
  | { readonly status: 'no-resource' }
  | { readonly status: 'ambiguous'; readonly paths: readonly string[] }
  | {
      readonly status: 'unusable';
      readonly path: string;
      readonly opened: Exclude<Opened, { status: 'absent' }>;
      /** The href itself names the file; it was not matched by name. */
      readonly isDirect: boolean;
    };

/** Finds the file that an href means, and never looks on a network. */
export class Finder {
  readonly #store: DocumentStore;
  readonly #options: FinderOptions;
  #offers: Map<string, string[]>[] | undefined;

  constructor(store: DocumentStore, options: FinderOptions) {
    this.#store = store;
    this.#options = options;
  }

  /** `expects` is undefined where any model will do. */
  find(href: string, from: LoadedDocument, expects: readonly ModelName[] | undefined): Found {
    const resource = href.startsWith('#') && href.length > 1 ? resourceNamed(from, href.slice(1)) : null;
    if (resource === undefined) return { status: 'no-resource' };
    const hrefs = resource ? resource.children('rlink').flatMap((rlink) => rlink.flagText('href') ?? []) : [href];
    // The links of a resource are forms of one document, and JSON is by far the quickest to read.
    const paths = hrefs
      .toSorted((a, b) => Number(b.endsWith('.json')) - Number(a.endsWith('.json')))
      .flatMap((each) => this.#localPaths(each, from));
    let unusable: Found | undefined;
    const use = (path: string, opened: Opened, isDirect: boolean): Found | undefined => {
      if (opened.status === 'absent') return undefined;
      const fits = opened.status === 'loaded' && (expects?.includes(opened.document.source.model) ?? true);
      if (fits) return opened;
      // A resource may well link a PDF beside the OSCAL file, so only a lone href can be blamed.
      unusable ??= { status: 'unusable', path, opened, isDirect: isDirect && hrefs.length <= 1 };
      return undefined;
    };
    for (const path of paths) {
      const found = use(path, this.#store.open(path), true);
      if (found) return found;
    }
    const embedded = resource && this.#embedded(resource, from);
    const found = embedded && use(embedded.path, embedded.opened, true);
    if (found) return found;
    // A file that is there but broken is what the author meant; a namesake elsewhere must not hide that.
    if (unusable?.status === 'unusable' && unusable.isDirect && unusable.opened.status !== 'refused') return unusable;
    for (const offered of this.#namesakes(hrefs, from)) {
      const usable = offered.flatMap((path) => use(path, this.#store.open(path), false) ?? []);
      if (usable.length > 1)
        return {
          status: 'ambiguous',
          paths: usable.flatMap((each) => (each.status === 'loaded' ? [each.document.path] : [])),
        };
      if (usable[0]) return usable[0];
    }
    return unusable ?? { status: 'missing', hrefs, paths };
  }

  /** Whether an href names any file at all. Undefined where that cannot be told from here. */
  exists(href: string, from: LoadedDocument): boolean | undefined {
    const answers = this.#localPaths(href, from).map((path) => this.#store.exists(path));
    if (answers.includes(true) || [...this.#namesakes([href], from)].some((offered) => offered.length > 0)) return true;
    const isRemote = answers.length === 0 && href !== '' && !href.startsWith('#');
    return isRemote || answers.includes(undefined) ? undefined : false;
  }

  #localPaths(href: string, from: LoadedDocument): string[] {
    return localPaths(href, from.path, this.#options.mappings ?? {});
  }

  #embedded(resource: Node, from: LoadedDocument): { path: string; opened: Opened } | undefined {
    const encoded = resource.child('base64')?.text;
    if (encoded === undefined) return undefined;
    const fragment = `#${resource.flagText('uuid')}`;
    const path = from.path + fragment;
    try {
      const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
      return { path, opened: this.#store.parse(bytes, path, from.identity + fragment) };
    } catch {
      return { path, opened: { status: 'refused', reason: 'its base64 content cannot be decoded' } };
    }
  }

  /** Groups of offered files, best first: by file name, then by name without extension. */
  *#namesakes(hrefs: readonly string[], from: LoadedDocument): Generator<string[]> {
    this.#offers ??= [this.#options.resolve ?? [], this.#options.inputs ?? []].map(byStem);
    const names = hrefs.map((href) => fileName(pathOfHref(href))).filter(Boolean);
    for (const isExact of [true, false]) {
      for (const offers of this.#offers) {
        for (const name of names) {
          const paths = (offers.get(withoutExtension(name)) ?? []).filter(
            (path) => !isExact || fileName(path) === name,
          );
          const distinct = new Map(paths.map((path) => [this.#store.identify(path), normalizePath(path)]));
          distinct.delete(from.identity);
          yield [...distinct.values()];
        }
      }
    }
  }
}

function byStem(paths: readonly string[]): Map<string, string[]> {
  const offers = new Map<string, string[]>();
  for (const path of paths) listIn(offers, withoutExtension(fileName(path))).push(path);
  return offers;
}

function resourceNamed(document: LoadedDocument, uuid: string): Node | undefined {
  const resources = document.tree.objectsByName.get('resource') ?? [];
  return resources.find((resource) => comparableId(resource.flagText('uuid') ?? '') === comparableId(uuid));
}
