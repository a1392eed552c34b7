import { expect, it } from 'vitest';
import { run } from '../support/command.ts';
import { describeWithShared, shared } from '../support/shared.ts';
import { inEachBrowser } from './browsers.ts';
import { expectHeading, pagePath } from './support.ts';

const PACKAGES = [
  'GSA',
  'CivicActions',
  'ComplianceAsCode',
  'EasyDynamics',
  'GSA-TTS',
  'GoComply',
  'IBM',
  'defenseunicorns',
  'dfetch-org',
  'oscal-compass',
];

describeWithShared('published packages', () => {
  inEachBrowser('the page', (open) => {
    it.each(PACKAGES)('finds in %s what the command finds, and saves the same report', async (name) => {
      const tab = await open(pagePath());
      await tab.pick('Choose a folder', shared('documents', name));
      await expectHeading(tab, /fail|pass|checked/);
      for (const [button, format] of [
        ['Save the report', 'html'],
        ['Save as CSV', 'csv'],
      ]) {
        await tab.click(button, '.report-tools');
        const saved = String(await tab.downloaded(`oscal-report.${format}`));
        const { stdout } = run([name, '--format', format], { cwd: shared('documents') });
        expect(saved.split('\n')).toEqual(stdout.split('\n'));
      }
      expect(tab.incidents).toEqual([]);
    });
  });
});
