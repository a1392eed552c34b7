import type { Scope } from '../../metapath/scope.ts';
import type { Rule } from '../../model/rule.ts';
import type { Node } from '../../tree/node.ts';
import type { RuleCitation } from '../finding.ts';
import { Mark } from '../inspection.ts';

/** A rule, and how to speak of it. */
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

/** Told of every node on which a rule is evaluated, whether it holds or not. */
export type RuleObserver = (use: RuleUse, node: Node) => void;

/** What running the rules over one document turned up, before any of it is worded. */
export class Outcomes {
  readonly unlisted: Failure[] = [];
  readonly broken: (Failure & { readonly count?: number })[] = [];
  readonly repeated: (Failure & { readonly first: Node })[] = [];
  readonly observe: RuleObserver | undefined;
  context: Node;
  readonly #indexes = new Map<string | undefined, Map<string, Node>>();
  readonly #waiting: (Failure & { readonly key: string })[] = [];

  constructor(document: Node, observe: RuleObserver | undefined) {
    this.context = document;
    this.observe = observe;
  }

  failure(use: RuleUse, node: Node, scope: Scope): Failure {
    return { use, node, target: node, context: this.context, scope };
  }

  /** An index that several nodes build is the union of theirs. */
  addIndex(name: string, entries: Map<string, Node>): void {
    const index = this.#indexes.get(name);
    if (!index) this.#indexes.set(name, entries);
    else for (const [key, node] of entries) if (!index.has(key)) index.set(key, node);
  }

  lookUp(use: RuleUse, node: Node, target: Node, scope: Scope, key: string): void {
    if (use.citation.source === 'nist') node.marks |= Mark.covered;
    if (!this.#has(use, key)) this.#waiting.push({ use, node, target, context: this.context, scope, key });
  }

  /** The lookups that still miss, once every index is built. */
  misses(): (Failure & { readonly key: string })[] {
    return this.#waiting.filter(({ use, key }) => !this.#has(use, key));
  }

  #has({ rule }: RuleUse, key: string): boolean {
    const found = this.#indexes.get(indexOf(rule))?.get(key);
    if (found) found.marks |= Mark.referredTo;
    return found !== undefined;
  }
}

export function indexOf(rule: Rule): string | undefined {
  return 'index' in rule ? rule.index : undefined;
}
