import { join } from 'node:path';
import { DEFAULT_MODEL } from '../../src/ai/provider/settings.ts';
import type { Results } from './results.ts';
import { ROOT } from './paths.ts';
import type { Suite } from './suite.ts';

export const PAGE = join(ROOT, 'docs/evaluations.md');

const AUDIT = {
  replies: 'Replies',
  unusableAnswers: 'Cases with no usable reply',
  sentencesWithheld: 'Sentences withheld',
  quotesWithheld: 'Citations and quotes withheld',
  labelsWithheld: 'Labels struck',
  examplesWithheld: 'Examples withheld',
  inventedQuotesShown: 'Invented quotes shown',
  inventedLabelsShown: 'Invented labels shown',
  uncheckedPatchesShown: 'Unchecked patches shown',
};

function table(header: readonly string[], rows: readonly (readonly unknown[])[]): string {
  const line = (cells: readonly unknown[]) => `| ${header.map((_, at) => cells[at]).join(' | ')} |\n`;
  return [header, header.map(() => '---'), ...rows].map(line).join('');
}

/** The default model has its row whether or not anyone has run it. */
export function suiteTable({ name, needsModel, columns }: Suite, all: readonly Results[]): string {
  const runs = all.filter(({ suite }) => suite === name);
  const named = (model: string) => (needsModel ? [`\`${model}\``] : []);
  const rows: unknown[][] = runs.flatMap(({ provenance, totals }) =>
    Object.entries(totals).map(([part, total]) => [
      ...named(provenance.model),
      part,
      total.cases,
      ...Object.keys(columns).map((column) => total[column] ?? 0),
    ]),
  );
  const isRun = runs.some(({ provenance }) => !needsModel || provenance.model.endsWith(DEFAULT_MODEL));
  if (!isRun) rows.push([...named(DEFAULT_MODEL), 'not run']);
  return table([...(needsModel ? ['Model'] : []), 'Part', 'Cases', ...Object.values(columns)], rows);
}

function countOf({ totals }: Results, name: string): number {
  return Object.values(totals).reduce((sum, total) => sum + (total[name] ?? 0), 0);
}

function runsTable(all: readonly Results[]): string {
  const rows = all.map((results) => {
    const { provider, model, promptVersion, commit, date } = results.provenance;
    const ran = countOf(results, 'cases');
    const seed = results.sample ? `, seed ${results.sample.seed}` : '';
    const cases = `${ran} of ${ran + Object.values(results.notRun).flat().length}${seed}`;
    const by = provider === 'none' ? provider : `\`${model}\` (${provider})`;
    return [results.suite, by, cases, results.replies?.seconds, promptVersion, `\`${commit.slice(0, 7)}\``, date];
  });
  return table(['Suite', 'Model', 'Cases run', 'Model seconds', 'Prompt', 'Commit', 'Date'], rows);
}

export function auditTable(all: readonly Results[]): string {
  const rows = all
    .filter(({ replies }) => replies)
    .map((each) => [
      each.suite,
      `\`${each.provenance.model}\``,
      ...Object.keys(AUDIT).map((name) => countOf(each, name)),
    ]);
  return table(['Suite', 'Model', ...Object.values(AUDIT)], rows.length > 0 ? rows : [['all', 'not run']]);
}

/** The page, with each table put between its marks. */
export function withTables(page: string, suites: readonly Suite[], all: readonly Results[]): string {
  const tables = new Map([
    ...suites.map((suite) => [suite.name, suiteTable(suite, all)] as const),
    ['runs', runsTable(all)],
    ['audit', auditTable(all)],
  ]);
  return page.replaceAll(
    /<!-- (\w+) -->\n.*?<!-- \/\1 -->/gs,
    (_, name: string) => `<!-- ${name} -->\n${tables.get(name) ?? ''}<!-- /${name} -->`,
  );
}
