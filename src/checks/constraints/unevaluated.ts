import { Unsettled } from '../../metapath/scope.ts';
import { shortened } from '../../text/quote.ts';
import type { Node } from '../../tree/node.ts';
import type { RuleCitation } from '../../findings/finding.ts';
import type { Inspection } from '../inspection.ts';

/** The rules that neither held nor failed, gathered so that each cause is reported once. */
export class Unevaluated {
  readonly #causes = new Map<string, { error: Error; node: Node; rules: Set<RuleCitation>; count: number }>();

  add(citation: RuleCitation, node: Node, error: Error): void {
    const cause = this.#causes.get(error.message) ?? { error, node, rules: new Set(), count: 0 };
    this.#causes.set(error.message, cause);
    cause.rules.add(citation);
    cause.count++;
  }

  report(inspection: Inspection): void {
    for (const { error, node, rules, count } of this.#causes.values()) {
      const advice = error instanceof Unsettled ? error.help : undefined;
      inspection.report({
        code: 'CONSTRAINT_NOT_EVALUATED',
        severity: 'UNVERIFIABLE',
        pointer: node.pointer,
        data: {
          kind: 'not-evaluated',
          rules: [...rules].map(({ id }) => id),
          reason: shortened(error.message, 300),
          advice,
        },
        rules: [...rules],
        count,
      });
    }
  }
}
