import { type CompletionItem, CompletionItemKind, type CompletionList, type Position } from 'vscode-languageserver';
import type { Lookup } from '../checks/inspection.ts';
import type { AllowedValuesRule } from '../model/rule.ts';
import { printable, shortened } from '../text/quote.ts';
import type { Node } from '../tree/node.ts';
import { probe } from './probe.ts';
import { targetsOf } from './targets.ts';
import type { Buffer, Workspace } from './workspace.ts';

const MAX_ITEMS = 2000;

/** The ids and allowed values that could stand at the cursor. */
export function complete(workspace: Workspace, buffer: Buffer, position: Position): CompletionList {
  const { document } = buffer;
  const offset = document.offsetAt(position);
  const found = probe(workspace, buffer, offset);
  if (!found) return { isIncomplete: false, items: [] };
  const { word, spell, lookups, lists } = found;
  const byLabel = new Map<string, CompletionItem>();
  for (const item of [...lookups.flatMap(idItems), ...lists.flatMap(valueItems)]) {
    if (!byLabel.has(item.label)) byLabel.set(item.label, item);
  }
  const all = [...byLabel.values()];
  // The editor filters as the user types. Only a list too long to send is narrowed here.
  const isIncomplete = all.length > MAX_ITEMS;
  const typed = word.text.slice(0, Math.max(offset - word.start, 0)).toLowerCase();
  const offered = isIncomplete ? all.filter(({ label }) => label.toLowerCase().includes(typed)) : all;
  const range = { start: document.positionAt(Math.min(word.start, offset)), end: document.positionAt(word.end) };
  const lead = word.start > offset ? '#' : '';
  return {
    isIncomplete,
    items: offered.slice(0, MAX_ITEMS).map((item, at) => ({
      ...item,
      sortText: String(at).padStart(4, '0'),
      textEdit: { range, newText: lead + spell(item.label) },
    })),
  };
}

/** In the order declared, but those of the control in hand first. */
function idItems(lookup: Lookup): CompletionItem[] {
  const targets = targetsOf(lookup);
  const [own, others]: [CompletionItem[], CompletionItem[]] = [[], []];
  for (const label of lookup.candidates?.() ?? targets.keys()) {
    const node = targets.get(label)?.node;
    const isOwn = lookup.controlId !== undefined && node?.closest('control')?.flagText('id') === lookup.controlId;
    (isOwn ? own : others).push({ label, kind: CompletionItemKind.Reference, detail: node && describe(node) });
  }
  return [...own, ...others];
}

function describe(node: Node): string {
  const title = ['title', 'name', 'label', 'prose'].map((name) => node.child(name)?.text).find(Boolean);
  return title ? `${node.name}: ${printable(shortened(title, 80))}` : node.name;
}

function valueItems({ values, deprecated, open }: AllowedValuesRule): CompletionItem[] {
  const detail = open ? 'predefined value' : 'allowed value';
  const current = values.filter((value) => value.trim() !== '' && !deprecated?.includes(value));
  return current.map((label) => ({ label, kind: CompletionItemKind.EnumMember, detail }));
}
