import type { Child } from '../patched-value.ts';
import type { EntryPlan } from './brackets.ts';
import type { Splicer } from './splices.ts';
import type { YamlEntry } from './yaml-layout.ts';

type Plan = YamlEntry & EntryPlan;

/** Adds, edits and removes the entries of a block, at least one of which stays. */
export function editBlock(
  splicer: Splicer,
  entries: readonly Plan[],
  appended: readonly Child[],
  margin: string,
  write: (child: Child) => string,
): void {
  const following = (children: readonly Child[]) => children.map((child) => `\n${margin}${write(child)}`).join('');
  let isLeading = true;
  let done = 0;
  for (const [at, entry] of entries.entries()) {
    if (!entry.edit) remove(splicer, entry, isLeading ? entries[at + 1] : undefined);
    else {
      if (!isLeading) splicer.insert(done, following(entry.inserted));
      else splicer.insert(entry.start, entry.inserted.map((child) => `${write(child)}\n${margin}`).join(''));
      entry.edit();
      isLeading = false;
    }
    done = entry.end;
  }
  splicer.insert(done, following(appended));
}

/** A leading entry may share its line with a dash, so `next` moves up. Comments around the entry stay. */
function remove(splicer: Splicer, { start, value, end }: YamlEntry, next: YamlEntry | undefined): void {
  const comment = splicer.slice({ start: value.end, end: next?.start ?? end }).indexOf('#');
  if (comment >= 0) splicer.replace({ start, end: value.end + comment }, '');
  else splicer.replace(next ? { start, end: next.start } : { start: splicer.previousLineEnd(start), end }, '');
}
