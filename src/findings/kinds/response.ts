// Responses and parameter values that are valid OSCAL, but at odds with each other or with the baseline.
import { counted, quote, quotedList } from '../../text/quote.ts';
import { distinct, offering, type Wordings } from '../wording.ts';

export type ResponseData =
  | { readonly kind: 'control-answered-twice'; readonly control: string }
  | {
      readonly kind: 'value-not-offered';
      readonly parameter: string;
      readonly value: string;
      readonly choices: readonly string[];
      /** The choice that it nearly is. */
      readonly meant?: string;
    }
  | { readonly kind: 'too-many-values'; readonly parameter: string; readonly count: number };

const named = (ids: readonly string[]) => quotedList(ids, 'and', 1);

export const RESPONSE_WORDINGS: Wordings<ResponseData> = {
  'control-answered-twice': {
    explain: ({ control }) => ({
      message: `control ${quote(control)} has another implemented requirement in this control implementation`,
      help: 'move the content of this one into the first, or correct its `control-id`',
    }),
    causeSummary: (_, all) => `a control is answered twice: ${named(distinct(all, ({ control }) => control))}`,
    causeRemedy: () => 'give each control one implemented requirement',
  },
  'value-not-offered': {
    explain: ({ parameter, value, choices, meant }) => ({
      message: `${quote(value)} is not one of the choices of parameter ${quote(parameter)}`,
      ...offering(meant, `use ${choices.length > 0 ? quotedList(choices, 'or') : 'a choice that the catalog offers'}`),
    }),
    causeSummary: (_, all) =>
      `a value is not among the choices of ${named(distinct(all, ({ parameter }) => parameter))}`,
    causeRemedy: (_, all) => (all.length > 1 ? 'each finding lists the choices' : undefined),
  },
  'too-many-values': {
    explain: ({ parameter, count }) => ({
      message: `parameter ${quote(parameter)} takes one choice, but is given ${counted(count, 'choice')}`,
      help: 'give only the one that applies',
    }),
    causeSummary: (_, all) =>
      `several choices where one is allowed: ${named(distinct(all, ({ parameter }) => parameter))}`,
  },
};
