// Whole jobs on the page, as a person does them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { folderWith, run, runJson } from '../support/command.ts';
import { control, make } from '../support/documents.mjs';
import { inEachBrowser, PHONE, poll } from './browsers.ts';
import { errorCount, expectHeading, expectMessage, hostedPage, pagePath } from './support.ts';

const plan = () => ({ 'catalog.json': make('catalog'), 'profile.json': make('profile'), 'ssp.json': make('ssp') });
const byAddress = make('ssp', { 'import-profile/href': 'https://example.invalid/baselines/profile.json' });
const withOwnProp = (kind) => make(kind, { 'metadata/props': [{ name: 'owner', value: 'Operations' }] });

inEachBrowser('the page', (open, browser) => {
  // Only Chromium's driver can ask for a dark page.
  const inDark = (page) =>
    browser === 'chromium' && page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);

  it.each([
    [{ width: 1280, height: 800 }, undefined],
    [PHONE, inDark],
  ])('takes the example through every view by keyboard, at %j', async (viewport, prepare) => {
    const tab = await open(pagePath(), { viewport, prepare });
    await tab.expectSound();
    await tab.press('Try the example');
    await expectHeading(tab, '1 of 3 documents fails');
    await tab.expectSound();

    await tab.press('See in source');
    const marked = () =>
      tab.page.evaluate(
        () => document.querySelector('dialog .code')?.shadowRoot?.querySelector('.cm-activeLine .ERROR')?.textContent,
      );
    await poll(marked).toBe('1.10');
    await tab.press('Next');
    await poll(marked).toBe('ac-1_period');
    await tab.expectSound();
    await tab.page.keyboard.press('Escape');
    await poll(() => tab.page.evaluate(() => document.activeElement.textContent)).toBe('See in source');

    await tab.page.focus('.top nav button');
    await tab.press('Review the fix');
    await poll(() => tab.texts('dialog ins')).toEqual(['+ version: "1.10"']);
    await tab.expectSound();
    await tab.press('Apply');
    await expectMessage(tab, 'errors go from 2 to 1');
    await tab.press('Download the mended file');
    expect(String(await tab.downloaded('ssp.yaml'))).toBe(
      readFileSync('examples/ssp.yaml', 'utf8').replace('1.10', '"1.10"'),
    );

    const headings = {
      Read: /./,
      Coverage: /^ssp.yaml answers/,
      Compare: /same|change/,
      Convert: 'Convert',
      Files: 'Files',
    };
    for (const [name, heading] of Object.entries(headings)) {
      await tab.page.focus('.top nav button');
      await tab.press(name);
      await poll(() => tab.text('[aria-current=page]')).toBe(name);
      await expectHeading(tab, heading);
      await poll(() => tab.texts('[aria-busy=true]')).toEqual([]);
      await tab.expectSound();
    }
  });

  it('asks for a namespace, mends a cause across files in their own encodings, and can undo that', async () => {
    const utf16 = Buffer.from(`\uFEFF${JSON.stringify(withOwnProp('profile'), null, 2)}`, 'utf16le');
    const tab = await open(pagePath());
    await tab.drop({ 'catalog.json': withOwnProp('catalog'), 'profile.json': utf16 });
    await tab.click('Review the fix');
    await poll(() => tab.text('dialog')).toContain('once you have made the choice');
    await tab.page.type('dialog input', 'not a URI');
    await tab.click('Show the diff');
    await poll(() => tab.text('dialog [role=alert]')).toContain('is not an absolute URI');
    await tab.page.$eval('dialog input', (input) => (input.value = 'https://example.org/ns'));
    await tab.click('Show the diff');
    await tab.click('Apply');
    await expectHeading(tab, 'Both documents pass validation');

    await tab.click('Download the mended files');
    const files = unzipSync(await tab.downloaded('mended-files.zip'));
    expect(Buffer.from(files['profile.json']).toString('utf16le')).toMatch(
      /^\uFEFF.*"ns": "https:\/\/example.org\/ns"/s,
    );
    expect(runJson(['.'], { cwd: folderWith(files) }).report.findings).toEqual([]);
    await tab.click('Undo');
    await poll(() => errorCount(tab)).toBe(2);
    expect(tab.incidents).toEqual([]);
  });

  it('takes missing imports and a constraint file by dropping', async () => {
    const tab = await open(pagePath());
    await tab.drop({ 'ssp.json': byAddress });
    await expectHeading(tab, 'ssp.json was not fully checked');
    await tab.drop({ 'profile.json': make('profile'), 'catalog.json': make('catalog') });
    await expectHeading(tab, 'ssp.json passes validation');
    await tab.drop({ 'rules.xml': readFileSync('examples/house-rules.constraints.xml') });
    await poll(() => tab.text('.constraint-file')).toMatch(/^rules.xml SHA-256/);
    expect(await tab.text('article h4')).toContain('has no responsible role');
    await tab.expectSound();
  });

  it('relies on a guessed import only once it is confirmed, and takes a file of another name for one', async () => {
    const tab = await open(pagePath());
    await tab.drop({ 'ssp.json': byAddress, 'profile.json': make('profile') });
    await tab.click('It is the right file');
    await expectMessage(tab, 'now mean');
    await tab.pick('Choose the file', join(folderWith({ 'download (1).json': make('catalog') }), 'download (1).json'));
    await expectHeading(tab, 'Both documents pass validation');
  });

  it('leads from coverage to a control, shown with its parameters, responses and findings', async () => {
    const description =
      '**Done** ![logo](http://127.0.0.1:9/a.png) [site](http://127.0.0.1:9/) <img src=x onerror=alert(1)>';
    const response = 'control-implementation/implemented-requirements/0/statements/0/by-components/0';
    const tab = await open(pagePath());
    await tab.drop({
      ...plan(),
      'ssp.json': make('ssp', { [`${response}/description`]: description, [`${response}/uuid`]: 'x' }),
    });
    await tab.click('Coverage');
    await expectHeading(tab, 'ssp.json answers 1 of 2 controls');
    await tab.click('Group A');
    await tab.click('a-2');
    await poll(() => tab.page.evaluate(() => document.activeElement.dataset.control)).toBe('a-2');
    expect(await tab.texts('.control mark')).toEqual(['month', '[Assignment: period]']);
    expect(await tab.texts('.responses .markdown')).toEqual(['Done (image: logo) site <img src=x onerror=alert(1)>']);
    expect(await tab.page.$$('.reading :is(a, img)')).toEqual([]);
    expect(await tab.text('[data-control=a-1] .control-findings')).toMatch(/1 finding.*UUID/i);
    await tab.expectSound();
  });

  it('compares, converts and saves just what the commands write', async () => {
    const later = make('catalog', {
      'groups/0/controls/3': control('a-4'),
      'groups/0/controls/0/parts/0/prose': 'Review often.',
    });
    const cwd = folderWith({ ...plan(), 'catalog.json': later, 'old.json': make('catalog') });
    const output = (...args) => run(args, { cwd }).stdout;
    const tab = await open(pagePath());
    await tab.drop({ ...plan(), 'catalog.json': later });
    await tab.click('Compare');
    await tab.page.select('[aria-label="New version"]', 'catalog.json');
    await tab.pick('Open an old version', join(cwd, 'old.json'));
    await expectHeading(tab, '2 controls differ');
    await tab.page.select('[aria-label="Impact on"]', 'ssp.json');
    await poll(() => tab.text('.changes table')).toContain('a-1');
    expect(await tab.text('.changes ins')).toContain('often');
    await tab.expectSound();
    await tab.click('Save this view');
    expect(String(await tab.downloaded('oscal-changes.html'))).toBe(
      output('changes', 'old.json', 'catalog.json', '--impact', 'ssp.json', '--format', 'html'),
    );

    await tab.click('Coverage');
    await expectHeading(tab, 'answers');
    for (const [button, format] of [
      ['Save this view', 'html'],
      ['Save as CSV', 'csv'],
    ]) {
      await tab.click(button);
      expect(String(await tab.downloaded(`ssp-coverage.${format}`))).toBe(
        output('coverage', 'ssp.json', '--format', format),
      );
    }
    await tab.click('Convert');
    await tab.click('To XML');
    expect(String(await tab.downloaded('catalog.xml'))).toBe(output('convert', 'catalog.json', '--to', 'xml'));
  });

  it('checks pasted text, and shows what a newer copy of it changed', async () => {
    const tab = await open(pagePath());
    await tab.click('Paste text');
    await tab.page.$eval(
      'textarea',
      (area, text) => Object.assign(area, { value: text }).dispatchEvent(new Event('input')),
      JSON.stringify(make('catalog')),
    );
    await tab.expectSound();
    await tab.click('Check it');
    await expectHeading(tab, 'pasted.json passes validation');
    await tab.drop({
      'pasted.json': strToU8(JSON.stringify(make('catalog', { 'groups/0/controls/3': control('a-4') }))),
    });
    await expectMessage(tab, 'Replaced pasted.json');
    await tab.click('Compare');
    await expectHeading(tab, '1 control differs');
    await tab.click('Start over');
    await expectHeading(tab, /^Check your OSCAL/);
  });

  // Only Chromium's driver can drag from the desktop. Without its handles, it lists a folder as other browsers do.
  if (browser === 'chromium') {
    it.each(['from disk', 'from a host, without handles'])(
      'takes a folder that is dragged onto it, %s',
      async (way) => {
        const catalogs = Array.from({ length: 120 }, (_, at) => [`package/deep/c${at}.json`, make('catalog')]);
        const folder = join(
          folderWith({ ...Object.fromEntries(catalogs), 'package/.git/c.json': make('catalog') }),
          'package',
        );
        const tab = await open(way === 'from disk' ? pagePath() : (await hostedPage()).url);
        if (way !== 'from disk') await tab.page.evaluate(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
        const driver = await tab.page.createCDPSession();
        for (const type of ['dragEnter', 'dragOver', 'drop'])
          await driver.send('Input.dispatchDragEvent', {
            type,
            x: 200,
            y: 200,
            data: { items: [], files: [folder], dragOperationsMask: 1 },
          });
        await expectHeading(tab, 'All 120 documents pass validation');
      },
    );
  }
});
