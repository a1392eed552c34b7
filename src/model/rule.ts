import type { DatatypeName } from './datatype-names.ts';

export type RuleLevel = 'ERROR' | 'WARNING' | 'INFO';

export interface KeyField {
  readonly target: string;
  /** Must match the whole value; its first group is the key. */
  readonly pattern?: string;
}

interface RuleBase {
  readonly id: string;
  readonly level: RuleLevel;
  /** Metapath from the node that declares the rule to the nodes on which it runs. By default, that node itself. */
  readonly scope?: string;
  readonly target: string;
  /** The errata that changed this rule from what NIST published. */
  readonly errata?: readonly string[];
}

export interface AllowedValuesRule extends RuleBase {
  readonly kind: 'allowed-values';
  readonly open: boolean;
  readonly values: readonly string[];
  readonly deprecated?: readonly string[];
  /** Values that only a later release lists. They earn a warning. */
  readonly tolerated?: readonly string[];
}

export interface MatchesRule extends RuleBase {
  readonly kind: 'matches';
  readonly regex?: string;
  readonly datatype?: DatatypeName;
}

export interface ExpectRule extends RuleBase {
  readonly kind: 'expect';
  readonly test: string;
}

export interface CardinalityRule extends RuleBase {
  readonly kind: 'has-cardinality';
  readonly min?: number;
  readonly max?: number;
}

export interface KeyRule extends RuleBase {
  readonly kind: 'index' | 'is-unique' | 'index-has-key';
  readonly index?: string;
  readonly keys: readonly KeyField[];
}

/** A Metaschema constraint, reduced to facts. */
export type Rule = AllowedValuesRule | MatchesRule | ExpectRule | CardinalityRule | KeyRule;
