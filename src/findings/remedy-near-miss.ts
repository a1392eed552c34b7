// A help may offer any near miss, since a person reads it. A fix takes only one that can hardly mean anything else.
import { nearest } from '../text/suggest.ts';

/** In shorter ids, such as the roles `isso` and `issm`, one letter is the whole difference. */
const MIN_MISTYPED_ID = 6;
/** Five groups joined by dashes, whether or not they make a valid UUID. */
const UUID_SHAPE = /^\w{7,9}(?:-\w{3,5}){3}-\w{11,13}$/;

const numbersOf = (text: string) => (text.match(/\d+/g) ?? []).map(Number).join();
const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}]/gu, '');

/** Whether two spellings differ only in letter case, punctuation and leading zeros. */
export function isSameButForForm(a: string, b: string): boolean {
  return lettersOf(a) === lettersOf(b) && numbersOf(a) === numbersOf(b);
}

/** Whether `meant`, which is near to `written`, could not be another fact: `unsatisfied` is not `satisfied`. */
export function isMisspellingOf(written: string, meant: string): boolean {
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

/** A UUID that is one digit from another is as likely to be a third object's, so it is never a misspelling. */
export function isMisspeltId(written: string, meant: string): boolean {
  if (UUID_SHAPE.test(written) || UUID_SHAPE.test(meant)) return false;
  return isSameButForForm(written, meant) || (written.length >= MIN_MISTYPED_ID && isMisspellingOf(written, meant));
}
