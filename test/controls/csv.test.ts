import Papa from 'papaparse';
import { expect } from 'vitest';
import { scenario } from '../cli/scenario.ts';
import { control, make, wholePackage } from '../support/documents.mjs';
import { catalogWith, planOn, requirement, REQUIREMENTS, says } from './support.ts';

const FORMULAS = ['=1+1', '+1', '-1+1', '@SUM(A1)', ' =1', '\t=1', '=1\n+1', 'a;=1+1', 'a\n=1+1', '＝1'];
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;
const titled = (titles) => titles.map((title, at) => control(`a-${at}`, { title }));

scenario(
  'a finding has its control, family, cause, file and line',
  { ...wholePackage(), 'ssp.json': make('ssp', { [`${REQUIREMENTS}/0/uuid`]: 'né, "x"' }) },
  ({ cli, json }) => {
    const { stdout, status } = cli('ssp.json', '--format', 'csv');
    const [{ line, message }] = json('ssp.json').findings;
    expect([status, stdout[0], stdout.slice(-2)]).toEqual([1, '\ufeff', '\r\n']);
    expect(rowsOf(stdout)).toMatchObject([
      { control: 'a-1', family: 'a', cause: 'C1', file: 'ssp.json', line: String(line), message },
    ]);
    expect(rowsOf(cli('catalog.json', '--format', 'csv').stdout)).toEqual([]);
  },
);

scenario(
  'no cell is a formula, with the comma or the semicolon as the separator',
  {
    ...planOn(titled(FORMULAS), [requirement('a-0', says('Done.'))]),
    'old.json': catalogWith(titled(FORMULAS.map(() => 'x'.repeat(40_000)))),
  },
  ({ cli }) => {
    for (const args of [
      ['coverage', 'ssp.json'],
      ['changes', 'old.json', 'catalog.json', '--impact', 'ssp.json'],
    ]) {
      const { stdout } = cli(...args, '--format', 'csv');
      const cells = [...rowsOf(stdout).flatMap(Object.values), ...stdout.split(/[;\n]/)];
      expect(rowsOf(stdout).length).toBeGreaterThanOrEqual(FORMULAS.length);
      expect(cells.filter((cell) => /^[\s"]*[=+\-@＝]/.test(cell))).toEqual([]);
      expect(
        Math.max(
          ...rowsOf(stdout)
            .flatMap(Object.values)
            .map(({ length }) => length),
        ),
      ).toBeLessThanOrEqual(32_767);
    }
  },
);
