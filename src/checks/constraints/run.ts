import type { Evaluate } from '../../metapath/compile.ts';
import { asNode, type Sequence } from '../../metapath/items.ts';
import { type Scope, Unsettled, withVariable } from '../../metapath/scope.ts';
import { MetapathError } from '../../metapath/syntax.ts';
import type { Definition } from '../../model/definition.ts';
import type { JsonObject } from '../../text/json.ts';
import type { Node } from '../../tree/node.ts';
import type { Inspection } from '../inspection.ts';
import type { Resolver } from '../references/resolver.ts';
import { reportUnlisted } from './allowed-values.ts';
import type { RunRule } from './compile-rule.ts';
import { SuppliedEnvironment } from './environment.ts';
import type { CompiledContext } from './external.ts';
import { reportBroken, reportMiss, reportRepeated } from './failures.ts';
import { indexOf, Outcomes, type RuleObserver, type RuleUse } from './outcomes.ts';
import { type Phase, phaseOf, planFor } from './plan.ts';
import { Unevaluated } from './unevaluated.ts';

const FEW = 100;

export interface ConstraintOptions {
  readonly contexts: readonly CompiledContext[];
  readonly now?: string;
  readonly observe?: RuleObserver;
}

/** Runs NIST's constraints and the external ones, and reports what fails. */
export function checkConstraints(inspection: Inspection, resolver: Resolver, options: ConstraintOptions): void {
  const run = new ConstraintRun(inspection, options);
  run.everything();
  const { outcomes, unevaluated } = run;
  reportUnlisted(inspection, outcomes.unlisted());
  for (const failure of outcomes.repeated) reportRepeated(inspection, failure);
  for (const failure of outcomes.broken) reportBroken(inspection, failure);
  for (const miss of outcomes.misses) {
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

  everything(): void {
    const { objectsByDefinition } = this.#inspection.tree;
    const external = this.#externalRules();
    // A prop's own list holds few names, so it has least to note if the lists above it have had their say.
    const propsLast = [...objectsByDefinition].sort(
      ([, [a]], [, [b]]) => Number(a?.name === 'prop') - Number(b?.name === 'prop'),
    );
    for (const phase of ['indexes', 'checks'] as const) {
      for (const [definition, nodes] of propsLast) this.#runNist(phase, definition, nodes);
      for (const { use, run, node, scope } of external) {
        if ((phaseOf(use) === 'indexes') === (phase === 'indexes')) this.#run(use, run, [node], scope);
      }
    }
    for (const [definition, nodes] of this.outcomes.observe ? objectsByDefinition : this.#aboveUnlisted()) {
      this.#runNist('open-lists', definition, [...nodes]);
    }
  }

  /** The objects whose open lists could still allow a value that no closed list has. */
  #aboveUnlisted(): Map<Definition, Set<Node>> {
    const above = new Map<Definition, Set<Node>>();
    for (const { node } of this.outcomes.unlisted()) {
      for (let each = node.isLeaf ? node.parent : node; each; each = each.parent) {
        const nodes = above.get(each.definition) ?? new Set();
        if (nodes.has(each)) break;
        above.set(each.definition, nodes.add(each));
      }
    }
    return above;
  }

  /** Each external rule with each node that it is attached to. A variable is visible below the node that binds it. */
  #externalRules(): { use: RuleUse; run: RunRule; node: Node; scope: Scope }[] {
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
    return [...attached].flatMap(([node, contexts]) =>
      [...contexts].flatMap(({ rules }) => rules.map(({ use, run }) => ({ use, run, node, scope: scopeOf(node) }))),
    );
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

  #runNist(phase: Phase, definition: Definition, nodes: readonly Node[]): void {
    for (const rule of planFor(definition, this.#inspection.tree.release)) {
      const { use, needs } = rule;
      if (phaseOf(use) !== phase) continue;
      // Among many nodes, looking would cost more than compiling.
      const isRelevant =
        needs === undefined || nodes.length > FEW || nodes.some(({ value }) => needs in (value as JsonObject));
      if (isRelevant) this.#run(use, rule.run, nodes, this.#scope);
    }
  }

  #run(use: RuleUse, run: RunRule, nodes: readonly Node[], scope: Scope): void {
    this.outcomes.context = nodes[0] as Node;
    try {
      run(nodes, scope, this.outcomes);
    } catch (error) {
      this.#giveUp(use, this.outcomes.context, error);
    }
  }

  #giveUp(use: RuleUse, node: Node, error: unknown): void {
    if (!(error instanceof Unsettled || error instanceof MetapathError)) throw error;
    this.unevaluated.add(use, node, error);
    if (use.rule.kind === 'index') this.incompleteIndexes.set(use.rule.index, error);
  }
}
