// A help may offer any near miss, since a person reads it. A fix takes only one that can hardly mean anything else.
import { distance } from 'fastest-levenshtein';
import { nearest } from '../text/suggest.ts';

/** In shorter ids, such as the roles `isso` and `issm`, one letter is the whole difference. */
const MIN_MISTYPED_ID = 6;
/** In a name as long as this, two wrong letters are still a slip. */
const LONG_NAME = 12;
/** Five groups joined by dashes, whether or not they make a valid UUID. */
const UUID_SHAPE = /^\w{7,9}(?:-\w{3,5}){3}-\w{11,13}$/;

const numbersOf = (text: string) => (text.match(/\d+/g) ?? []).map(Number).join();
const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}]/gu, '');

/** Whether two spellings differ only in letter case, punctuation and leading zeros. */
export function isSameButForForm(a: string, b: string): boolean {
  return lettersOf(a) === lettersOf(b) && numbersOf(a) === numbersOf(b);
}

/** Whether `meant`, which is near to `written`, could not be another fact: `unsatisfied` is not `satisfied`. */
function isMisspellingOf(written: string, meant: string): boolean {
  const [a, b] = [lettersOf(written), lettersOf(meant)];
  const hasPrefix = Math.abs(a.length - b.length) > 1 && (a.endsWith(b) || b.endsWith(a));
  return numbersOf(written) === numbersOf(meant) && !hasPrefix;
}

/** Whether `meant` is the only one of `candidates` that `written` could be a misspelling of. */
export function isSingleNearMiss(written: string, meant: string, candidates: readonly string[]): boolean {
  const rival = nearest(
    written,
    candidates.filter((each) => each !== meant),
  );
  const isUnrivalled = rival === undefined || (isSameButForForm(written, meant) && !isSameButForForm(written, rival));
  return isUnrivalled && isMisspellingOf(written, meant);
}

/** An author may coin any name, so only the smallest slip is taken for one of NIST's: `part-id` is not `sort-id`. */
export function isMisspeltName(written: string, meant: string): boolean {
  const [a, b] = [lettersOf(written), lettersOf(meant)];
  const hasSameLetters = a.split('').sort().join('') === b.split('').sort().join('');
  return hasSameLetters || (a[0] === b[0] && (distance(a, b) <= 1 || b.length >= LONG_NAME));
}

/** A UUID that is one digit from another is as likely to be a third object's, so it is never a misspelling. */
export function isMisspeltId(written: string, meant: string): boolean {
  if (UUID_SHAPE.test(written) || UUID_SHAPE.test(meant)) return false;
  return isSameButForForm(written, meant) || (written.length >= MIN_MISTYPED_ID && isMisspellingOf(written, meant));
}
