import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, run, runJson } from '../support/command.ts';
import { make } from '../support/documents.mjs';

const smallHeap = { NODE_OPTIONS: '--max-old-space-size=512' };

describe('past a limit', () => {
  const start = '{"catalog":{"uuid":"a","controls":[';

  it.each(
    [
      ['c.json', `${start}${'{},'.repeat(4_500_000)}{}]}}`, '4500000 opening brackets'],
      ['c.json', `${start}${'1,'.repeat(16_000_000)}1]}}`, '16000000 commas'],
      [
        'c.yaml',
        `catalog:\n  controls:\n${'  - a\n'.repeat(2_250_000)}`,
        '4500000 lines, list items, commas and opening brackets',
      ],
      ['c.xml', `<catalog uuid="a">${'<a/>'.repeat(4_500_000)}</catalog>`, '4500000 elements'],
    ].map(([name, text, limit]) => ({ name, text, limit })),
  )('$name with over $limit is refused unparsed', ({ name, text, limit }) => {
    const { status, report } = runJson([name], { cwd: folderWith({ [name]: text }), env: smallHeap });
    expect([status, report.findings[0].message]).toEqual([
      2,
      `the file has more than ${limit}, which is past the limit`,
    ]);
  });

  it.each(['json', 'sarif'])('half a megabyte of empty controls gives a report as %s', (format) => {
    const cwd = folderWith({
      'c.json': JSON.stringify(make('catalog', { 'groups/0/controls': Array(170_000).fill({}) })),
    });
    const { status, stdout } = run(['c.json', '--format', format], { cwd, env: smallHeap });
    const output = JSON.parse(stdout);
    expect([status, (output.findings ?? output.runs[0].results).length]).toEqual([2, 1001]);
    expect(stdout).toContain('more than 200000 findings');
  });

  it('a file that is too large to convert in this heap is refused unread, with the option that would do', () => {
    const cwd = folderWith({ 'c.xml': '' });
    truncateSync(join(cwd, 'c.xml'), 100 * 2 ** 20);
    expect(run(['convert', 'c.xml', '--to', 'yaml'], { cwd, env: smallHeap })).toMatchObject({
      status: 2,
      stderr: 'oscal-validate: c.xml needs more memory than Node allows; set NODE_OPTIONS=--max-old-space-size=1600\n',
    });
  });
});
