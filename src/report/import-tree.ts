import type { DocumentReport, ImportReport } from '../findings/finding.ts';
import { counted, printable, shortened } from '../text/quote.ts';
import type { Paint } from './style.ts';

const SHOWN_TREES = 8;
const SHOWN_IMPORTS = 12;

const isBroken = ({ status, imports }: ImportReport): boolean => status !== 'loaded' || imports.some(isBroken);
const isTakenByName = ({ byName, imports }: ImportReport): boolean => byName ?? imports.some(isTakenByName);
const needsAttention = (item: ImportReport) => isTakenByName(item) || isBroken(item);

/** At most `limit` items, in their order, with preference for those that matter. */
function chosen<Item>(items: readonly Item[], limit: number, matters: (item: Item) => boolean): Item[] {
  const kept = new Set(items.toSorted((a, b) => Number(matters(b)) - Number(matters(a))).slice(0, limit));
  return items.filter((item) => kept.has(item));
}

/** The import tree of each document, or of a few where there are many. Empty if nothing is imported. */
export function renderImportTrees(documents: readonly DocumentReport[], all: boolean, paint: Paint): string {
  const importers = documents.filter(({ imports }) => imports.length > 0);
  const shown = all ? importers : chosen(importers, SHOWN_TREES, ({ imports }) => imports.some(needsAttention));
  const trees = shown.map(({ path, imports }) => `  ${printable(path)}\n${renderBranches(imports, '  ', all, paint)}`);
  const hidden = importers.length - shown.length;
  if (hidden > 0)
    trees.push(`  ${paint('dim', `… and the imports of ${counted(hidden, 'more file')}; --all shows them`)}\n`);
  return trees.join('');
}

function renderBranches(items: readonly ImportReport[], indent: string, all: boolean, paint: Paint): string {
  const shown = all ? items : chosen(items, SHOWN_IMPORTS, needsAttention);
  const hidden = items.length - shown.length;
  const lines = shown.map((item, at) => {
    const isLast = at === shown.length - 1 && hidden === 0;
    const below = renderBranches(item.imports, indent + (isLast ? '   ' : '│  '), all, paint);
    return `${indent}${isLast ? '└─' : '├─'} ${describeImport(item, paint)}\n${below}`;
  });
  return lines.join('') + (hidden > 0 ? `${indent}└─ ${counted(hidden, 'more import')}\n` : '');
}

function describeImport({ href, status, path, model, title, version, byName }: ImportReport, paint: Paint): string {
  const show = (text: string) => printable(shortened(text || '""', 200));
  if (status === 'guessed') return `${show(href)} ${paint('magenta', `[guessed: ${show(path ?? '')}]`)}`;
  if (status !== 'loaded') return `${show(path ?? href)} ${paint('magenta', `[${status}]`)}`;
  const edition = [title, version && `version ${version}`].filter(Boolean).join(', ');
  const evidence = byName ? `, by name${edition && `: ${show(edition)}`}` : '';
  return `${show(path ?? href)} ${paint('dim', `(${model}${evidence})`)}`;
}
