// References to objects other than controls and their parts.
import { counted, quote, quotedList, withArticle } from '../../text/quote.ts';
import { distinct, offering, type Wordings } from '../wording.ts';

export type ReferenceData =
  | {
      readonly kind: 'reference-to-nothing';
      readonly id: string;
      /** What it should name, in words, and the names of the objects that can be that. */
      readonly noun: string;
      readonly holders: readonly string[];
      readonly searched: 'document' | 'imports' | 'leveraged';
      /** Where to declare one. */
      readonly home?: string;
      /** The declared id that it nearly is. */
      readonly meant?: string;
    }
  | {
      readonly kind: 'reference-to-wrong-kind';
      readonly id: string;
      readonly noun: string;
      readonly actual: string;
      /** Given where the object has the right name but the wrong `type`. */
      readonly actualType?: string;
    }
  | { readonly kind: 'response-to-other-risk'; readonly id: string }
  /** The references that need a plan which nothing imports. */
  | { readonly kind: 'references-need-plan'; readonly count: number; readonly plan: 'own' | 'leveraged' };

const SEARCHED = {
  document: 'in this document',
  imports: 'in this document or its imports',
  leveraged: 'in this plan or a leveraged one',
} as const;

const PLANS = {
  own: ["the system's security plan", 'name it in `import-ssp`'],
  leveraged: [
    "the leveraged system's security plan",
    'give the leveraged authorization a link with rel `system-security-plan`, and supply that file',
  ],
} as const;

export const REFERENCE_WORDINGS: Wordings<ReferenceData> = {
  'reference-to-nothing': {
    explain: ({ id, noun, searched, home, meant }) => ({
      message: `${quote(id)} names no ${noun} ${SEARCHED[searched]}`,
      ...offering(meant, `correct or remove the reference, or add the ${noun}${home ? ` to ${home}` : ''}`),
    }),
    causeKey: ({ noun, meant }) => [noun, meant === undefined],
    causeSummary({ noun, meant }, all) {
      const ids = distinct(all, ({ id }) => id);
      const named = `references name no ${noun}: ${quotedList(ids, 'and', 1)}`;
      return meant === undefined ? named : `misspelt ${named}`;
    },
    causeRemedy: ({ meant }, all) =>
      meant !== undefined && all.length > 1 ? 'each finding says what was probably meant' : undefined,
  },
  'reference-to-wrong-kind': {
    explain({ id, noun, actual, actualType }) {
      const what = actualType === undefined ? actual : `${actual} of type ${quote(actualType)}`;
      return {
        message: `${quote(id)} is ${withArticle(what)}, not ${withArticle(noun)}`,
        help: `use the UUID of ${withArticle(noun)}`,
      };
    },
    causeKey: ({ noun, actual }) => [noun, actual],
    causeSummary: ({ noun, actual }) => `a reference to ${withArticle(noun)} names ${withArticle(actual)}`,
  },
  'response-to-other-risk': {
    explain: ({ id }) => ({
      message: `${quote(id)} is a response to another risk`,
      help: "use the UUID of one of this risk's responses",
    }),
    causeSummary: () => "a risk's log names a response to another risk",
  },
  'references-need-plan': {
    explain: ({ count, plan }) => ({
      message: `${counted(count, 'reference')} cannot be checked without ${PLANS[plan][0]}`,
      help: PLANS[plan][1],
    }),
    causeKey: ({ plan }) => [plan],
    causeSummary: ({ plan }) => `references cannot be checked without ${PLANS[plan][0]}`,
  },
};
