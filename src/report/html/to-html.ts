import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { printable } from '../../text/quote.ts';

/** Part of a very long view, as one flat string. Left to the end, its many small pieces would fill the memory. */
export function renderedNow(part: VNode): { __html: string } {
  return { __html: printable(renderToString(part)) };
}

/** A view as HTML. It may be printed to a terminal or a job's log, so it holds no control character or `##[command]`. */
export function toHtml(view: VNode): string {
  return printable(renderToString(view)).replaceAll('[', '&#91;').replaceAll('</article>', '</article>\n');
}
