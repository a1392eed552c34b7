// The files that a run offers for imports whose hrefs lead nowhere, indexed by how their paths end.
import { withoutExtension } from '../document/format-name.ts';
import { listIn } from '../text/collections.ts';
import { isRelativeHref, normalizePath, pathFrom, pathOfHref } from './paths.ts';
import type { LockedCopy } from './urls.ts';

export interface OfferOptions {
  /** Files that the user offers for imports that cannot be followed. */
  readonly resolve?: readonly string[];
  /** The run's other inputs. */
  readonly inputs?: readonly string[];
  /** The absolute path that relative paths start from. */
  readonly workingFolder?: string;
  /** The folders that were given as inputs or to resolve imports from. */
  readonly givenFolders?: readonly string[];
  /** The copies that lock files bind to web addresses. For any other address they are no more than a guess. */
  readonly lockedCopies?: ReadonlyMap<string, LockedCopy>;
}

/** Files that have an equal claim to be an import. The same claim always gives the same array. */
export type Candidates = readonly string[];

/** Files by some ending of their paths. */
class EndingIndex {
  readonly #exact = new Map<string, string[]>();
  readonly #inAnyFormat = new Map<string, string[]>();

  add(ending: string, path: string): void {
    listIn(this.#exact, ending).push(path);
    listIn(this.#inAnyFormat, withoutExtension(ending)).push(path);
  }

  get(ending: string, isExact: boolean): Candidates | undefined {
    return isExact ? this.#exact.get(ending) : this.#inAnyFormat.get(withoutExtension(ending));
  }
}

/** One list of offered files. */
class OfferList {
  /** By every ending, from the file name to the absolute path. */
  readonly byEnding = new EndingIndex();
  /** By the whole path from the working folder or a given one, where that includes a folder. */
  readonly byWholePath = new EndingIndex();

  constructor(paths: readonly string[], absolute: (path: string) => string, folders: ReadonlySet<string>) {
    for (const path of paths) {
      const [whole, normalized] = [absolute(path), normalizePath(path)];
      for (const [depth, ending] of endingsOf(whole).entries()) {
        this.byEnding.add(ending, normalized);
        const folder = whole.slice(0, -ending.length - 1) || '/';
        if (depth > 0 && folders.has(folder)) this.byWholePath.add(ending, normalized);
      }
    }
  }
}

const offersByOptions = new WeakMap<OfferOptions, Offers>();

/** Each method gives groups of candidates, from the best claim to the weakest. */
export class Offers {
  readonly #workingFolder: string;
  readonly #supplied: OfferList;
  readonly #inputs: OfferList;
  readonly #lockedCopies: OfferList;

  /** The index depends on paths alone, so it outlives every change to the files. */
  static of(options: OfferOptions): Offers {
    const offers = offersByOptions.get(options) ?? new Offers(options);
    offersByOptions.set(options, offers);
    return offers;
  }

  private constructor(options: OfferOptions) {
    const { resolve = [], inputs = [], workingFolder = '/', givenFolders = [], lockedCopies } = options;
    this.#workingFolder = workingFolder;
    const absolute = (path: string) => this.#absolute(path);
    const folders = new Set(['.', ...givenFolders].map(absolute));
    this.#supplied = new OfferList(resolve, absolute, folders);
    const copies = [...(lockedCopies?.values() ?? [])].map(({ path }) => path);
    const locked = new Set(copies.map(absolute));
    this.#inputs = new OfferList(
      inputs.filter((path) => !locked.has(absolute(path))),
      absolute,
      folders,
    );
    this.#lockedCopies = new OfferList(copies, absolute, folders);
  }

  /** Files whose whole path is in the href, which is how paths are written from the top of a workspace. */
  *byWholePath(hrefs: readonly string[], importer: string): Generator<Candidates> {
    const lists = [this.#supplied, this.#inputs];
    const paths = hrefs.filter(isRelativeHref).map(pathIn);
    const fromTop = paths.filter((path) => path.includes('/') && !path.startsWith('../'));
    const steps = this.#absolute(importer).split('/');
    for (let depth = fromTop.length > 0 ? steps.length - 2 : 0; depth > 0; depth--) {
      const folder = steps.slice(0, depth).join('/');
      yield* lookUp(
        lists.map(({ byEnding }) => byEnding),
        fromTop.map((path) => `${folder}/${path}`),
      );
    }
    const isOtherEdition = (path: string) => hrefs.some((href) => differInEdition(this.#absolute(path), pathIn(href)));
    const indexes = lists.map(({ byWholePath }) => byWholePath);
    for (const group of byLongestEnding(indexes, hrefs))
      yield group.some(isOtherEdition) ? group.filter((path) => !isOtherEdition(path)) : group;
  }

  /** The `resolve` files with an href's file name. */
  suppliedByName(hrefs: readonly string[]): Iterable<Candidates> {
    return byLongestEnding([this.#supplied.byEnding], hrefs);
  }

  /** The other inputs and locked copies with an href's file name. */
  inputsByName(hrefs: readonly string[]): Iterable<Candidates> {
    return byLongestEnding([this.#inputs.byEnding, this.#lockedCopies.byEnding], hrefs);
  }

  isSupplied(path: string): boolean {
    return this.#supplied.byEnding.get(this.#absolute(path), true) !== undefined;
  }

  #absolute(path: string): string {
    return pathFrom(this.#workingFolder, path.replaceAll('\\', '/'));
  }
}

/** No file lies deeper than this, so a longer href need not be compared any further. */
const MAX_COMPARED_STEPS = 64;

/** `c.json`, `b/c.json`, `a/b/c.json` and so on. */
function endingsOf(path: string): string[] {
  const steps = path.split('/').slice(-MAX_COMPARED_STEPS);
  return steps.map((_, at) => steps.slice(-at - 1).join('/'));
}

/** Whether the last folders in which two paths differ are alike but for a number, as `rev4` and `rev5` are. */
function differInEdition(a: string, b: string): boolean {
  const [left = [], right = []] = [a, b].map((path) => path.split('/').slice(0, -1).reverse());
  const at = left.findIndex((folder, depth) => folder !== right[depth]);
  const [one, other] = [left[at], right[at]].map((folder) => folder?.replaceAll(/\d+/g, '0'));
  return one !== undefined && one === other;
}

function pathIn(href: string): string {
  return normalizePath(pathOfHref(href));
}

function* byLongestEnding(indexes: readonly EndingIndex[], hrefs: readonly string[]): Generator<Candidates> {
  const endings = hrefs.map((href) => endingsOf(pathIn(href)));
  const longest = endings.reduce((most, { length }) => Math.max(most, length), 0);
  for (let depth = longest - 1; depth >= 0; depth--) {
    yield* lookUp(
      indexes,
      endings.flatMap((each) => each[depth] || []),
    );
  }
}

/** A file with the href's own extension comes before one in another format. */
function* lookUp(indexes: readonly EndingIndex[], endings: readonly string[]): Generator<Candidates> {
  for (const isExact of [true, false]) {
    for (const index of indexes) {
      for (const ending of endings) {
        const candidates = index.get(ending, isExact);
        if (candidates) yield candidates;
      }
    }
  }
}
