import { type CompletionItem, CompletionItemKind, type CompletionList, type Position } from 'vscode-languageserver';
import type { LoadedDocument } from '../imports/document-store.ts';
import type { AllowedValuesRule } from '../model/rule.ts';
import { type Declaration, titleOf } from '../symbols/declaration.ts';
import { symbolsOf } from '../symbols/table.ts';
import { printable, shortened } from '../text/quote.ts';
import { PLACEHOLDER, readingsOf } from './unfinished.ts';
import { listsAtPlaceholder } from './value-lists.ts';
import { wordAt } from './word.ts';
import type { Buffer, Workspace } from './workspace.ts';

const MAX_ITEMS = 2000;
const NOTHING: CompletionList = { isIncomplete: false, items: [] };

/** The ids and allowed values that could stand at the cursor. */
export function complete(workspace: Workspace, buffer: Buffer, position: Position): CompletionList {
  const format = workspace.oscalFormatOf(buffer);
  if (!format) return NOTHING;
  const { document } = buffer;
  const offset = document.offsetAt(position);
  const word = wordAt(document.getText(), offset, format);
  for (const { text, spell } of readingsOf(document.getText(), word, format)) {
    const opened = workspace.validator.store.parse(text, buffer.path, buffer.identity);
    if (opened.status !== 'loaded') continue;
    const all = itemsAtPlaceholder(workspace, opened.document);
    // The editor filters as the user types. Only a list too long to send is narrowed here.
    const isIncomplete = all.length > MAX_ITEMS;
    const typed = word.text.slice(0, Math.max(offset - word.start, 0)).toLowerCase();
    const offered = isIncomplete ? all.filter(({ label }) => label.toLowerCase().includes(typed)) : all;
    const range = { start: document.positionAt(Math.min(word.start, offset)), end: document.positionAt(word.end) };
    const lead = word.start > offset ? '#' : '';
    const items = offered.slice(0, MAX_ITEMS).map((item, at) => ({
      ...item,
      sortText: String(at).padStart(4, '0'),
      textEdit: { range, newText: lead + spell(item.label) },
    }));
    return { isIncomplete, items };
  }
  return NOTHING;
}

function itemsAtPlaceholder(workspace: Workspace, document: LoadedDocument): CompletionItem[] {
  const [reference] = symbolsOf(document.tree).referencesNamed(PLACEHOLDER);
  const ids = reference ? workspace.scopeOf(document).candidatesFor(reference).map(idItem) : [];
  const { validator } = workspace;
  const values = listsAtPlaceholder(validator, document).flatMap(valueItems);
  const byLabel = new Map<string, CompletionItem>();
  for (const item of [...ids, ...values]) if (!byLabel.has(item.label)) byLabel.set(item.label, item);
  return [...byLabel.values()];
}

function idItem({ id, node }: Declaration): CompletionItem {
  const title = titleOf(node) ?? node.child('prose')?.text;
  const detail = title ? `${node.name}: ${printable(shortened(title, 80))}` : node.name;
  return { label: id, kind: CompletionItemKind.Reference, detail };
}

function valueItems({ values, deprecated, open }: AllowedValuesRule): CompletionItem[] {
  const detail = open ? 'predefined value' : 'allowed value';
  const current = values.filter((value) => value.trim() !== '' && !deprecated?.includes(value));
  return current.map((label) => ({ label, kind: CompletionItemKind.EnumMember, detail }));
}
