// A property, element or attribute that the model does not have at that place.
import { childPointer } from '../../text/pointer.ts';
import { quote, quotedList, withArticle } from '../../text/quote.ts';
import { type Explanation, type FindingPlace, offering, type Wordings } from '../wording.ts';

export interface UndeclaredData {
  readonly kind: 'undeclared';
  readonly name: string;
  /** The object that holds it. Absent beside the document's root. */
  readonly object?: string;
  /** The member that was probably meant, as the document's format spells it. */
  readonly meant?: string;
  /** It differs from `meant`, which is absent, only in letter case or punctuation. */
  readonly isSlip?: boolean;
  /** Set where only later releases have it: the first of them. */
  readonly since?: string;
  /** Set where only earlier releases have it: the last of them. */
  readonly until?: string;
  /** The object one level up, where that takes it. */
  readonly belongsIn?: string;
  /** What the object takes, where nothing better can be said. */
  readonly allowed?: readonly string[];
  readonly takesProps?: boolean;
}

function explainUndeclared(data: UndeclaredData, { pointer, source }: FindingPlace): Explanation {
  const { name, object, meant, since, until, belongsIn, allowed = [] } = data;
  if (object === undefined) {
    return {
      message: `${quote(name)} may not stand beside the document's root`,
      help: 'move it inside the root, or remove it',
    };
  }
  const message = `${quote(name)} is not ${source?.format === 'xml' ? 'an element or attribute' : 'a property'} of ${withArticle(object)}`;
  if (since ?? until) {
    const help = since
      ? `it arrived in OSCAL ${since}: declare that release or a later one`
      : `it was last in OSCAL ${until}: ${meant ? `write ${quote(meant)}` : 'remove it'}`;
    return { message: `${message} in OSCAL ${source?.release.version}`, help };
  }
  if (meant !== undefined) {
    const path = childPointer(pointer.slice(0, pointer.lastIndexOf('/')), meant);
    const fix = { description: `rename it ${quote(meant)}`, patch: [{ op: 'move', from: pointer, path } as const] };
    return { message, ...offering(meant, ''), fix: data.isSlip ? fix : undefined };
  }
  if (belongsIn) return { message, help: `it belongs one level up, in the ${belongsIn}` };
  const takes = `${withArticle(object)} takes ${quotedList(allowed, 'and', 14)}`;
  const keep = data.takesProps ? ', or keep it as a prop with an `ns` of your own' : '';
  return { message, help: `remove it${keep}; ${takes}` };
}

export const UNDECLARED_WORDINGS: Wordings<UndeclaredData> = {
  undeclared: {
    explain: explainUndeclared,
    causeKey: ({ name, object }) => [name, object],
    causeSummary: ({ name, object }) =>
      object === undefined
        ? `${quote(name)} stands beside the document's root`
        : `${quote(name)} has no place in ${withArticle(object)}`,
  },
};
