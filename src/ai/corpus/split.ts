import type { StoredPassage } from './compiled-format.ts';
import { HEADING_SEPARATOR, partId, type Section } from './passage.ts';

const MAX_LENGTH = 1200;
/** Where to cut, best first: between blocks (but not after a lead-in), lines, sentences, words, anywhere. */
const CUTS = [/(?<=[^:]\n\n)/, /(?<=\n)/, /(?<=[.?!] )(?=[A-Z])/, /(?<= )/, /(?:)/u];

function pieces(text: string, level = 0): string[] {
  const cut = CUTS[level];
  if (!cut || text.trimEnd().length <= MAX_LENGTH) return [text];
  return text.split(cut).flatMap((piece) => pieces(piece, level + 1));
}

function split(text: string): string[] {
  const parts: string[] = [];
  let part = '';
  for (const piece of pieces(text)) {
    if ((part + piece).trimEnd().length > MAX_LENGTH) {
      parts.push(part);
      part = '';
    }
    part += piece;
  }
  return [...parts, part].map((each) => each.trim()).filter(Boolean);
}

/** Cuts sections to size. Sections that share an id are numbered as parts of one. */
export function toPassages(sections: readonly Section[]): StoredPassage[] {
  const counts = new Map<string, number>();
  return sections.flatMap(({ id, headings, blocks }) =>
    split(blocks.filter(Boolean).join('\n\n')).map((text) => {
      const part = (counts.get(id) ?? 0) + 1;
      counts.set(id, part);
      return [partId(id, part), headings.join(HEADING_SEPARATOR), text] as const;
    }),
  );
}
