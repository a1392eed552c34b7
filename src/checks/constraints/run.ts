import type { Evaluate } from '../../metapath/compile.ts';
import { asNode, type Sequence } from '../../metapath/items.ts';
import { type Scope, Unsettled, withVariable } from '../../metapath/scope.ts';
import { MetapathError } from '../../metapath/syntax.ts';
import type { JsonObject } from '../../text/json.ts';
import type { Node } from '../../tree/node.ts';
import { type Inspection, Mark } from '../inspection.ts';
import type { Resolver } from '../references/resolver.ts';
import { reportUnlisted } from './allowed-values.ts';
import type { RunRule } from './compile-rule.ts';
import { SuppliedEnvironment } from './environment.ts';
import type { CompiledContext } from './external.ts';
import { reportBroken, reportMiss, reportRepeated } from './failures.ts';
import { indexOf, Outcomes, type RuleObserver, type RuleUse } from './outcomes.ts';
import { type PlannedRule, planFor } from './plan.ts';
import { Unevaluated } from './unevaluated.ts';

export interface ConstraintOptions {
  readonly contexts: readonly CompiledContext[];
  readonly now?: string;
  readonly observe?: RuleObserver;
}

/** Runs NIST's constraints and the external ones, and reports what fails. */
export function checkConstraints(inspection: Inspection, resolver: Resolver, options: ConstraintOptions): void {
  const run = new ConstraintRun(inspection, options);
  run.nistRules();
  run.externalRules();
  run.openLists();
  const { outcomes, unevaluated } = run;
  reportUnlisted(inspection, outcomes.unlisted);
  for (const failure of outcomes.repeated) reportRepeated(inspection, failure);
  for (const failure of outcomes.broken) reportBroken(inspection, failure);
  for (const miss of outcomes.misses()) {
    const trouble = run.incompleteIndexes.get(indexOf(miss.use.rule));
    if (trouble) unevaluated.add(miss.use, miss.context, trouble);
    else reportMiss(inspection, resolver, miss);
  }
  unevaluated.report(inspection);
}

class ConstraintRun {
  readonly outcomes: Outcomes;
  readonly unevaluated = new Unevaluated();
  readonly incompleteIndexes = new Map<string | undefined, Unsettled | MetapathError>();
  readonly #inspection: Inspection;
  readonly #contexts: readonly CompiledContext[];
  readonly #environment: SuppliedEnvironment;
  readonly #scope: Scope;

  constructor(inspection: Inspection, { contexts, now, observe }: ConstraintOptions) {
    this.#inspection = inspection;
    this.#contexts = contexts;
    this.outcomes = new Outcomes(inspection.tree.document, observe);
    this.#environment = new SuppliedEnvironment(inspection, now);
    this.#scope = { environment: this.#environment };
  }

  nistRules(): void {
    const { objects, release } = this.#inspection.tree;
    for (const node of objects) this.#runPlanned(planFor(node.definition, release).binding, node);
  }

  /** Only the lists that could still allow a value: those declared above one that no closed list has. */
  openLists(): void {
    const { tree } = this.#inspection;
    const above = new Set(this.outcomes.observe ? tree.objects : []);
    for (const { node } of this.outcomes.unlisted) {
      if (node.marks & Mark.allowed) continue;
      for (let each: Node | undefined = node; each && !above.has(each); each = each.parent)
        if (!each.isLeaf) above.add(each);
    }
    for (const node of above) this.#runPlanned(planFor(node.definition, tree.release).openLists, node);
  }

  /** In document order, since a variable is visible to the rules of every node below the one that binds it. */
  externalRules(): void {
    const attached = new Map<Node, Set<CompiledContext>>();
    for (const context of this.#contexts) this.#attach(context, this.#inspection.tree.document, attached);
    const scopes = new Map<Node, Scope>();
    const scopeOf = (node: Node | undefined): Scope => {
      if (!node) return this.#scope;
      let scope = scopes.get(node);
      if (!scope) {
        scope = scopeOf(node.parent);
        for (const { name, evaluate } of [...(attached.get(node) ?? [])].flatMap(({ variables }) => variables)) {
          scope = withVariable(scope, name, this.#lazily(evaluate, node, scope));
        }
        scopes.set(node, scope);
      }
      return scope;
    };
    for (const [node, contexts] of attached) {
      for (const { rules } of contexts) for (const { use, run } of rules) this.#run(use, run, node, scopeOf(node));
    }
  }

  #attach(context: CompiledContext, from: Node, attached: Map<Node, Set<CompiledContext>>): void {
    try {
      for (const node of context.paths.flatMap((path) => path(from, this.#scope)).map(asNode)) {
        if (node.tree !== from.tree) continue;
        attached.set(node, (attached.get(node) ?? new Set<CompiledContext>()).add(context));
        for (const inner of context.contexts) this.#attach(inner, node, attached);
      }
    } catch (error) {
      const skip = ({ rules, contexts }: CompiledContext): void => {
        for (const { use } of rules) this.#giveUp(use, from, error);
        contexts.forEach(skip);
      };
      skip(context);
    }
  }

  /** A variable that stands in for a missing document is unknown, not empty: else every control would look extraneous. */
  #lazily(evaluate: Evaluate, node: Node, scope: Scope): () => Sequence {
    const environment = this.#environment;
    let known: { value: Sequence; absent: Unsettled | undefined } | undefined;
    return () => {
      const outer = environment.absent;
      if (!known) {
        environment.absent = undefined;
        known = { value: evaluate(node, scope), absent: environment.absent };
      }
      environment.absent = known.absent ?? outer;
      if (known.absent && known.value.length === 0) throw known.absent;
      return known.value;
    };
  }

  #runPlanned(rules: readonly PlannedRule[], node: Node): void {
    for (const rule of rules) {
      if (rule.needs === undefined || (node.value as JsonObject)[rule.needs] !== undefined)
        this.#run(rule.use, rule.run, node, this.#scope);
    }
  }

  #run(use: RuleUse, run: RunRule, node: Node, scope: Scope): void {
    this.outcomes.context = node;
    try {
      run(node, scope, this.outcomes);
    } catch (error) {
      this.#giveUp(use, node, error);
    }
  }

  #giveUp(use: RuleUse, node: Node, error: unknown): void {
    if (!(error instanceof Unsettled || error instanceof MetapathError)) throw error;
    this.unevaluated.add(use, node, error);
    if (use.rule.kind === 'index') this.incompleteIndexes.set(use.rule.index, error);
  }
}
