import { isJudgment } from './judgment.ts';
import { blockMarks, isFence, isTableRow, splitBlocks } from './sentences.ts';

const TABLE_RULE = /^[ \t>|:]*-[-\s|:]*$/;

/** Removes from a model's Markdown every sentence that may judge a control, a system or an authorization. */
export function screen(text: string): { shown: string; withheld: number } {
  const blocks = splitBlocks(text);
  let withheld = 0;
  const shown = blocks.map((sentences, index) => {
    const kept = sentences.filter((sentence) => !isJudgment(sentence));
    withheld += sentences.length - kept.length;
    if (kept.length === sentences.length) return sentences.join('');
    const block = sentences.join('');
    // Without a header row, the rows below would no longer be a table.
    if (isTableRow(block) && TABLE_RULE.test(blocks[index + 1]?.[0] ?? '')) return block.replace(/[^|>\r\n]+/g, ' ');
    if (isFence(block)) return block.replace(/[\w+-]+/, '');
    if (kept.length === 0) return '';
    const marks = kept[0] === sentences[0] ? '' : blockMarks(block);
    return marks + kept.join('').trimEnd() + block.slice(block.trimEnd().length);
  });
  return { shown: shown.join(''), withheld };
}
