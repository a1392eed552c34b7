import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inEachBrowser, PHONE, poll } from '../page/browsers.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { make, wholePackage } from '../support/documents.mjs';
import { catalogWithErrors, flawedPackage, hostileFiles, programOnPath } from './support.ts';

const importing = (...hrefs) => make('profile', { imports: hrefs.map((href) => ({ href, 'include-all': {} })) });
const times = (count, each) => Array.from({ length: count }, (_, at) => each(at));
const codes = (tab) =>
  tab.page.$$eval('article:not([hidden])', (cards) => cards.map(({ dataset }) => dataset.code).sort());
const address = (tab) => tab.page.evaluate(() => location.hash);
const topOf = (tab, selector) => tab.page.$eval(selector, (element) => element.getBoundingClientRect().top);

function reportOf(files, ...flags) {
  const cwd = folderWith(files);
  run(['.', '--format', 'html', '--output', 'report.html', ...flags], { cwd });
  return join(cwd, 'report.html');
}

it.each(['html', 'sarif', 'github'])('%s is the same, byte for byte, from any folder', (format) => {
  const output = () => run(['.', '--format', format], { cwd: folderWith(flawedPackage()) }).stdout;
  const first = output();
  expect(first).toContain('CONSTRAINT_NOT_UNIQUE');
  expect(output()).toBe(first);
});

it.each([
  ['All 3 documents pass validation', 'The run passed', { ...wholePackage() }, []],
  ['p.json was not fully checked', 'The run did not fail', { 'p.json': importing('absent.json') }, []],
  ['p.json fails', 'The run failed', { 'p.json': importing('absent.json') }, ['--fail-on', 'unverifiable']],
  ['c.json could not be checked', 'The run failed', { 'c.json': '{"catalog": {"uuid": ' }, []],
])('the HTML report says "%s" and "%s", as the exit code does', (verdict, result, files, flags) => {
  const { stdout, status } = run(['.', '--format', 'html', ...flags], { cwd: folderWith(files) });
  expect(stdout).toContain(`<h1>${verdict.replace('3', Object.keys(files).length)}</h1>`);
  expect(stdout).toContain(result);
  expect(status !== 0).toBe(result === 'The run failed');
  expect(stdout).toContain('no evidence that a control is implemented');
});

it('a clean HTML report names the constraint files that ran, with their hashes', () => {
  const cwd = folderWith({
    'c.json': make('catalog'),
    'rules.xml': readFileSync('examples/house-rules.constraints.xml', 'utf8'),
  });
  const flags = ['c.json', '--constraints', 'rules.xml'];
  const [{ sha256 }] = runJson(flags, { cwd }).report.settings.constraints;
  expect(run([...flags, '--format', 'html'], { cwd }).stdout).toMatch(new RegExp(`rules\\.xml.*SHA-256 ${sha256}`));
});

