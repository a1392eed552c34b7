import { describe, expect, it } from 'vitest';
import { CODES } from '../../src/findings/codes.ts';
import { SEVERITIES } from '../../src/findings/finding.ts';
import { groupInFixOrder } from '../../src/report/fix-order.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { flawedPackage } from './support.ts';

const flawedReport = () => runJson(['.'], { cwd: folderWith(flawedPackage()) }).report;
const everyKind = (finding) =>
  Object.keys(CODES).flatMap((code) => SEVERITIES.map((severity) => ({ ...finding, code, severity })));

describe('--format github', () => {
  it('annotates each finding, ends with the summary, and keeps the exit code', () => {
    const { stdout, status } = run(['./catalog.json', 'profile.json', '--format', 'github'], {
      cwd: folderWith(flawedPackage()),
    });
    expect(stdout.split('\n')).toEqual([
      expect.stringMatching(
        /^::error file=catalog.json,line=71,endLine=71,col=19,endColumn=24,title=F1 CONSTRAINT_NOT_UNIQUE::.*`a-2`.*%0Afirst used here: .*%0Ahelp: /,
      ),
      expect.stringMatching(/^::notice file=profile.json,.*::Unverifiable, not a pass: .*`absent.json`/),
      '1 error and 1 unverifiable in 2 files.',
      'What is unverifiable was not checked, and is not a pass.',
      '',
    ]);
    expect(status).toBe(1);
  });
});

describe('fix order', () => {
  it('puts first what can hide or change the rest', () => {
    const groups = groupInFixOrder(flawedReport().findings).map(({ label, title }) => `${label} ${title}`);
    expect(groups.slice(0, 4)).toEqual(['G1 Imports', 'G2 Structure', 'G3 Identifiers', 'G4 References']);
  });

  it('puts every finding in exactly one group', () => {
    const findings = everyKind({});
    const grouped = groupInFixOrder(findings).flatMap((group) => group.findings);
    expect(grouped).toHaveLength(findings.length);
    expect(new Set(grouped).size).toBe(findings.length);
  });
});

describe('the job summary', () => {
  it("stays within GitHub's limit when every group overflows, and says that it is cut", () => {
    const report = flawedReport();
    const findings = Array.from({ length: 40 }, (_, at) =>
      everyKind({ ...report.findings[0], path: `${at}.json`, message: '語'.repeat(3000) }),
    ).flat();
    const summary = renderMarkdown({ ...report, findings });
    expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
    expect(summary.match(/cut short/g)).toHaveLength(groupInFixOrder(findings).length);
  });
});
