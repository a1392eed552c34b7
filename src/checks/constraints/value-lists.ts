import { CLOSED_SCOPE } from '../../metapath/scope.ts';
import type { AllowedValuesRule } from '../../model/rule.ts';
import type { Node } from '../../tree/node.ts';
import type { Inspection } from '../inspection.ts';
import { Outcomes } from './outcomes.ts';
import { planFor } from './plan.ts';
import type { ConstraintOptions } from './run.ts';

/**
 * The lists of allowed values, open ones included, that reach a flag or field. Its value must be a placeholder that no
 * list has, since the lists are known by their misses.
 */
export function valueListsAt(
  inspection: Inspection,
  { constraints, now }: ConstraintOptions,
  node: Node,
): AllowedValuesRule[] {
  const outcomes = new Outcomes(inspection.tree.document, inspection.marks, undefined);
  const rules = [];
  for (let above = node.isLeaf ? node.parent : node; above; above = above.parent) {
    for (const planned of planFor(above.definition, node.tree.release)) {
      if (planned.use.rule.kind === 'allowed-values')
        rules.push({ use: planned.use, run: planned.run, node: above, scope: CLOSED_SCOPE });
    }
  }
  for (const { use, run, node: owner, scope } of [
    ...(constraints?.attach(inspection, now, outcomes) ?? []),
    ...rules,
  ]) {
    if (use.rule.kind === 'allowed-values') outcomes.run(use, run, [owner], scope);
  }
  const lists = outcomes.unlisted().flatMap((miss) => (miss.node === node ? miss.use.rule : []));
  return [...new Set(lists)].filter((rule) => rule.kind === 'allowed-values');
}
