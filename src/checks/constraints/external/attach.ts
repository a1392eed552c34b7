import type { Evaluate } from '../../../metapath/compile.ts';
import { asNode, type Sequence } from '../../../metapath/items.ts';
import { type Scope, type Unsettled, withVariable } from '../../../metapath/scope.ts';
import type { Node } from '../../../tree/node.ts';
import type { SuppliedEnvironment } from './environment.ts';
import type { AttachedRule } from '../constraint-set.ts';
import type { ModelName } from '../../../model/release.ts';
import type { Outcomes, RuleUse, RunRule } from '../outcomes.ts';

export interface CompiledContext {
  readonly model: ModelName | undefined;
  readonly paths: readonly Evaluate[];
  readonly variables: readonly { readonly name: string; readonly evaluate: Evaluate }[];
  readonly rules: readonly { readonly use: RuleUse; readonly run: RunRule }[];
  readonly contexts: readonly CompiledContext[];
}

/** Pairs each external rule with each node that its context reaches. A variable is visible below the node that binds it. */
export function attachRules(
  contexts: readonly CompiledContext[],
  document: Node,
  environment: SuppliedEnvironment,
  outcomes: Outcomes,
): AttachedRule[] {
  const attached = new Map<Node, Set<CompiledContext>>();
  const noteUnevaluated = ({ rules, contexts: inner }: CompiledContext, error: unknown): void => {
    for (const { use } of rules) outcomes.noteUnevaluated(use, error);
    for (const each of inner) noteUnevaluated(each, error);
  };
  const attach = (context: CompiledContext, from: Node): void => {
    try {
      for (const node of context.paths.flatMap((path) => path(from, { environment })).map(asNode)) {
        if (node.tree !== from.tree) continue;
        attached.set(node, (attached.get(node) ?? new Set<CompiledContext>()).add(context));
        for (const inner of context.contexts) attach(inner, node);
      }
    } catch (error) {
      noteUnevaluated(context, error);
    }
  };
  const model = document.tree.root?.name;
  for (const context of contexts) if ((context.model ?? model) === model) attach(context, document);

  const scopes = new Map<Node, Scope>();
  const scopeOf = (node: Node | undefined): Scope => {
    if (!node) return { environment };
    let scope = scopes.get(node);
    if (!scope) {
      scope = scopeOf(node.parent);
      for (const { name, evaluate } of [...(attached.get(node) ?? [])].flatMap(({ variables }) => variables)) {
        scope = withVariable(scope, name, lazily(evaluate, node, scope, environment));
      }
      scopes.set(node, scope);
    }
    return scope;
  };
  return [...attached].flatMap(([node, own]) =>
    [...own].flatMap(({ rules }) => rules.map(({ use, run }) => ({ use, run, node, scope: scopeOf(node) }))),
  );
}

/** A variable that stands in for a missing document is unknown, not empty: else every control would look extraneous. */
function lazily(evaluate: Evaluate, node: Node, scope: Scope, environment: SuppliedEnvironment): () => Sequence {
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
