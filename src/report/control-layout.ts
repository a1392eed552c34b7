// Laying out words for the reports on controls.
import { printable } from '../text/quote.ts';

const WIDTH = 110;

/** Words in lines that fit, the first after `lead` and the others under it. */
export function wrapped(lead: string, words: readonly string[]): string {
  const lines: string[][] = [[]];
  let used = lead.length;
  for (const word of words) {
    if (used + word.length > WIDTH && used > lead.length) {
      lines.push([]);
      used = lead.length;
    }
    lines.at(-1)?.push(word);
    used += word.length + 1;
  }
  return `${lead}${lines.map((line) => line.join(' ')).join(`\n${' '.repeat(lead.length)}`)}`.trimEnd().concat('\n');
}

/** A user's prose, safe to print, with its own line breaks kept. */
export function wrappedProse(lead: string, prose: string): string {
  const lines = prose.split('\n').filter((line, at) => at === 0 || line.trim() !== '');
  return lines
    .map((line, at) => wrapped(at === 0 ? lead : ' '.repeat(lead.length), printable(line.trim()).split(/ +/)))
    .join('');
}

/** The first `most` ids, and how many more there are. */
export function wrappedIds(lead: string, ids: readonly string[], most: number): string {
  const shown = ids.length > most + 2 ? ids.slice(0, most) : ids;
  return wrapped(lead, [...shown.map(printable), ...(shown === ids ? [] : [`and ${ids.length - most} more`])]);
}
