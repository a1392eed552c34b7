import type { DatatypeName } from './datatype-names.ts';
import type { Rule } from './rule.ts';

export type MemberKind = 'flag' | 'field' | 'assembly';

/** One use of a definition inside another. What is absent has Metaschema's default. */
export interface MemberFacts {
  readonly kind: MemberKind;
  readonly name: string;
  /** Key of the definition. Absent for a plain value that has neither flags nor rules. */
  readonly definition?: string;
  readonly datatype?: DatatypeName;
  readonly min?: number;
  /** The JSON name of a repeatable member. */
  readonly group?: string;
  readonly loneInJson?: true;
  readonly xml?: 'grouped' | 'unwrapped';
  /** Members with the same number exclude each other. */
  readonly choice?: number;
  readonly default?: string;
}

export interface ShapeFacts {
  readonly members: readonly MemberFacts[];
  readonly valueKey?: string;
}

/** A fact and the releases in which it holds, as a bit mask over the list of releases. */
export type InReleases<Fact> = readonly [releases: number, fact: Fact];

/** All that the releases say of one definition. */
export interface TableEntry {
  readonly shapes: readonly InReleases<ShapeFacts>[];
  readonly rules?: readonly InReleases<Rule>[];
}

export interface ReleaseFacts {
  readonly version: string;
  /** Where the release's modules are published; `*` stands for the module's name. */
  readonly moduleUrl: string;
}

/** The key of the entry whose members are the roots of the eight models. */
export const DOCUMENT_KEY = 'complete:document';
