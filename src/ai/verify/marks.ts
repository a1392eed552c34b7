// The marks by which a text cites: `[S2.3]` and `[T1]` as a model writes them, `[1]` and `[T1]` as they are shown.
import { inOrder, oneOf } from './patterns.ts';
import { maskCode } from './plain-text.ts';

const ID = /[ST]?\d+(?:\.\d+)?/;
const LIST = inOrder(ID, `(?:${inOrder(/ ?(?:[,;–-]|, and|and) ?/, ID)})*`);
const SENTENCE_ID = /(?<![\w-])S\d+\.\d+\b/;
/** The brackets of `controls[7]` are no mark. */
const BRACKETED = inOrder(oneOf(/(?<![a-z])\[\^? ?/, '【'), LIST, / ?[\]】]/);
const IN_PARENTHESES = inOrder(/\((?=S\d+\.\d)/, LIST, /\)/);
const WRITTEN_MARK = new RegExp(oneOf(BRACKETED, IN_PARENTHESES, SENTENCE_ID), 'g');
const MARKS_AFTER_STOP = new RegExp(String.raw`([.!?])((?: ?${BRACKETED})+)(?![.\w])`, 'g');
const MARK_ON_WORD = /(?<=[a-z])(?:\[[ST]\d|\(S\d|【)/g;
const SHOWN_MARK = /(?<![a-z])\[(T?)(\d+)\]/g;
const LONGEST_RANGE = 20;

/** Replaces what matches outside code. */
function replaceOutsideCode(text: string, mark: RegExp, replace: (match: RegExpExecArray) => string): string {
  let result = '';
  let end = 0;
  for (const match of maskCode(text).matchAll(mark)) {
    result += text.slice(end, match.index) + replace(match);
    end = match.index + match[0].length;
  }
  return result + text.slice(end);
}

/** Puts a space between a word and its mark, and moves a mark that follows a full stop in front of it. */
export function withMarksInPlace(text: string): string {
  const spaced = replaceOutsideCode(text, MARK_ON_WORD, ([start]) => ` ${start}`);
  return replaceOutsideCode(spaced, MARKS_AFTER_STOP, ([, stop, marks = '']) => ` ${marks.trim()}${stop}`);
}

/** Replaces each mark that a model wrote, given the ids in it. `masked` is `text` with its code blanked out. */
export function replaceWrittenMarks(text: string, masked: string, replace: (ids: string[]) => string): string {
  return text.replace(WRITTEN_MARK, (mark, at: number) => (masked[at] === '\0' ? mark : replace(idsIn(mark))));
}

/** `S2.3-S2.5` and `S2.3-5` each stand for three ids. */
function idsIn(mark: string): string[] {
  const spelt = mark.replace(/(S\d+)\.(\d+) ?[–-] ?(?:\1\.)?(\d+)(?![.\d])/g, (range, passage, first, last) => {
    const length = Number(last) - Number(first) + 1;
    if (length < 1 || length > LONGEST_RANGE) return range;
    return Array.from({ length }, (_, at) => `${passage}.${Number(first) + at}`).join();
  });
  return spelt.match(new RegExp(ID, 'g')) ?? [];
}

export interface ShownMark {
  readonly isFact: boolean;
  /** From 1. */
  readonly number: number;
}

export function replaceShownMarks(text: string, replace: (mark: ShownMark) => string): string {
  return replaceOutsideCode(text, SHOWN_MARK, ([, letter, number]) =>
    replace({ isFact: letter === 'T', number: Number(number) }),
  );
}

export function shownMarksIn(text: string): ShownMark[] {
  const marks: ShownMark[] = [];
  replaceShownMarks(text, (mark) => String(marks.push(mark)));
  return marks;
}
