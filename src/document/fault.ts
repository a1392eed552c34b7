import { printable, shortened } from '../text/quote.ts';
import { MAX_DEPTH } from './limits.ts';
import type { Span } from './source-document.ts';

/** What stops a file being read. Only `readDocument` catches it, and decides whether it may be shown. */
export class Fault extends Error {
  readonly help: string;
  readonly span: Span;

  constructor(message: string, help: string, at: Span | number) {
    super(message);
    this.help = help;
    this.span = typeof at === 'number' ? { start: at, end: at + 1 } : at;
  }
}

/** Its message never quotes the file. */
export class LimitFault extends Fault {}

export function tooDeep(at: Span | number, limit = MAX_DEPTH): Fault {
  return new LimitFault(
    `the file nests more than ${limit} levels deep, which is past the limit`,
    'flatten the structure, and check the tool that wrote it for a loop',
    at,
  );
}

export function tooLarge(limit: number): Fault {
  return new LimitFault(
    `the file is larger than the limit of ${limit / 2 ** 20} MB`,
    'split the document, or link to large attachments instead of embedding them',
    0,
  );
}

export function cutShort(text: string, missing: string): Fault {
  const end = text.trimEnd().length;
  return new Fault(`the file ends before ${missing}`, 'it may have been cut short: save or download it again', end - 1);
}

/** A name from the file, made short and safe enough for a message. */
export function shortName(name: string): string {
  return printable(shortened(name, 60));
}

/** `U+00A0`, for a character that may not show. */
export function codePointAt(text: string, offset: number): string {
  return `U+${(text.codePointAt(offset) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}

/** A code fence or an unfinished merge breaks every format, wherever its parser happens to stop. */
export function leftoverMarkerFault(text: string): Fault | undefined {
  const fence = /^(\s*)```.{0,20}/.exec(text.slice(0, 1000));
  if (fence) {
    const span = { start: fence[1]?.length ?? 0, end: fence[0].length };
    return new Fault('the document is wrapped in a Markdown code fence', 'remove the first and last lines', span);
  }
  const marker = /^(?:<{7}|>{7}) .{0,200}/m.exec(text);
  if (!marker) return undefined;
  const span = { start: marker.index, end: marker.index + marker[0].length };
  return new Fault('the file holds a merge conflict marker', 'finish the merge, and remove the marker lines', span);
}
