// A passage as the units that a model may cite. Each is printed whole, so none may end before its meaning does.

export interface PassageSentence {
  readonly text: string;
  /** Where the sentence is NIST's definition of one allowed value: that value. */
  readonly value?: string;
}

const SEGMENTER = new Intl.Segmenter('en', { granularity: 'sentence' });
/** The segmenter takes the dot of these for a full stop. */
const ENDS_IN_ABBREVIATION = /\b(?:e\.g|i\.e|vs|cf|rev|no|sec|fig|u\.s|ex)\.,? *$/i;
const ALLOWED_VALUE = /^(\S+)\t(.+)$/;

/** `isModule` says that a line with a tab is an allowed value with its definition, and not a row of a table. */
export function sentencesOf(text: string, isModule: boolean): PassageSentence[] {
  const sentences: PassageSentence[] = [];
  for (const block of text.split('\n\n')) {
    const lines = block.split('\n');
    if (isModule && block.includes('\t')) sentences.push(...lines.map(allowedValueOf));
    else if (lines.length === 1) sentences.push(...splitParagraph(block));
    else {
      // A list, a table or a piece of code is cited whole, with the words that lead into it.
      const leadIn = sentences.at(-1)?.text.endsWith(':') ? `${sentences.pop()?.text}\n` : '';
      sentences.push({ text: leadIn + block });
    }
  }
  return sentences;
}

function allowedValueOf(line: string): PassageSentence {
  const [, value, text] = ALLOWED_VALUE.exec(line) ?? [];
  return text === undefined ? { text: line, value: line } : { text, value };
}

function splitParagraph(paragraph: string): PassageSentence[] {
  const pieces: string[] = [];
  for (const { segment } of SEGMENTER.segment(paragraph)) {
    const previous = pieces.at(-1);
    const continues = previous !== undefined && (ENDS_IN_ABBREVIATION.test(previous) || !previous.endsWith(' '));
    pieces.push(continues ? pieces.pop() + segment : segment);
  }
  return pieces.map((piece) => ({ text: piece.trim() }));
}
