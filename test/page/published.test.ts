import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { folderWith, run } from '../support/command.ts';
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

function zipped(name) {
  const paths = readdirSync(shared('documents', name), { recursive: true, encoding: 'utf8' }).map(
    (path) => `${name}/${path}`,
  );
  const files = paths.filter((path) => statSync(shared('documents', path)).isFile());
  const zip = zipSync(Object.fromEntries(files.map((path) => [path, readFileSync(shared('documents', path))])), {
    level: 1,
  });
  return join(folderWith({ 'package.zip': zip }), 'package.zip');
}

describeWithShared('published packages', () => {
  inEachBrowser('the page', (open, browser) => {
    it.each(PACKAGES)('finds in %s what the command finds, and saves the same report', async (name) => {
      const tab = await open(pagePath());
      // Firefox's driver cannot pick a folder.
      if (browser === 'chromium') await tab.pick('Choose a folder', shared('documents', name));
      else await tab.pick('Choose files', zipped(name));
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
