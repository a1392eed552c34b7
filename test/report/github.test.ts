import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { flawedPackage } from './support.ts';

const flawedReport = () => runJson(['.'], { cwd: folderWith(flawedPackage()) }).report;

describe('--format github', () => {
  it('annotates each finding, ends with the summary, and keeps the exit code', () => {
    const { stdout, status } = run(['./catalog.json', 'profile.json', '--format', 'github'], {
      cwd: folderWith(flawedPackage()),
    });
    expect(stdout.split('\n')).toEqual([
      expect.stringMatching(
        /^::error file=catalog.json,line=71,endLine=71,col=19,endColumn=24,title=F1 CONSTRAINT_NOT_UNIQUE::.*`a-2`.*%0Afirst used here: .*%0Ahelp: /,
      ),
      expect.stringMatching(/^::warning file=profile.json,.*`a-2`/),
      expect.stringMatching(/^::notice file=profile.json,.*::Unverifiable, not a pass: .*`absent.json`/),
      '1 error, 1 warning and 1 unverifiable in 2 files.',
      'What is unverifiable was not checked, and is not a pass.',
      '',
    ]);
    expect(status).toBe(1);
  });
});

describe('the job summary', () => {
  it('gives each cause with its remedy and an example', () => {
    const report = flawedReport();
    const summary = renderMarkdown(report);
    for (const { id, summary: what, remedy } of report.causes)
      expect(summary).toContain(`${what}\n→ ${remedy}\n\n${report.findings.find(({ cause }) => cause === id).label} `);
  });

  it("stays within GitHub's limit, and says that it is cut", () => {
    const report = flawedReport();
    const causes = Array.from({ length: 400 }, () => ({ ...report.causes[0], summary: '語'.repeat(3000) }));
    const summary = renderMarkdown({ ...report, causes });
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary).toContain("This list is cut short. The job's log has all 400 causes.");
  });
});
