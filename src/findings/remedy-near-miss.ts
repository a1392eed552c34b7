// A help may offer any near miss, since a person reads it. A fix takes only one that can hardly mean anything else.
import { nearest, slipsBetween } from '../text/suggest.ts';

/** In shorter ids, such as the roles `isso` and `issm`, one letter is the whole difference. */
const MIN_MISTYPED_ID = 6;
/** Words up to this length, such as `RDP` and `UDP`, often differ in one letter. */
const SHORT_WORD = 3;
/** In a name as long as this, two wrong letters are still a slip. */
const LONG_NAME = 12;
/** Five groups joined by dashes, whether or not they make a valid UUID. */
const UUID_SHAPE = /^\w{7,9}(?:-\w{3,5}){3}-\w{11,13}$/;

const numbersOf = (text: string) => (text.match(/\d+/g) ?? []).map(Number).join();
const sorted = (text: string) => text.split('').sort().join('');
const lettersOf = (text: string) => text.toLowerCase().replace(/[^\p{L}]/gu, '');

/** Whether two spellings differ only in letter case, punctuation and leading zeros. */
export function isSameButForForm(a: string, b: string): boolean {
  return lettersOf(a) === lettersOf(b) && numbersOf(a) === numbersOf(b);
}

/** Whether `meant`, which is near to `written`, could not be another fact, as `encrypt` is to `decrypt`. */
function isMisspellingOf(written: string, meant: string): boolean {
  const [a, b] = [lettersOf(written), lettersOf(meant)];
  if (numbersOf(written) !== numbersOf(meant)) return false;
  if (sorted(a) === sorted(b)) return true;
  if (slipsBetween(a, b) === 1) return a.length !== b.length || b.length > SHORT_WORD;
  // A prefix often gives the opposite, so each word must start alike.
  return b.length >= LONG_NAME && openingsOf(written) === openingsOf(meant);
}

function openingsOf(text: string): string {
  return String(text.toLowerCase().match(/(?<!\p{L})\p{L}{1,2}/gu));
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
  return sorted(a) === sorted(b) || (a[0] === b[0] && (slipsBetween(a, b) <= 1 || b.length >= LONG_NAME));
}

/** A UUID that is one digit from another is as likely to be a third object's, so it is never a misspelling. */
export function isMisspeltId(written: string, meant: string): boolean {
  if (UUID_SHAPE.test(written) || UUID_SHAPE.test(meant)) return false;
  return isSameButForForm(written, meant) || (written.length >= MIN_MISTYPED_ID && isMisspellingOf(written, meant));
}
