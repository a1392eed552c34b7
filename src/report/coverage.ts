import type { BaselineCoverage, Coverage, FamilyCoverage, Tallies, Tally } from '../controls/coverage/coverage.ts';
import { describeMissing } from '../controls/errors.ts';
import { counted, listed, printable, shortened } from '../text/quote.ts';
import { wrappedIds } from './control-layout.ts';
import { type Paint, PLAIN } from './style.ts';
import type { TextOptions } from './text.ts';

const BAR_WIDTH = 12;
const LONGEST_FAMILY = 44;
const LONGEST_FAMILY_ID = 12;

interface Column {
  readonly key: keyof Tallies;
  readonly heading: string;
  readonly noun: string;
  readonly lacking: string;
  /** How many of a family's missing ids are listed without `--all`. */
  readonly shown: number;
}

const COLUMNS: readonly Column[] = [
  { key: 'controls', heading: 'Controls', noun: 'control', lacking: 'Controls with no response', shown: 60 },
  { key: 'statements', heading: 'Statements', noun: 'statement', lacking: 'Statements with no response', shown: 6 },
  { key: 'parameters', heading: 'Parameters', noun: 'parameter', lacking: 'Parameters with no value', shown: 6 },
];

export function renderCoverage(
  coverage: Coverage,
  { all = false, paint = PLAIN, bars = false }: TextOptions & { bars?: boolean },
): string {
  const familiesOf = (at: number) => coverage.groups.filter(({ baseline }) => baseline === at);
  const blocks = coverage.baselines.flatMap((baseline, at) => {
    const families = familiesOf(at);
    const columns = COLUMNS.filter(({ key }) => key === 'controls' || baseline[key].total > 0);
    const outside =
      baseline.outside.length > 0 &&
      `Answered, but not among the controls to answer:\n${wrappedIds('  ', baseline.outside, all ? Infinity : 60)}`;
    return [
      ...columns.map((column) => renderMissing(families, column, all)),
      outside,
      renderTable(families, baseline, columns, bars, paint),
      `${paint('bold', summaryOf(coverage, baseline, columns))}\n`,
    ];
  });
  const isFolded = coverage.groups.some((family) =>
    COLUMNS.some(({ key, shown }) => family[key].missing.length > shown + 2),
  );
  const closing = [
    ...coverage.missingBaselines.map(
      (missing) =>
        `There is no figure${coverage.baselines.length > 0 ? ' for the whole' : ''}, since ${describeMissing(missing)}.`,
    ),
    ...(isFolded && !all ? ['--all lists every id, and --control ID shows one control beside its responses.'] : []),
    ...coverage.caveats,
  ];
  return `${blocks.filter(Boolean).join('\n')}${closing.join('\n')}\n`;
}

function summaryOf({ path }: Coverage, baseline: BaselineCoverage, columns: readonly Column[]): string {
  const shares = columns.map(({ key, noun }) => `${baseline[key].answered} of ${counted(baseline[key].total, noun)}`);
  const side = baseline.side ? `the ${baseline.side}, ` : '';
  return printable(`${path} answers ${listed(shares, 'and')} of ${side}${baseline.path}.`);
}

function nameOf({ id, title }: FamilyCoverage): string {
  return printable(shortened(id === title || title === '' ? id || '(no family)' : `${id}  ${title}`, LONGEST_FAMILY));
}

function renderTable(
  families: readonly FamilyCoverage[],
  whole: Tallies,
  columns: readonly Column[],
  bars: boolean,
  paint: Paint,
): string {
  const rows = [...families.map((family) => [nameOf(family), family] as const), ['All', whole] as const];
  const nameWidth = rows.reduce((widest, [name]) => Math.max(widest, name.length), 'Family'.length);
  const digits = ({ key }: Column) => String(whole[key].total).length;
  const widthOf = (column: Column) => Math.max(column.heading.length, 2 * digits(column) + ' of '.length);
  const cell = (column: Column, { answered, total }: Tally) =>
    `${answered} of ${String(total).padStart(digits(column))}`.padStart(widthOf(column));
  const line = (name: string, [controls = '', ...others]: readonly string[], bar: string) =>
    `${[name.padEnd(nameWidth), bars ? `${controls} ${bar}` : controls, ...others].join('   ').trimEnd()}\n`;
  const headings = columns.map((column) => column.heading.padStart(widthOf(column)));
  const body = rows.map(([name, tallies]) =>
    line(
      name,
      columns.map((column) => cell(column, tallies[column.key])),
      barOf(tallies.controls, paint),
    ),
  );
  return `${paint('bold', line('Family', headings, ' '.repeat(BAR_WIDTH)).trimEnd())}\n${body.join('')}`;
}

/** Full only when all are answered, and empty only when none is. Not green, which would read as a pass. */
function barOf({ answered, total }: Tally, paint: Paint): string {
  const filled = answered === 0 ? 0 : Math.max(1, Math.floor((BAR_WIDTH * answered) / total));
  return paint('cyan', '█'.repeat(filled)) + paint('dim', '░'.repeat(BAR_WIDTH - filled));
}

function renderMissing(families: readonly FamilyCoverage[], { key, lacking, shown }: Column, all: boolean): string {
  const incomplete = families.filter((family) => family[key].missing.length > 0);
  const width = incomplete.reduce((widest, { id }) => Math.max(widest, printable(id).length), 0);
  const lines = incomplete.map((family) => {
    const ids = (lead: string) => wrappedIds(lead, family[key].missing, all ? Infinity : shown);
    return width > LONGEST_FAMILY_ID
      ? `  ${nameOf(family)}\n${ids('    ')}`
      : ids(`  ${printable(family.id).padEnd(width)}  `);
  });
  return lines.length === 0 ? '' : `${lacking}:\n${lines.join('')}`;
}
