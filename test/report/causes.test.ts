import { describe, expect, it } from 'vitest';
import { validate } from '../../src/index.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { catalogOf, control, make, profileOf, wholePackage } from '../support/documents.mjs';

const times = (count, each) => Array.from({ length: count }, (_, n) => each(n));
const tagged = (name, count) =>
  make('catalog', { 'groups/0/controls': times(count, (n) => control(`c-${n}`, { props: [{ name, value: 'x' }] })) });
const causesOf = (files, ...args) => runJson(['.', ...args], { cwd: folderWith(files) }).report.causes;

describe('causes', () => {
  it('span files, come gravest and then largest first, and name their remedy', () => {
    const warns = make('catalog', {
      'groups/0/controls/0/links': times(9, (n) => ({ rel: 'related', href: `#z-${n}` })),
    });
    const causes = causesOf({
      'a.json': tagged('team', 2),
      'b.json': tagged('zone', 3),
      'c.json': tagged('team', 2),
      'd.json': warns,
    });
    expect(causes.map(({ id, severity, count, files }) => `${id} ${severity} ${count} ${files.join()}`)).toEqual([
      'C1 ERROR 4 a.json,c.json',
      'C2 ERROR 3 b.json',
      'C3 WARNING 9 d.json',
    ]);
    expect(causes[0]).toMatchObject({ summary: 'a prop named `team` has no `ns`', remedy: 'fix --ns URI' });
  });

  it('join a missing import and the references that wait on it', () => {
    const { findings, causes } = validate(JSON.stringify(make('ssp')));
    expect([findings.map(({ cause }) => cause), causes.map(({ code }) => code)]).toEqual([
      ['C1', 'C1'],
      ['IMPORT_NOT_SUPPLIED'],
    ]);
  });

  it.each([
    [12, 'it seems written for another edition than `Catalog`, version `1.0`'],
    [2, 'no control `old-0` and `old-1` in `catalog.json`'],
  ])('tell another edition from slips, with %i absent ids', (count, summary) => {
    const files = {
      'catalog.json': catalogOf(['a-1']),
      'profile.json': profileOf(
        'catalog.json',
        times(count, (n) => `old-${n}`),
      ),
    };
    expect(causesOf(files)).toMatchObject([{ count, summary: expect.stringContaining(summary) }]);
  });

  it('keep their ids when a baseline hides others', () => {
    const cwd = folderWith({ 'a.json': tagged('team', 3), 'b.json': tagged('zone', 1) });
    run(['a.json', '--write-baseline', 'known.json'], { cwd });
    expect(runJson(['.', '--baseline', 'known.json'], { cwd }).report.causes).toMatchObject([{ id: 'C2', count: 1 }]);
  });
});

describe('the text report', () => {
  const copies = (count) =>
    Object.fromEntries(
      times(count, (n) => [
        [`${n}/catalog.json`, tagged('team', 3)],
        [`${n}/profile.json`, profileOf('catalog.json', ['c-0'])],
      ]).flat(),
    );
  const lines = (files) => run(['.'], { cwd: folderWith(files) }).stdout.split('\n');

  it('is no longer for more files with the same causes', () => {
    expect(lines(copies(60))).toHaveLength(lines(copies(12)).length);
  });

  it('shows a rare problem among many of another kind', () => {
    const shown = lines({ 'a.json': tagged('team', 200), 'b.json': tagged('zone', 1) }).filter((line) =>
      /^F\d/.test(line),
    );
    expect(shown.map((line) => /`(\w+)`/.exec(line)[1])).toEqual(['team', 'team', 'team', 'zone']);
  });

  it('ends with the imports, the causes and the summary', () => {
    const text = lines({ ...wholePackage(), 'b.json': tagged('zone', 1) }).join('\n');
    expect(text).toMatch(/\nImports:\n[^]*\nCauses:\n.*`zone`.*\n\n1 error in \d+ files\.\n/);
  });
});
