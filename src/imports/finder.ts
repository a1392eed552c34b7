import { formatNamed } from '../document/format-name.ts';
import { comparableId } from '../model/datatypes.ts';
import type { ModelName } from '../model/release.ts';
import { Chooser, fits, isBroken, type Need } from './candidates.ts';
import type { DocumentStore, LoadedDocument } from './document-store.ts';
import type { Found, Unusable } from './found.ts';
import { type Candidates, type OfferOptions, Offers } from './offers.ts';
import { inOtherFormats, localPaths, pathOfHref } from './paths.ts';
import { type Resource, resourcesByUuid } from './resources.ts';
import { hrefFrom, type LockedCopy, webAddress } from './urls.ts';

export interface FinderOptions extends OfferOptions {
  /** Folders that stand in for the web addresses that start with each key. */
  readonly mappings?: Readonly<Record<string, string>>;
}

/** Finds the file that an href means, and never looks on a network. docs/imports.md gives the order of evidence. */
export class Finder {
  readonly #store: DocumentStore;
  readonly #options: FinderOptions;
  readonly #chooser: Chooser;
  readonly #resources = new WeakMap<LoadedDocument, Map<string, Resource>>();
  #baseUrls: Map<string, string> | undefined;

  constructor(store: DocumentStore, options: FinderOptions) {
    this.#store = store;
    this.#options = options;
    this.#chooser = new Chooser(store);
  }

