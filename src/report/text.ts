import type { DocumentReport, Finding, ImportReport, Report } from '../findings/finding.ts';
import { counted, printable, shortened } from '../text/quote.ts';
import { renderDiagnostic } from './diagnostic.ts';
import { type Paint, PLAIN } from './style.ts';
import { caveats, headline } from './summary.ts';

export interface TextOptions {
  /** Shows every finding and import, however many are alike. */
  readonly all?: boolean;
  readonly paint?: Paint;
}

const SHOWN_OF_A_KIND = 5;
const SHOWN_IMPORTS = 12;
const MOST_IMPORTS = 300;

export function renderText(report: Report, { all = false, paint = PLAIN }: TextOptions = {}): string {
  const releases = new Map(report.documents.map(({ path, judgedBy }) => [path, judgedBy]));
  const blocks = renderFindings(
    report.findings,
    all,
    (finding) => renderDiagnostic(finding, releases.get(finding.path), paint),
    paint,
  );
  const trees = report.documents
    .filter(({ imports }) => imports.length > 0)
    .map((document) => renderImports(document, all, paint));
  const stale = (report.stale ?? []).map(
    ({ path, code, message }) => `  ${printable(`${path}: ${code}: ${message}`)}\n`,
  );
  if (stale.length > 0)
    blocks.push(`Stale baseline entries:\n${(all ? stale : stale.slice(0, SHOWN_IMPORTS)).join('')}`);

  const closing = [paint('bold', headline(report)), ...caveats(report)];
  const fixable = report.findings.filter(({ fix }) => fix);
  if (fixable.length > 0) closing.push(`${fixable.length} can be mended by: oscal-validate fix FILE --out COPY`);
  const first = report.findings.find(({ severity }) => severity === 'ERROR') ?? report.findings[0];
  if (first) closing.push(`For details: oscal-validate rule ${first.code}`);
  blocks.push(`${closing.join('\n')}\n`);
  if (trees.length > 0) blocks.push(`Imports:\n${trees.join('')}`);
  return blocks.join('\n');
}

function kindOf({ path, code, severity, rules }: Finding): string {
  return `${path} ${code} ${severity} ${rules[0]?.id}`;
}

/** Shows the first few findings of each kind in a file, and counts the rest. */
export function renderFindings(
  findings: readonly Finding[],
  all: boolean,
  render: (finding: Finding) => string,
  paint: Paint,
): string[] {
  const kinds = findings.map(kindOf);
  const totals = new Map<string, number>();
  for (const kind of kinds) totals.set(kind, (totals.get(kind) ?? 0) + 1);
  const seen = new Map<string, number>();
  const blocks: string[] = [];
  for (const [at, finding] of findings.entries()) {
    const kind = kinds[at] ?? '';
    const [count, total] = [(seen.get(kind) ?? 0) + 1, totals.get(kind) ?? 0];
    seen.set(kind, count);
    const folds = !all && total > SHOWN_OF_A_KIND * 2;
    if (!folds || count <= SHOWN_OF_A_KIND) blocks.push(render(finding));
    if (folds && count === SHOWN_OF_A_KIND) {
      blocks.push(
        `${paint('dim', `… and ${total - count} more ${finding.code} like these in ${printable(finding.path)}; --all shows them`)}\n`,
      );
    }
  }
  return blocks;
}

function renderImports({ path, imports }: DocumentReport, all: boolean, paint: Paint): string {
  const branches = (items: readonly ImportReport[], indent: string): string[] => {
    const shown = items.filter(
      ({ status }, at) => all || at < SHOWN_IMPORTS || (status !== 'loaded' && at < MOST_IMPORTS),
    );
    const hidden = items.length - shown.length;
    const lines = shown.flatMap((item, at) => {
      const isLast = at === shown.length - 1 && hidden === 0;
      const name = printable(shortened(item.path ?? (item.href || '""'), 200));
      const state = item.status === 'loaded' ? paint('dim', `(${item.model})`) : paint('magenta', `[${item.status}]`);
      return [
        `${indent}${isLast ? '└─' : '├─'} ${name} ${state}\n`,
        ...branches(item.imports, indent + (isLast ? '   ' : '│  ')),
      ];
    });
    return hidden > 0 ? [...lines, `${indent}└─ ${counted(hidden, 'more import')}\n`] : lines;
  };
  return `  ${printable(path)}\n${branches(imports, '  ').join('')}`;
}
