// A property, element or attribute that the model does not have at that place.
import { childPointer, valueAt } from '../../text/pointer.ts';
import { quote, quotedList, withArticle } from '../../text/quote.ts';
import type { Fix, PatchOperation } from '../fix.ts';
import { type Explanation, type FindingPlace, offering, type Wordings } from '../wording.ts';

/** A new name that is all that a property needs. */
export interface KeyRename {
  /** The JSON name of the member. */
  readonly key: string;
  /** It is the member's name from before 1.0.0, or differs only in letter case and punctuation. */
  readonly isSafe: boolean;
}

export interface UndeclaredData {
  readonly kind: 'undeclared';
  readonly name: string;
  /** The object that holds it. Absent beside the document's root. */
  readonly object?: string;
  /** The member that was probably meant, as the document's format spells it. */
  readonly meant?: string;
  readonly rename?: KeyRename;
  /** Set where only later releases have it: the first of them. */
  readonly since?: string;
  /** Set where only earlier releases have it: the last of them. */
  readonly until?: string;
  /** The object one level up, where that takes it. */
  readonly belongsIn?: string;
  /** The object one level down that takes it. */
  readonly belongsBelow?: string;
  /** What the object takes, where nothing better can be said. */
  readonly allowed?: readonly string[];
  readonly takesProps?: boolean;
  readonly takesRemarks?: boolean;
  /** Its value as it was typed, where its name and value would do as a prop's. */
  readonly propValue?: string;
}

/** Gives the property at `pointer` another key. Where the object has that array already, the items join it. */
export function renameFix({ name, meant = '' }: UndeclaredData, key: string, { pointer, source }: FindingPlace): Fix {
  const path = childPointer(pointer.slice(0, pointer.lastIndexOf('/')), key);
  const description = `rename ${quote(name)} to ${quote(meant)}`;
  if (valueAt(source?.value, path) === undefined) return { description, patch: [{ op: 'move', from: pointer, path }] };
  const value = valueAt(source?.value, pointer);
  const append = (from: string): PatchOperation => ({ op: 'move', from, path: `${path}/-` });
  if (value !== null && !Array.isArray(value)) return { description, patch: [append(pointer)] };
  return { description, patch: [...(value ?? []).map(() => append(`${pointer}/0`)), { op: 'remove', path: pointer }] };
}

/** No advice starts with removing it, since it may hold the author's words. */
function howToKeep({ takesProps, takesRemarks }: UndeclaredData): string {
  const places = [takesProps && 'a prop with an `ns` of your own', takesRemarks && '`remarks`'].filter(Boolean);
  return places.length > 0 ? `keep what it says in ${places.join(', or in ')}` : 'move what it says to where it fits';
}

function explainUndeclared(data: UndeclaredData, place: FindingPlace): Explanation {
  const { name, object, meant, rename, since, until, belongsIn, belongsBelow, allowed = [] } = data;
  const { source } = place;
  const fix = rename?.isSafe ? renameFix(data, rename.key, place) : undefined;
  if (object === undefined) {
    return {
      message: `${quote(name)} may not stand beside the document's root`,
      help: 'move it inside the root',
    };
  }
  const message = `${quote(name)} is not ${source?.format === 'xml' ? 'an element or attribute' : 'a property'} of ${withArticle(object)}`;
  if (since ?? until) {
    const help = since
      ? `it arrived in OSCAL ${since}: declare that release or a later one`
      : `it was last in OSCAL ${until}: ${meant ? `write ${quote(meant)}` : 'keep what it says elsewhere, such as in `remarks` or a prop'}`;
    return { message: `${message} in OSCAL ${source?.release.version}`, help, fix };
  }
  if (meant !== undefined) return { message, ...offering(meant, ''), fix };
  if (belongsIn) return { message, help: `it belongs one level up, in the ${belongsIn}` };
  if (belongsBelow) return { message, help: `move it into ${withArticle(belongsBelow)} of this ${object}` };
  return { message, help: `${howToKeep(data)}; ${withArticle(object)} takes ${quotedList(allowed, 'and', 14)}` };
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
