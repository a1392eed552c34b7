// Constraints that neither held nor failed.
import { counted, printable, quote, quotedList } from '../../text/quote.ts';
import type { Wordings } from '../wording.ts';

interface NotEvaluatedData {
  readonly kind: 'not-evaluated';
  readonly rules: readonly string[];
  /** Why, in the evaluator's own words. */
  readonly reason: string;
  /** What would settle it, where something that the run lacks would. */
  readonly advice?: string;
}

/** A name in something that an author wrote, which stands for nothing. */
export interface UnknownName {
  readonly what: 'step' | 'index' | 'module';
  readonly name: string;
  /** For a step: the nodes that it starts from, none for the document, and whether it looks at any depth. */
  readonly from?: readonly string[];
  readonly isDeep?: boolean;
  /** It stands alone to the right of a comparison, where a text in quotes usually does. */
  readonly isCompared?: true;
  readonly meant?: string;
  /** Names that would do there. */
  readonly offered: readonly string[];
}

/** A constraint file names what no document can have. The finding lies in that file. */
export interface InapplicableData extends UnknownName {
  readonly kind: 'inapplicable';
  readonly rules: readonly string[];
  /** Whether the rules were left out, ran on less than they name, or only have a gap in their message. */
  readonly effect: 'not-run' | 'partly-run' | 'message';
}

export type UnevaluatedData = NotEvaluatedData | InapplicableData;

function named(rules: readonly string[]): string {
  return rules.length === 1 ? `the constraint ${quote(rules[0] ?? '')}` : counted(rules.length, 'constraint');
}

export function describeUnknownName({ what, name, from = [], isDeep }: UnknownName): string {
  if (what === 'index') return `no constraint builds an index named ${quote(name)}`;
  if (what === 'module') return `OSCAL has no module or namespace ${quote(name)}`;
  const owners = quotedList(from, 'or', 3);
  if (isDeep)
    return `OSCAL has no ${quote(name)} ${from.length > 0 ? `anywhere inside ${owners}` : 'anywhere in such a document'}`;
  return from.length > 0
    ? `OSCAL has no ${quote(name)} in ${owners}`
    : `no OSCAL document that it reaches starts with ${quote(name)}`;
}

export function adviseOnUnknownName({ name, meant, offered, from = [], isDeep, isCompared }: UnknownName): string {
  if (name === 'true' || name === 'false') return `write ${quote(`${name}()`)}`;
  if (meant === undefined && offered.length === 0 && from.length > 0)
    return 'end the path there: that is one value, with no steps inside';
  const asText = isCompared ? `put it in quotes if it is a text; otherwise ` : '';
  if (meant === undefined) return asText + (isDeep ? 'correct the name' : `use ${quotedList(offered, 'or', 20)}`);
  if (meant === `@${name}`) return `write ${quote(meant)}: it is a flag, which needs its \`@\``;
  if (name === `@${meant}`) return `write ${quote(meant)}: it is no flag, so it takes no \`@\``;
  const isPlural = name === `${meant}s` || name === meant.replace(/y$/, 'ies');
  return isPlural ? `write ${quote(meant)}: steps are singular, in JSON and YAML too` : `did you mean ${quote(meant)}?`;
}

export function explainInapplicable(data: InapplicableData): { message: string; help: string; suggestion?: string } {
  const { rules, effect, meant } = data;
  const outcome = {
    'not-run': `${named(rules)} can never apply, and ${rules.length === 1 ? 'was' : 'were'} not run`,
    'partly-run': `part of ${named(rules)} can never apply`,
    message: `the message of ${named(rules)} will have a gap`,
  }[effect];
  return {
    message: rules.length > 0 ? `${outcome}: ${describeUnknownName(data)}` : describeUnknownName(data),
    help: adviseOnUnknownName(data),
    ...(meant !== undefined && { suggestion: meant }),
  };
}

export const UNEVALUATED_WORDINGS: Wordings<UnevaluatedData> = {
  'not-evaluated': {
    explain: ({ rules, reason, advice }) => ({
      message: `${named(rules)} could not be evaluated: ${printable(reason)}`,
      help: advice ?? 'correct the constraint, or the value that it trips on',
    }),
    causeKey: ({ reason }) => [reason],
    causeSummary: ({ reason }) => `constraints could not be evaluated: ${printable(reason)}`,
  },
  inapplicable: {
    explain: explainInapplicable,
    causeKey: ({ name, meant }) => [name, meant],
    causeSummary: ({ name }) => `a constraint file names ${quote(name)}, which can match nothing`,
  },
};
