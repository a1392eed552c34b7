import type { RuleCitation, Severity } from '../../findings/finding.ts';
import type { Kind } from '../../symbols/kinds.ts';

/** What a reference must name, and what to report if it does not. */
export interface Demand {
  readonly kind: Kind;
  readonly severity: Severity;
  readonly rule: RuleCitation;
  /** Several may stand in one text, so their findings are not merged. */
  readonly isInProse?: boolean;
  readonly isBetweenControls?: boolean;
  /** Where a `type` beside the reference says what it names: the names of the objects that are allowed there. */
  readonly types?: readonly string[];
}
