import type { Reason } from './tally.ts';

/** Something of a reply that is not shown, as the model is told of it. */
export interface Withheld {
  readonly words: string;
  readonly why: string;
}

/** What can be wrong with a sentence: the count that it goes into, and what the model is told. */
export const OBJECTIONS = {
  judgment: {
    reason: 'judgment',
    why: 'It reads as a judgment of a control, a system or an authorization. If it is one, leave it out, and do not reword it. If it is about the document, name the member in backticks and say only what to write there, or leave it out.',
  },
  failedQuote: {
    reason: 'failedQuote',
    why: 'It cites an id that was not sent, or has words in quotation marks that are not in the passage. Cite single sentences, such as [S2.3], and copy nothing.',
  },
  uncited: {
    reason: 'unsupported',
    why: 'It names NIST, OSCAL or a rule, or says what is required or allowed, and cites nothing. Cite the sentence or fact that shows it, or leave the claim out.',
  },
  oursAsNists: {
    reason: 'unsupported',
    why: "It speaks for NIST, OSCAL or a rule about something that is this tool's own: a severity, an erratum or a policy. Say only what the validator reports, and what to do.",
  },
  inventedLabel: { reason: 'misreported', why: 'It has a label or a code that the validator did not give to this.' },
  regraded: {
    reason: 'misreported',
    why: 'It gives the findings a severity, a weight or a count that the validator did not. Leave those out.',
  },
  inventedFault: { reason: 'misreported', why: 'It alleges a fault that no finding reports.' },
  misleading: {
    reason: 'misleading',
    why: "It holds an address that was not sent, or HTML, or looks like a line of the tool's own output.",
  },
} as const satisfies Record<string, { reason: Reason; why: string }>;

export type Objection = keyof typeof OBJECTIONS;
