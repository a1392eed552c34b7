import { listIn } from '../text/collections.ts';
import { matchesGlob } from './glob.ts';

/** Marks the start and the end of an id, so that `ac-*` narrows the search more than `*ac-*` does. */
const EDGE = '\n';
const LONGEST_FRAGMENT = 6;
/** Up to this many patterns, trying every id is quicker than building an index. */
const UNINDEXED_PATTERNS = 32;

/** Finds the entries whose ids fit a pattern, without trying every id for each of many patterns. */
export class PatternIndex<Entry extends { readonly id: string | undefined }> {
  readonly #entries: readonly Entry[];
  readonly #matches = new Map<string, readonly Entry[]>();
  /** For each length, the entries by every fragment of that length in their ids. */
  readonly #byFragment: Map<string, Entry[]>[] = [];

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
  }

  /** In the order of the entries. The same pattern always gives the same array. */
  matching(pattern: string): readonly Entry[] {
    let matches = this.#matches.get(pattern);
    if (!matches) {
      const candidates = this.#matches.size < UNINDEXED_PATTERNS ? this.#entries : this.#candidates(pattern);
      matches = candidates.filter(({ id }) => id !== undefined && matchesGlob(pattern, id));
      this.#matches.set(pattern, matches);
    }
    return matches;
  }

  /** The entries that have the rarest fragment of the pattern's literal text. */
  #candidates(pattern: string): readonly Entry[] {
    const literals = `${EDGE}${pattern}${EDGE}`.split(/[*?]/);
    return literals.reduce((fewest, literal) => {
      const length = Math.min(literal.length, LONGEST_FRAGMENT);
      if (literal === '' || literal === EDGE) return fewest;
      const index = (this.#byFragment[length] ??= this.#index(length));
      const lists = fragmentsOf(literal, length).map((fragment) => index.get(fragment) ?? []);
      return lists.reduce<readonly Entry[]>((best, list) => (list.length < best.length ? list : best), fewest);
    }, this.#entries);
  }

  #index(length: number): Map<string, Entry[]> {
    const index = new Map<string, Entry[]>();
    for (const entry of this.#entries) {
      for (const fragment of new Set(fragmentsOf(`${EDGE}${entry.id}${EDGE}`, length)))
        listIn(index, fragment).push(entry);
    }
    return index;
  }
}

function fragmentsOf(text: string, length: number): string[] {
  return Array.from({ length: text.length - length + 1 }, (_, start) => text.slice(start, start + length));
}
