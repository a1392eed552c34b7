import { type Lookup, lookupObservers } from '../checks/inspection.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { AllowedValuesRule } from '../model/rule.ts';
import { MARKER, type Marked, markedTexts, type Word, wordAt } from './cursor.ts';
import { externalLists, nistLists } from './value-lists.ts';
import type { Buffer, Workspace } from './workspace.ts';

/** What the checks expect at the cursor. */
export interface Probe extends Pick<Marked, 'spell'> {
  readonly word: Word;
  /** The buffer, with the marker in place of the word. */
  readonly marked: LoadedDocument;
  readonly lookups: readonly Lookup[];
  readonly lists: readonly AllowedValuesRule[];
}

/** Validates a copy that has a marker at the cursor, and notes which lookups and lists of values meet it. */
export function probe(workspace: Workspace, buffer: Buffer, offset: number): Probe | undefined {
  const { isOscal, format } = workspace.analyse(buffer);
  if (!isOscal || !format) return undefined;
  const { validator } = workspace;
  const written = buffer.document.getText();
  const word = wordAt(written, offset, format);
  for (const { text, spell } of markedTexts(written, word, format)) {
    const opened = validator.store.parse(text, buffer.path, buffer.identity);
    if (opened.status !== 'loaded') continue;
    const lookups: Lookup[] = [];
    lookupObservers.set(opened.document, (lookup) => {
      if (lookup.id === MARKER) lookups.push(lookup);
    });
    const lists = [...externalLists(validator, opened.document), ...nistLists(validator, opened.document)];
    return { word, spell, marked: opened.document, lookups, lists };
  }
  return undefined;
}
