import type { ModelName } from '../model/release.ts';
import type { DocumentStore, LoadedDocument, Opened } from './document-store.ts';
import type { Found, Unusable } from './found.ts';
import type { Candidates } from './offers.ts';

/** What an import needs. `expects` is undefined where any model will do. */
export interface Need {
  readonly from: LoadedDocument;
  readonly expects: readonly ModelName[] | undefined;
}

/** A tie names this many files. Looking no further keeps a thousand files of one name cheap. */
const NAMED_IN_A_TIE = 4;

export function fits(opened: Opened, { expects }: Need): opened is Extract<Opened, { status: 'loaded' }> {
  return opened.status === 'loaded' && (expects?.includes(opened.document.source.model) ?? true);
}

/** Whether a file is meant as OSCAL but cannot be read, so that its model is unknown. */
export function isBroken(opened: Opened): boolean {
  return opened.status === 'unreadable' && opened.unreadable.reason !== 'foreign';
}

/** Chooses among files that have an equal claim to be an import. */
export class Chooser {
  readonly #store: DocumentStore;
  readonly #shortlists = new WeakMap<Candidates, Map<string, readonly string[]>>();

  constructor(store: DocumentStore) {
    this.#store = store;
  }

  /** The first group with a file that may be of the right model decides. A document never stands in for its own import. */
  choose(groups: Iterable<Candidates>, need: Need): Found | undefined {
    for (const group of groups) {
      const paths = this.#shortlist(group, need).filter((path) => this.#store.identify(path) !== need.from.identity);
      const [path] = paths;
      if (path === undefined) continue;
      if (paths.length > 1)
        return { status: 'ambiguous', paths: paths.slice(0, NAMED_IN_A_TIE), hasMore: paths.length > NAMED_IN_A_TIE };
      const opened = this.#store.open(path);
      if (fits(opened, need)) return opened;
      if (opened.status !== 'absent') return { status: 'unusable', path, opened, isDirect: false };
    }
    return undefined;
  }

  /** Why the first of these files did not serve, for when none did. */
  firstUnusable(groups: Iterable<Candidates>, { from }: Need): Unusable | undefined {
    for (const group of groups) {
      const path = group.find((each) => this.#store.identify(each) !== from.identity);
      const opened = path === undefined ? undefined : this.#store.open(path);
      if (path && opened && opened.status !== 'absent') return { status: 'unusable', path, opened, isDirect: false };
    }
    return undefined;
  }

  /** The first few distinct files of the right model or, if there are none, one that is broken. */
  #shortlist(group: Candidates, need: Need): readonly string[] {
    const byModels = this.#shortlists.get(group) ?? new Map<string, readonly string[]>();
    this.#shortlists.set(group, byModels);
    const models = String(need.expects);
    const known = byModels.get(models);
    if (known) return known;

    const fitting = new Map<string, string>();
    let broken: string[] = [];
    for (const path of group) {
      const opened = this.#store.open(path);
      if (fits(opened, need)) fitting.set(opened.document.identity, path);
      else if (broken.length === 0 && isBroken(opened)) broken = [path];
      // One may be the importer itself, and one more shows that a tie goes on.
      if (fitting.size === NAMED_IN_A_TIE + 2) break;
    }
    const shortlist = fitting.size > 0 ? [...fitting.values()] : broken;
    byModels.set(models, shortlist);
    return shortlist;
  }
}
