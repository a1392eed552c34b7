import { CLOSED_SCOPE } from '../../metapath/scope.ts';
import type { Definition } from '../../model/definition.ts';
import type { Node } from '../../tree/node.ts';
import type { Inspection } from '../inspection.ts';
import type { Resolver } from '../references/resolver.ts';
import { reportUnlisted } from './allowed-values.ts';
import type { ConstraintSet } from './constraint-set.ts';
import { reportBroken, reportMiss, reportRepeated } from './failures.ts';
import { indexOf, Outcomes, type RuleObserver } from './outcomes.ts';
import { type Phase, phaseOf, planFor } from './plan.ts';

export interface ConstraintOptions {
  readonly constraints?: ConstraintSet;
  readonly now?: string;
  readonly observe?: RuleObserver;
}

/** Runs NIST's constraints and the external ones, and reports what fails. */
export function checkConstraints(inspection: Inspection, resolver: Resolver, options: ConstraintOptions): void {
  const outcomes = runRules(inspection, options);
  reportUnlisted(inspection, outcomes.unlisted());
  for (const failure of outcomes.repeated) reportRepeated(inspection, failure);
  for (const failure of outcomes.broken) reportBroken(inspection, failure);
  for (const miss of outcomes.misses) {
    const whyIncomplete = outcomes.incompleteIndexes.get(indexOf(miss.use.rule));
    if (whyIncomplete) outcomes.unevaluated.add(miss.use.citation, miss.context, whyIncomplete);
    else reportMiss(inspection, resolver, miss);
  }
  outcomes.unevaluated.report(inspection);
}

function runRules(inspection: Inspection, { constraints, now, observe }: ConstraintOptions): Outcomes {
  const { tree } = inspection;
  const { document, objectsByDefinition, release } = tree;
  const outcomes = new Outcomes(document, inspection.marks, observe);

  const runNist = (phase: Phase, definition: Definition, nodes: readonly Node[]): void => {
    for (const rule of planFor(definition, release)) {
      if (rule.phase === phase && (!rule.needs || tree.hasWritten(definition, rule.needs)))
        outcomes.run(rule.use, rule.run, nodes, CLOSED_SCOPE);
    }
  };

  const external = constraints?.attach(inspection, now, outcomes) ?? [];
  // A prop's own list holds few names, so it notes fewest misses if the lists of the objects above it run first.
  const isProp = ([, [first]]: [Definition, Node[]]) => Number(first?.name === 'prop');
  const propsLast = [...objectsByDefinition].sort((a, b) => isProp(a) - isProp(b));
  for (const phase of ['indexes', 'checks'] as const) {
    for (const [definition, nodes] of propsLast) runNist(phase, definition, nodes);
    for (const { use, run, node, scope } of external) {
      if ((phaseOf(use) === 'indexes') === (phase === 'indexes')) outcomes.run(use, run, [node], scope);
    }
  }
  for (const [definition, nodes] of observe ? objectsByDefinition : aboveUnlisted(outcomes))
    runNist('open-lists', definition, [...nodes]);
  return outcomes;
}

/** The objects whose open lists could still allow a value that no closed list has. */
function aboveUnlisted(outcomes: Outcomes): Map<Definition, Set<Node>> {
  const above = new Map<Definition, Set<Node>>();
  for (const { node } of outcomes.unlisted()) {
    for (let each = node.isLeaf ? node.parent : node; each; each = each.parent) {
      const nodes = above.get(each.definition) ?? new Set();
      if (nodes.has(each)) break;
      above.set(each.definition, nodes.add(each));
    }
  }
  return above;
}
