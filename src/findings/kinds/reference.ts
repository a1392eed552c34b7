// References to objects other than controls and their parts.
import { counted, quote, quotedList, withArticle } from '../../text/quote.ts';
import { describeSubject, type Subject } from '../subject.ts';
import { distinct, type Explanation, offering, type Wordings } from '../wording.ts';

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
      /** Whose UUID `meant` is. Hand-numbered UUIDs differ by one digit without any slip. */
      readonly meantObject?: Subject;
      /** It is a link from one control to another, which a baseline may well leave out. */
      readonly isBetweenControls?: boolean;
    }
  | {
      readonly kind: 'reference-to-wrong-kind';
      readonly id: string;
      readonly noun: string;
      readonly actual: string;
      /** Given where the object has the right name but the wrong `type`. */
      readonly actualType?: string;
      /** The `type` that the reference could have, to name the object that it does. */
      readonly fittingType?: string;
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

type ToNothing = ReferenceData & { readonly kind: 'reference-to-nothing' };

function isMisspelt({ meant, meantObject }: ToNothing): boolean {
  return meant !== undefined && meantObject === undefined;
}

/** It never says to remove the reference: most are required, and the rest stand in the author's words. */
function plainHelp({ noun, holders, home, isBetweenControls }: ToNothing): string {
  if (isBetweenControls) return 'correct the link, unless this is a baseline that leaves that control out on purpose';
  const what = holders.length > 1 ? 'what it should name' : `the ${noun}`;
  return `correct the reference, or add ${what}${home ? ` to ${home}` : ''}`;
}

function adviceOnNothing(data: ToNothing): Omit<Explanation, 'message'> {
  const { meant, meantObject } = data;
  if (meant === undefined || !meantObject) return offering(meant, plainHelp(data));
  const help = `did you mean ${quote(meant)}, the UUID of ${describeSubject(meantObject)}? If not, ${plainHelp(data)}`;
  return { help, suggestion: meant };
}

export const REFERENCE_WORDINGS: Wordings<ReferenceData> = {
  'reference-to-nothing': {
    explain: (data) => ({
      message: `${quote(data.id)} names no ${data.noun} ${SEARCHED[data.searched]}`,
      ...adviceOnNothing(data),
    }),
    causeKey: (data) => [data.noun, isMisspelt(data), data.isBetweenControls],
    causeSummary(first, all) {
      const ids = distinct(all, ({ id }) => id);
      const named = `references name no ${first.noun}: ${quotedList(ids, 'and', 1)}`;
      return isMisspelt(first) ? `misspelt ${named}` : named;
    },
    causeRemedy(first, all) {
      if (all.length === 1) return undefined;
      return isMisspelt(first) ? 'each finding says what was probably meant' : plainHelp(first);
    },
  },
  'reference-to-wrong-kind': {
    explain({ id, noun, actual, actualType, fittingType }) {
      const what = actualType === undefined ? actual : `${actual} of type ${quote(actualType)}`;
      return {
        message: `${quote(id)} is ${withArticle(what)}, not ${withArticle(noun)}`,
        help: `use the UUID of ${withArticle(noun)}${fittingType ? `, or set the \`type\` beside it to ${quote(fittingType)}` : ''}`,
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
