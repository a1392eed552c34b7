import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const TITLED_TABLE = /(<!-- bench: (.+) -->\n\n)(?:\|.*\n)+/g;

/** Replaces each table in docs/ that follows a `<!-- bench: TITLE -->` line. Gives the titles that no page has. */
export function updateDocs(tables: ReadonlyMap<string, string>): string[] {
  const unplaced = new Set(tables.keys());
  for (const name of readdirSync('docs').filter((each) => each.endsWith('.md'))) {
    const before = readFileSync(join('docs', name), 'utf8');
    const after = before.replace(TITLED_TABLE, (old: string, heading: string, title: string) =>
      unplaced.delete(title) ? heading + tables.get(title) : old,
    );
    if (after !== before) writeFileSync(join('docs', name), after);
  }
  return [...unplaced];
}
