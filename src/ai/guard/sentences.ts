const BLOCK_MARKS = /^(?:[ \t>]|[-*+](?=[ \t])|\d{1,9}[.)](?=[ \t])|#{1,6}(?=[ \t])|\[[ xX]\](?=[ \t]))*/;
const FENCE = /^[ \t>]*(?:```|~~~)[\w+-]*\s*$/;
const TABLE_ROW = /^[ \t>]*\|/;
/** A code span, to be stepped over, or a stop with the closers and citations that belong to it. */
const SPAN_OR_STOP = /`[^`\n]{1,200}`|[.!?…][)"'”’»*_]{0,4}(?: ?\[\d{1,3}\]){0,9}\s+|[。！？]\s*/g;
const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|vs|cf|rev|approx|sec|fig|u\.s|z\.b)$/i;
const UNFINISHED = /(?:,|\b(?:an?|the|is|are|was|were|be|not|of|to|in|for|with|and|or|that|whether|if))\s?$/;

/** The indentation and quote, list or heading marks that open a line. */
export function blockMarks(line: string): string {
  return BLOCK_MARKS.exec(line.slice(0, 200))?.[0] ?? '';
}

export function isTableRow(line: string): boolean {
  return TABLE_ROW.test(line);
}

export function isFence(line: string): boolean {
  return FENCE.test(line);
}

/** Lines with their line breaks. */
function splitLines(text: string): string[] {
  return text.match(/[^\r\n]+(?:\r\n?|\n)?|\r\n?|\n/g) ?? [];
}

/**
 * Splits Markdown into pieces that concatenate back to it. A piece is a sentence with the marks before it and the
 * white space after it, or else a table row, a line of code or a blank line. A wrapped sentence is one piece.
 */
export function splitSentences(text: string): string[] {
  return splitBlocks(text).flat();
}

/** The same pieces, grouped so that every group starts a line and ends one. */
export function splitBlocks(text: string): string[][] {
  const blocks: string[][] = [];
  let inFence = false;
  let open: string | undefined;
  for (const line of splitLines(text)) {
    const standsAlone = isFence(line) || line.trim() === '' || isTableRow(line);
    if (open !== undefined && !standsAlone && continues(open, line, inFence)) blocks.at(-1)?.push(line);
    else blocks.push([line]);
    open = standsAlone || blockMarks(line).includes('#') ? undefined : line;
    if (isFence(line)) inFence = !inFence;
  }
  return blocks.map((lines) => splitAtStops(lines.join('')));
}

function continues(previous: string, line: string, inFence: boolean): boolean {
  const marks = blockMarks(line);
  if (/[^\s>]/.test(marks)) return false;
  const ending = previous.trimEnd().slice(-12);
  if (inFence) return /\p{L}$/u.test(ending) && /^\p{Ll}[^:=]*$/u.test(line.slice(marks.length));
  return /^[`*_]{0,3}\p{Ll}/u.test(line.slice(marks.length)) || UNFINISHED.test(ending);
}

function splitAtStops(block: string): string[] {
  if (isTableRow(block) || /^\s*(?:"[\w-]+":|<\w)/.test(block)) return [block];
  const pieces: string[] = [];
  const marks = blockMarks(block).length;
  let start = 0;
  for (const { 0: match, index } of block.matchAll(SPAN_OR_STOP)) {
    const end = index + match.length;
    if (match.startsWith('`') || index < marks || end === block.length) continue;
    if (ABBREVIATION.test(block.slice(Math.max(0, index - 8), index))) continue;
    // After an ellipsis or a closing quote, a small letter carries the sentence on.
    if ((!/^[.!?]\s/.test(match) || block[index - 1] === '.') && /\p{Ll}/u.test(block.charAt(end))) continue;
    pieces.push(block.slice(start, end));
    start = end;
  }
  pieces.push(block.slice(start));
  return pieces;
}
