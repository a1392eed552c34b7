import { textOf } from '../../../metapath/atoms.ts';
import type { Evaluate } from '../../../metapath/compile.ts';
import { atomize } from '../../../metapath/items.ts';
import type { Scope } from '../../../metapath/scope.ts';
import { printable, shortened } from '../../../text/quote.ts';
import type { Node } from '../../../tree/node.ts';

const MAX_INSERTED = 200;

/** Splits a message into its text and its `{expressions}`. `\{` and `\}` are plain braces. */
export function splitMessage<Parsed>(message: string, parse: (expression: string) => Parsed): (string | Parsed)[] {
  const pieces: (string | Parsed)[] = [];
  const addText = (text: string) => pieces.push(text.replaceAll(/\\([{}])/g, '$1'));
  let [from, opening, depth] = [0, 0, 0];
  for (const { 0: brace, index } of message.matchAll(/(?<!\\)[{}]/g)) {
    if (brace === '{' && depth++ === 0) opening = index;
    if (brace === '{' || depth === 0 || --depth > 0) continue;
    addText(message.slice(from, opening));
    // NIST's own example doubles the braces.
    pieces.push(parse(message.slice(opening + 1, index).replace(/^\{(.*)\}$/, '$1')));
    from = index + 1;
  }
  addText(message.slice(from));
  return pieces;
}

export function fillMessage(pieces: readonly (string | Evaluate)[], target: Node, scope: Scope): string {
  const fill = (piece: string | Evaluate): string => {
    if (typeof piece === 'string') return piece;
    try {
      return shortened(atomize(piece(target, scope)).map(textOf).join(' '), MAX_INSERTED);
    } catch {
      // The rule has failed either way, and the rest of its message still helps.
      return '…';
    }
  };
  return printable(pieces.map(fill).join(''));
}
