import type { Sequence } from '../../metapath/items.ts';
import { type Scope, Unsettled } from '../../metapath/scope.ts';
import { MetapathError } from '../../metapath/syntax.ts';
import type { Rule } from '../../model/rule.ts';
import type { Node } from '../../tree/node.ts';
import type { RuleCitation } from '../../findings/finding.ts';
import type { Marks } from '../marks.ts';
import { ListedValues } from './listed-values.ts';
import { Unevaluated } from './unevaluated.ts';

/** A rule, with its citation and its own wording. */
export interface RuleUse {
  readonly rule: Rule;
  readonly citation: RuleCitation;
  /** What a constraint file itself says of a failure. */
  readonly explain?: (target: Node, scope: Scope) => { readonly message?: string; readonly help?: string };
}

export interface Failure {
  readonly use: RuleUse;
  /** What is wrong: the rule's target, or the part of it that holds the key. */
  readonly node: Node;
  readonly target: Node;
  /** The node that declares the rule, which is always in the document under test. */
  readonly context: Node;
  readonly scope: Scope;
}

/** A key that an earlier target, whose holder is `first`, already has. */
export interface Repetition extends Failure {
  readonly key: string;
  readonly first: Node;
}

/** Runs a rule on the nodes that declare it. */
export type RunRule = (nodes: Sequence, scope: Scope, outcomes: Outcomes) => void;

/** Told on how many nodes a rule was evaluated, whether it held or not. */
export type RuleObserver = (use: RuleUse, count: number) => void;

/** What running the rules over one document turned up, before any of it is worded. */
export class Outcomes {
  readonly broken: (Failure & { readonly count?: number })[] = [];
  readonly repeated: Repetition[] = [];
  readonly misses: (Failure & { readonly key: string })[] = [];
  readonly indexes = new Map<string | undefined, ReadonlyMap<string, Node>>();
  readonly unevaluated = new Unevaluated();
  /** Why each index that could not be built is incomplete. */
  readonly incompleteIndexes = new Map<string | undefined, Error>();
  readonly marks: Marks;
  readonly listed: ListedValues;
  readonly observe: RuleObserver | undefined;
  /** The node that declares the rule now running; for a rule run on many at once, the first. */
  context: Node;
  readonly #unions = new Map<string, Map<string, Node>>();
  readonly #missedLists: { use: RuleUse; nodes: readonly Node[]; flag?: string; context: Node; scope: Scope }[] = [];

  constructor(document: Node, marks: Marks, observe: RuleObserver | undefined) {
    this.marks = marks;
    this.listed = new ListedValues(document.tree);
    this.context = document;
    this.observe = observe;
  }

  /** A rule that cannot be evaluated is noted, and does not stop the others. */
  run(use: RuleUse, run: RunRule, nodes: readonly Node[], scope: Scope): void {
    this.context = nodes[0] as Node;
    try {
      run(nodes, scope, this);
    } catch (error) {
      this.noteUnevaluated(use, error);
    }
  }

  failure(use: RuleUse, node: Node, scope: Scope): Failure {
    return { use, node, target: node, context: this.context, scope };
  }

  /** Notes that a rule could not be evaluated. An error of any other kind is a bug, and is thrown on. */
  noteUnevaluated({ rule, citation }: RuleUse, error: unknown): void {
    if (!(error instanceof Unsettled || error instanceof MetapathError)) throw error;
    this.unevaluated.add(citation, this.context, error);
    if (rule.kind === 'index') this.incompleteIndexes.set(rule.index, error);
  }

  /** With a `flag`, the values are that flag of each node. */
  missList(use: RuleUse, nodes: readonly Node[], flag: string | undefined, scope: Scope): void {
    this.#missedLists.push({ use, nodes, flag, context: this.context, scope });
  }

  /** The misses of values that no list has allowed so far. */
  unlisted(): Failure[] {
    return this.#missedLists.flatMap((list) => {
      const { use, flag, context, scope } = list;
      list.nodes = list.nodes.filter((node) => !this.listed.has(node, flag));
      return list.nodes
        .map((owner) => (flag && owner.flag(flag)) || owner)
        .map((node) => ({ use, node, target: node, context, scope }));
    });
  }

  /** An index that several nodes build is the union of theirs. */
  addIndex(name: string, entries: ReadonlyMap<string, Node>): void {
    const index = this.indexes.get(name);
    if (!index) return void this.indexes.set(name, entries);
    // The first may be shared, so it is copied before it grows.
    const union = this.#unions.get(name) ?? new Map(index);
    for (const [key, node] of entries) if (!union.has(key)) union.set(key, node);
    this.#unions.set(name, union);
    this.indexes.set(name, union);
  }
}

export function indexOf(rule: Rule): string | undefined {
  return 'index' in rule ? rule.index : undefined;
}
