// Constraints that neither held nor failed.
import { counted, printable, quote } from '../../text/quote.ts';
import type { Wordings } from '../wording.ts';

export interface UnevaluatedData {
  readonly kind: 'not-evaluated';
  readonly rules: readonly string[];
  /** Why, in the evaluator's own words. */
  readonly reason: string;
  /** What would settle it, where something that the run lacks would. */
  readonly advice?: string;
}

export const UNEVALUATED_WORDINGS: Wordings<UnevaluatedData> = {
  'not-evaluated': {
    explain({ rules, reason, advice }) {
      const which =
        rules.length === 1 ? `the constraint ${quote(rules[0] ?? '')}` : counted(rules.length, 'constraint');
      return {
        message: `${which} could not be evaluated: ${printable(reason)}`,
        help: advice ?? 'correct the constraint, or the value that it trips on',
      };
    },
    causeKey: ({ reason }) => [reason],
    causeSummary: ({ reason }) => `constraints could not be evaluated: ${printable(reason)}`,
  },
};
