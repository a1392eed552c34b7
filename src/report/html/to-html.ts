import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { printable } from '../../text/quote.ts';

/** A view as HTML. It may be printed to a terminal or a job's log, so it holds no control character or `##[command]`. */
export function toHtml(view: VNode): string {
  return printable(renderToString(view)).replaceAll('[', '&#91;').replaceAll('</article>', '</article>\n');
}
