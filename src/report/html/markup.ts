import type { Severity } from '../../findings/finding.ts';
import { printable } from '../../text/quote.ts';

/** Text that is HTML already. Everything else is escaped on its way into a page. */
export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | null | undefined | readonly Content[];

// The bracket too, as a page that is printed to a job's log must hold no `##[command]`.
const SPECIAL = /[&<>"'[]/g;

function sourceOf(content: Content): string {
  if (typeof content === 'string') return printable(content).replace(SPECIAL, (mark) => `&#${mark.charCodeAt(0)};`);
  if (typeof content === 'number') return String(content);
  if (!content) return '';
  return 'source' in content ? content.source : content.map(sourceOf).join('');
}

/** Not named `html`, as formatters would then lay the templates out, adding white space to every finding. */
export function markup(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return { source: literals.map((literal, at) => literal + sourceOf(contents[at])).join('') };
}

/** One of our sentences, with its `quoted values` set as code. */
export function prose(text: string): Markup {
  return markup`${text.split(/`([^`]+)`/).map((part, at) => (at % 2 === 1 ? markup`<code>${part}</code>` : part))}`;
}

/** Long tables start folded, so that the findings stay within reach. */
export function table(summary: string, isOpen: boolean, headings: readonly string[], rows: readonly Markup[]): Markup {
  return markup`<details${isOpen && markup` open`}><summary>${summary}</summary>
<div class="panel scroll" tabindex="0" role="region" aria-label="${summary}"><table>
<thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows}</tbody></table></div></details>`;
}

export const SEVERITY_NAMES: Readonly<Record<Severity, { readonly one: string; readonly many: string }>> = {
  ERROR: { one: 'Error', many: 'Errors' },
  WARNING: { one: 'Warning', many: 'Warnings' },
  INFO: { one: 'Note', many: 'Notes' },
  UNVERIFIABLE: { one: 'Unverifiable', many: 'Unverifiable' },
};
