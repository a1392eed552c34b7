// Turns a finding's "did you mean" into a change. Unlike a finding's fix it is a guess, which the author must choose.
import type { Unlabelled } from '../findings/finalize.ts';
import type { PatchOperation } from '../findings/finding.ts';
import type { SourceDocument } from '../document/source-document.ts';
import type { Splice } from '../edit/text/splices.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { withIds } from '../symbols/reference.ts';
import { symbolsOf } from '../symbols/table.ts';
import { childPointer, valueAt } from '../text/pointer.ts';

const siblingOf = (pointer: string, key: string) => childPointer(pointer.slice(0, pointer.lastIndexOf('/')), key);

/** Empty where the change would lose something. */
export function patchFor(
  { code, location, data }: Unlabelled,
  document: LoadedDocument,
  meant: string,
): PatchOperation[] {
  const { value } = document.source;
  if (code === 'PROPERTY_UNDECLARED') {
    const path = siblingOf(location, meant);
    return valueAt(value, path) === undefined ? [{ op: 'move', from: location, path }] : [];
  }
  const written = valueAt(value, location);
  if (typeof written !== 'string') return [];
  // A reference may be only part of the value: a fragment, or an insert in prose.
  const named = 'id' in data ? symbolsOf(document.tree).referencesNamed(data.id) : [];
  const changes = named.filter(({ pointer }) => pointer === location).map((reference) => [reference, meant] as const);
  return [{ op: 'replace', path: location, value: changes.length > 0 ? withIds(written, changes) : meant }];
}

/** What an unknown element holds is not in the JSON form, so its tags are renamed in the text. */
export function renameInXml({ location }: Unlabelled, source: SourceDocument, meant: string): Splice[] {
  const { text } = source;
  const key = source.locate([location])[0]?.key;
  if (!key) return [];
  const name = text.slice(key.start, key.end);
  const renamed = name.slice(0, name.indexOf(':') + 1) + meant;
  const renameAt = (start: number) => ({ start, end: start + name.length, text: renamed });
  if (text[key.start - 1] !== '<')
    return valueAt(source.value, siblingOf(location, meant)) === undefined ? [renameAt(key.start)] : [];

  const tags = /<!--.*?-->|<!\[CDATA\[.*?\]\]>|<\?.*?\?>|<(\/?)(?:[^"'>]|"[^"]*"|'[^']*')*>/gs;
  tags.lastIndex = key.start - 1;
  let depth = 0;
  for (const { 0: tag, 1: slash, index } of text.matchAll(tags)) {
    if (slash === undefined) continue;
    depth += slash ? -1 : tag.endsWith('/>') ? 0 : 1;
    if (depth === 0) return slash ? [renameAt(key.start), renameAt(index + 2)] : [renameAt(key.start)];
  }
  return [];
}
