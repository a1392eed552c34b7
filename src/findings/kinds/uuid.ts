// One UUID on two objects.
import { quote, quotedList, withArticle } from '../../text/quote.ts';
import { describeSubject, type Subject } from '../subject.ts';
import { distinct, type Wordings } from '../wording.ts';

export type UuidData =
  | { readonly kind: 'uuid-repeated'; readonly uuid: string; readonly object: string; readonly firstObject: string }
  | {
      readonly kind: 'uuid-reused';
      readonly subject: Subject;
      readonly importedObject: string;
      readonly importedPath: string;
    };

export const UUID_WORDINGS: Wordings<UuidData> = {
  'uuid-repeated': {
    explain({ uuid, object, firstObject }) {
      const isSameKind = object === firstObject;
      return {
        message: `UUID ${quote(uuid)} already identifies ${isSameKind ? `another ${object}` : withArticle(firstObject)}`,
        help: `generate a new UUID for this ${object}${isSameKind ? ', or remove it if it is a copy' : ''}`,
      };
    },
    causeSummary: (_, all) =>
      `a UUID is used again, by ${quotedList(
        distinct(all, ({ object }) => object),
        'and',
        2,
      )}`,
  },
  'uuid-reused': {
    explain: ({ subject, importedObject, importedPath }) => ({
      message: `the UUID of ${describeSubject(subject)} is that of ${withArticle(importedObject)} in ${quote(importedPath, 200)}`,
      help: 'generate a new UUID if the two are unrelated',
    }),
    causeSummary: () => 'an object has the UUID of another kind of object in an import',
  },
};
