// Tables for a spreadsheet.
import Papa from 'papaparse';
import { printable, shortened } from '../text/quote.ts';

export type Cell = string | number | undefined;

/** Without it Excel reads the file in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
/** The most characters that a cell of Excel holds, less one for the mark before a formula. */
const LONGEST_CELL = 32_766;
/** A spreadsheet may skip spaces before a formula, and East Asian ones take the full-width signs too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Where Excel's list separator is the semicolon, it starts a cell after each, and after each line break. */
const BEFORE_INNER_FORMULA = /(?<=[;\n])(?=[ "]{0,9}[=+\-@＝＋－＠])/g;

/** RFC 4180 in UTF-8. A text that could be taken for a formula gets an apostrophe before it. */
export function renderTable(columns: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const table = [[...columns], ...rows.map((row) => row.map(safeCell))];
  return `${BYTE_ORDER_MARK}${Papa.unparse(table, { escapeFormulae: FORMULA, newline: '\r\n' })}\r\n`;
}

function safeCell(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  const text = cell.split(/\r?\n/).map(printable).join('\n');
  return shortened(text.replace(BEFORE_INNER_FORMULA, "'"), LONGEST_CELL);
}
