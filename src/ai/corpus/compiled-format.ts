import type { PinnedFile } from '../../node/pinned-file.ts';

export type StoredPassage = readonly [id: string, title: string, text: string];

/** A fact and the releases in which it holds, a letter for each. */
export type WithReleases<Fact> = readonly [releases: string, fact: Fact];

/** The whole corpus as it is stored: one JSON file, in which what releases share stands once. */
export interface CompiledCorpus {
  readonly pages: readonly (PinnedFile & { readonly page: string; readonly passages: readonly StoredPassage[] })[];
  readonly releases: readonly {
    readonly version: string;
    readonly letter: string;
    /** By the name with which their definitions' keys begin. */
    readonly modules: Readonly<Record<string, PinnedFile>>;
  }[];
  readonly modulePassages: readonly WithReleases<StoredPassage>[];
  /** The definitions of plain values, whose keys the rule tables leave out. */
  readonly plainValues: readonly WithReleases<readonly [useId: string, definitionKey: string]>[];
}