  /** `expects` is undefined where any model will do. */
  find(href: string, from: LoadedDocument, expects: readonly ModelName[] | undefined): Found {
    const resource = this.#resourceNamed(href, from);
    if (resource === undefined) return { status: 'no-resource' };
    const need = { from, expects };
    const hrefs = this.linksOf(href, from);
    const linked = this.#followLinks(hrefs, resource, need);
    // A file that is there but broken is what the author meant, and no namesake may hide that.
    if (linked && (linked.status !== 'unusable' || isBroken(linked.opened))) return linked;

    const paths = hrefs.flatMap((each) => this.#localPaths(each, from));
    const certain =
      this.#chooser.choose(this.#otherFormats(paths), need) ??
      this.#chooser.choose(this.#offers.byWholePath(hrefs, from.path), need);
    if (certain) return certain;
    const supplied = this.#chooser.choose(this.#offers.suppliedByName(hrefs), need);
    if (supplied) return supplied.status === 'loaded' ? { ...supplied, isByName: true } : supplied;
    if (linked?.isDirect) return linked;

    const namesake = this.#chooser.choose(this.#offers.inputsByName(hrefs), need);
    if (namesake?.status === 'loaded') return { status: 'guessed', guess: namesake.document, paths };
    if (namesake?.status === 'ambiguous') return namesake;
    const unusable = linked ?? this.#chooser.firstUnusable(this.#offers.suppliedByName(hrefs), need);
    return unusable ?? { status: 'missing', paths };
  }

  /** Where an href points: to itself, or to its resource's links. In a downloaded copy they are made absolute. */
  linksOf(href: string, from: LoadedDocument): string[] {
    const resource = this.#resourceNamed(href, from);
    const hrefs = resource === null ? [href] : (resource?.hrefs ?? []);
    const baseUrl = this.baseUrlOf(from);
    return baseUrl === undefined ? hrefs : hrefs.map((each) => hrefFrom(baseUrl, each));
  }

  /** Whether an href names any file at all. Undefined where that cannot be told from here. */
  exists(href: string, from: LoadedDocument): boolean | undefined {
    const hrefs = href.startsWith('#') ? [href] : this.linksOf(href, from);
    const answers = hrefs.flatMap((each) => this.#localPaths(each, from)).map((path) => this.#store.exists(path));
    if (answers.includes(true) || hrefs.some((each) => this.#lockedCopy(each)?.isIntact())) return true;
    const hasOther = (groups: Iterable<Candidates>) =>
      [...groups].some((group) => group.some((path) => this.#store.identify(path) !== from.identity));
    if (hasOther(this.#offers.byWholePath(hrefs, from.path)) || hasOther(this.#offers.suppliedByName(hrefs)))
      return true;
    const isRemote = answers.length === 0 && href !== '' && !href.startsWith('#');
    return isRemote || answers.includes(undefined) || hasOther(this.#offers.inputsByName(hrefs)) ? undefined : false;
  }

  get #offers(): Offers {
    return Offers.of(this.#options);
  }

  /** What the links themselves lead to: by path, mapping or lock file, or embedded in the resource. */
  #followLinks(hrefs: readonly string[], resource: Resource | null, need: Need): Found | undefined {
    const failures: Unusable[] = [];
    let isAnyUnknown = false;
    // The links of a resource are forms of one document, and JSON is by far the quickest to read.
    for (const href of hrefs.toSorted((a, b) => Number(b.endsWith('.json')) - Number(a.endsWith('.json')))) {
      const found = this.#follow(href, need);
      if (found && found.status !== 'unusable') return found;
      // A resource may well link a PDF beside the OSCAL file.
      const isAttachment = found?.opened.status === 'unreadable' && !formatNamed(pathOfHref(href));
      if (found) failures[isAttachment ? 'push' : 'unshift'](found);
      isAnyUnknown ||= !isAttachment && found?.opened.status !== 'loaded';
    }
    const embedded = resource?.embedded(this.#store);
    if (embedded && fits(embedded.opened, need)) return embedded.opened;
    if (embedded && embedded.opened.status !== 'absent')
      failures.push({ status: 'unusable', path: embedded.path, opened: embedded.opened, isDirect: true });
    const failure = failures.find(({ opened }) => isBroken(opened)) ?? failures[0];
    return failure && { ...failure, isDirect: failure.opened.status === 'loaded' && !isAnyUnknown };
  }

  #follow(href: string, need: Need): Found | undefined {
    const copy = this.#lockedCopy(href);
    let unusable: Unusable | undefined;
    for (const path of [...this.#localPaths(href, need.from), ...(copy ? [copy.path] : [])]) {
      if (path === copy?.path && !copy.isIntact()) return { status: 'altered', url: href, path };
      const opened = this.#store.open(path);
      if (fits(opened, need)) return opened;
      if (opened.status !== 'absent') unusable ??= { status: 'unusable', path, opened, isDirect: true };
    }
    return unusable;
  }

  /** The files at the hrefs' own paths, but in other formats. Of several, those that the user supplied come first. */
  *#otherFormats(paths: readonly string[]): Generator<Candidates> {
    for (const path of paths) {
      const present = inOtherFormats(path).filter((other) => this.#store.exists(other));
      if (present.length > 1) yield present.filter((other) => this.#offers.isSupplied(other));
      if (present.length > 0) yield present;
    }
  }

  /** A downloaded copy names no local file, except through a mapping. */
  #localPaths(href: string, from: LoadedDocument): string[] {
    if (this.baseUrlOf(from) !== undefined && webAddress(href) === undefined) return [];
    return localPaths(href, from.path, this.#options.mappings ?? {});
  }

  #lockedCopy(href: string): LockedCopy | undefined {
    return this.#options.lockedCopies?.get(webAddress(href) ?? '');
  }

  /** Where a locked copy was downloaded from. Undefined for any other document. */
  baseUrlOf(document: LoadedDocument): string | undefined {
    const copies = this.#options.lockedCopies?.values() ?? [];
    this.#baseUrls ??= new Map([...copies].map(({ path, baseUrl }) => [this.#store.identify(path), baseUrl]));
    return this.#baseUrls.get(document.outermost.identity);
  }

  /** Null where the href is no `#uuid`, and undefined where it is one that names nothing. */
  #resourceNamed(href: string, document: LoadedDocument): Resource | null | undefined {
    if (!href.startsWith('#') || href === '#') return null;
    const resources = this.#resources.get(document) ?? resourcesByUuid(document);
    this.#resources.set(document, resources);
    return resources.get(comparableId(href.slice(1)));
  }
}