inEachBrowser('the HTML report', (open, browser) => {
  // Firefox's driver cannot switch scripts off or emulate media, and the drawing is the same in every browser.
  const inChromium = (title, test) => browser === 'chromium' && it(title, test);

  it.each([{ width: 1280, height: 800 }, PHONE])('leads with what fails and why, at $width px', async (viewport) => {
    const tab = await open(reportOf(flawedPackage()), { viewport });
    expect(await tab.text('h1')).toBe('2 of 3 documents fail');
    expect(await tab.texts('.documents .row-title')).toEqual([
      'ssp.json Fails',
      'catalog.json Fails',
      'profile.json Partly checked',
    ]);
    expect(await tab.text('.causes')).toMatch(/Remedy: put it in quotes.*oscal-validate fix/);
    expect(await topOf(tab, '.tiles li:last-child')).toBeLessThan(viewport.height - 80);
    const gap = await tab.page.$eval('.box.gap', (box) => box.getBoundingClientRect().toJSON());
    expect([gap.left >= 0, gap.right <= viewport.width]).toEqual([true, true]);
    await tab.expectSound();
  });

  it('filters by keyboard, keeps the filters in the address, and counts what is left', async () => {
    const tab = await open(reportOf(flawedPackage()));
    await tab.press('ssp.json');
    await tab.press('warnings', ' ');
    await tab.press('unverifiable', ' ');
    await poll(() => address(tab)).toBe('#severity=error&file=ssp.json');
    await tab.page.reload();
    expect(await codes(tab)).toEqual(['REFERENCE_UNRESOLVED', 'TYPE_MISMATCH']);
    expect(await tab.texts('.tiles .figure')).toEqual(['2', '0', '0', '0']);
    expect(await tab.texts('.documents .row-title a')).toEqual(['ssp.json']);
    expect(await tab.texts('.causes li')).toHaveLength(2);
    expect(await tab.text('#findings .filtered-only')).toMatch(/^2 of \d+ findings: only errors in ssp.json$/);

    await tab.page.type('#text', 'ROLE admn');
    await poll(() => codes(tab)).toEqual(['REFERENCE_UNRESOLVED']);
    await tab.page.select('#code', 'TYPE_MISMATCH');
    await poll(() => tab.text('#no-match')).toContain('No finding matches');
    await tab.expectSound();
    await tab.click('Show all findings');
    expect(await address(tab)).toBe('');
    await tab.page.type('#text', 'rule');
    await poll(() => codes(tab)).toEqual([]);
  });

  it('follows a link to a finding that the filters hide, and goes back', async () => {
    const tab = await open(`file://${reportOf(flawedPackage())}#file=ssp.json`);
    await tab.page.evaluate(() => void (location.hash = '#F1'));
    await poll(() => tab.text('#F1')).toContain('a-2');
    expect(await topOf(tab, '#F1')).toBeLessThan(400);
    await tab.page.evaluate(() => history.back());
    await poll(() => tab.text('#F1')).toBe('');
  });

  it("keeps a finding's link when the report is made again, and says when the finding is gone", async () => {
    const catalog = (...ids) => ({
      'c.json': make('catalog', {
        'groups/0/controls': ids.map((id) => ({ id, title: 'A', parts: [{ name: 'statement' }] })),
      }),
    });
    const link = await (await open(reportOf(catalog('b b')))).page.$eval('#F1 .tags a', ({ hash }) => hash);
    const later = await open(`file://${reportOf(catalog('a a', 'b b'))}${link}`);
    expect(await later.text('[data-targeted]')).toMatch(/^F2 .*b b/);
    expect(await (await open(`file://${reportOf(catalog('a a'))}${link}`)).text('#notice')).toContain(
      'does not have the finding',
    );
  });

  it('explains a rule in words, and links to its source', async () => {
    const tab = await open(reportOf(flawedPackage()));
    await tab.click('oscal-catalog-', 'article');
    expect(await tab.text('[data-targeted]')).toMatch(/has its own id.*Stated in the XML source of OSCAL/);
  });

  it('finds a document by name among many, and shows names before folders', async () => {
    const tab = await open(
      reportOf(Object.fromEntries(times(20, (at) => [`long/common/c${at}.json`, make('catalog')]))),
    );
    expect(await tab.texts('.documents li')).toHaveLength(6);
    await tab.page.type('#document-search', 'c19');
    expect(await tab.texts('.documents .row-title a')).toEqual(['c19.json']);
  });

  it('keeps hostile text as text, and would run no other script', async () => {
    const tab = await open(reportOf(hostileFiles()));
    expect(await tab.page.$$('#injected, img, a[href]:not([href^="#"], [href^="https://"])')).toEqual([]);
    expect(await tab.page.$$('script')).toHaveLength(1);
    expect(await tab.text('main')).toContain('<img id=injected');
    expect(await tab.texts('h4 code')).toContain('`[x](javascript:alert(1)) {0} \\[x\\](y) ``` ![x](y)');
    expect(tab.incidents).toEqual([]);
    await tab.page.evaluate(() =>
      document.body.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' })),
    );
    expect(await tab.page.title()).not.toBe('ran');
  });

  it('tells missing imports apart, and leads from each box to what to supply', async () => {
    const hrefs = ['LOW', 'HIGH'].map(
      (level) => `https://example.invalid/${level}/json/a_name_that_is_much_too_long_for_one_line_of_a_box.json`,
    );
    const tab = await open(reportOf({ 'p.json': importing(...hrefs) }));
    expect(await tab.texts('.box.gap .name')).toEqual(
      hrefs.map((href) => href.replace('https://example.invalid/', '')),
    );
    await (await tab.page.$$('.box.gap'))[1].click();
    expect(await tab.text('[data-targeted]')).toMatch(
      /HIGH.*Get a copy of the catalog or profile a_name.*--resolve.*Imported by p.json/,
    );
  });

  it('stays usable at 25,000 findings, and starts from the first match when filtered while scrolled', async () => {
    const tab = await open(`file://${reportOf({ 'catalog.json': catalogWithErrors(25_000) })}#F20000`);
    await poll(async () => Math.abs(await topOf(tab, '#F20000'))).toBeLessThan(400);
    const laidOut = await tab.page.$$eval(
      '.batch > :first-child',
      (cards) => cards.filter((card) => card.checkVisibility({ contentVisibilityAuto: true })).length,
    );
    expect(laidOut).toBeLessThan(10);
    await tab.page.type('#text', 'controls/249');
    await poll(() => tab.text('#shown')).toBe('Showing 111 of 25,000 findings');
    expect(await topOf(tab, '#F250')).toSatisfy((top) => top > 0 && top < 500);
  });

  it.runIf(programOnPath('pdftotext'))('prints what is filtered, under a heading that says so', async () => {
    const path = reportOf({ ...flawedPackage(), 'many.json': catalogWithErrors(200) });
    const tab = await open(`file://${path}#severity=error&file=ssp.json`);
    writeFileSync(`${path}.pdf`, await tab.page.pdf({ format: 'A3' }));
    const pages = execFileSync('pdftotext', [`${path}.pdf`, '-'], { encoding: 'utf8' })
      .split('\f')
      .slice(0, -1);
    expect(pages).toEqual([expect.stringMatching(/^2 of \d+ findings: only errors in ssp.json.*admn/s)]);
    expect(pages[0]).not.toContain('datatype.token');
  });

  inChromium('shows every finding with its source, without JavaScript', async () => {
    const { findings } = runJson(['.'], { cwd: folderWith(flawedPackage()) }).report;
    const tab = await open(reportOf(flawedPackage()), { prepare: (page) => page.setJavaScriptEnabled(false) });
    expect(await tab.texts('article')).toHaveLength(findings.length);
    expect((await tab.texts('article.ERROR .source:not(.related) mark')).sort()).toEqual(['"a-2"', '"admn"', '1.1']);
    expect(await tab.texts('form')).toEqual([]);
  });

  inChromium('follows a dark setting, and prints dark on light with its tables unfolded', async () => {
    const prepare = (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]);
    const tab = await open(reportOf(flawedPackage()), { prepare });
    const background = () => tab.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(await background()).toBe('rgb(18, 21, 25)');
    await tab.expectSound();
    await tab.page.emulateMediaType('print');
    expect(await background()).toBe('rgb(255, 255, 255)');
    expect(await tab.texts('.imports tbody tr')).toHaveLength(3);
  });

  inChromium('draws a circle of imports once, and the missing end of a very long chain', async () => {
    const boxes = async (files, kind) =>
      (await open(reportOf(files))).page.$$eval(`.box${kind} .name`, (names) => names.map((name) => name.textContent));
    expect(await boxes({ 'a.json': importing('b.json'), 'b.json': importing('a.json') }, '')).toEqual([
      'a.json',
      'b.json',
      'a.json',
    ]);
    expect(
      await boxes(Object.fromEntries(times(45, (at) => [`${at}.json`, importing(`${at + 1}.json`)])), '.gap'),
    ).toEqual(['45.json']);
  });

  inChromium(
    'keeps the picture small with 500 documents and 200 imports of one, and keeps what is missing in it',
    async () => {
      const tab = await open(
        reportOf({
          ...Object.fromEntries(times(250, (at) => [`c${at}.json`, make('catalog')])),
          ...Object.fromEntries(times(250, (at) => [`p${at}.json`, importing(`c${at}.json`)])),
          'wide.json': importing(...times(200, (at) => `gone${at}.json`)),
          'z.json': importing('absent.json'),
        }),
      );
      await tab.click('As a picture');
      expect(await tab.texts('.box.gap .name')).toEqual(['200 documents', 'absent.json']);
      expect((await tab.texts('.box')).length).toBeLessThanOrEqual(36);
      expect(await tab.page.$$('.imports tbody tr')).toHaveLength(451);
    },
  );
});
