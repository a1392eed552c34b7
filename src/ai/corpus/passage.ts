import type { PinnedFile } from '../../node/pinned-file.ts';

/** A stretch of one of NIST's files. `url`, `sha256` and `retrieved` pin that file. */
export interface Passage extends PinnedFile {
  /** A section's id, followed by `~2`, `~3`… for the later parts of a long section. */
  readonly id: string;
  /** Our label, never to be quoted as NIST's. */
  readonly title: string;
  /** Further reading on NIST's website, whose wording may have moved on. */
  readonly page?: string;
  /** NIST's words and white space, and nothing else. */
  readonly text: string;
}

/** What a source says under one heading, or of one definition or constraint. */
export interface Section {
  /** `page#anchor`, a definition's key, or what `useId` and `constraintId` give. */
  readonly id: string;
  /** From the source's name down to the section's own heading. */
  readonly headings: readonly string[];
  readonly blocks: readonly string[];
}

export const HEADING_SEPARATOR = ' > ';

export const useId = (ownerKey: string, jsonName: string): string => `${ownerKey}>${jsonName}`;
export const constraintId = (ownerKey: string, ruleId: string): string => `${ownerKey}!${ruleId}`;
export const partId = (sectionId: string, part: number): string => (part === 1 ? sectionId : `${sectionId}~${part}`);

/** The leading passages whose titles and texts fit in so many characters, each once. */
export function within(characters: number, passages: readonly Passage[]): Passage[] {
  let left = characters;
  return [...new Set(passages)].filter(({ title, text }) => (left -= title.length + text.length) >= 0);
}

/** Whether a passage comes from one of NIST's modules, and not from a page or a specification. */
export const isFromModule = (id: string): boolean => /^[\w-]+:/.test(id);

/** The definitions that a passage lies within, outermost first, and then its own section. */
export function ownersOf(id: string): string[] {
  const cuts = [...id.matchAll(isFromModule(id) ? /[/!>~]|$/g : /~|$/g)];
  return cuts.map(({ index }) => id.slice(0, index));
}
