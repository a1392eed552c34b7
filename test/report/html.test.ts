import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { folderWith, run, runJson } from '../support/command.ts';
import { make, wholePackage } from '../support/documents.mjs';
import { catalogWithErrors, describeWithProgram, flawedPackage, hostileFiles, programOnPath } from './support.ts';

const poll = (read) => expect.poll(read, { timeout: 30_000 });
const importing = (...hrefs) => make('profile', { imports: hrefs.map((href) => ({ href, 'include-all': {} })) });
const times = (count, each) => Array.from({ length: count }, (_, at) => each(at));

it.each(['html', 'sarif', 'github'])('%s is the same, byte for byte, from any folder', (format) => {
  const output = () => run(['.', '--format', format], { cwd: folderWith(flawedPackage()) }).stdout;
  const first = output();
  expect(first).toContain('CONSTRAINT_NOT_UNIQUE');
  expect(output()).toBe(first);
});

describeWithProgram('chromium', '--format html in Chromium', () => {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: programOnPath('chromium'), args: ['--disable-quic'] });
  });
  afterAll(() => browser?.close());

  async function open(files, options = {}) {
    const cwd = folderWith(files);
    run(['.', '--format', 'html', '--output', 'report.html'], { cwd });
    const url = pathToFileURL(join(cwd, 'report.html')).href;
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    const incidents = [];
    page.on('request', (request) => request.url() !== url && incidents.push(request.url()));
    for (const event of ['console', 'pageerror', 'dialog'])
      page.on(event, (what) => incidents.push(`${event}: ${what.text?.() ?? what}`));
    await page.goto(url);
    const shown = () =>
      page.locator('article:not([hidden])').evaluateAll((cards) => cards.map(({ dataset }) => dataset.code));
    const boxes = (kind) => page.locator(`svg .box${kind} .name`).allTextContents();
    return { page, cwd, incidents, shown, boxes };
  }

  it('shows the summary and every finding with its source, in fix order, without JavaScript', async () => {
    const { page, cwd } = await open(flawedPackage(), { javaScriptEnabled: false });
    const { findings } = runJson(['.'], { cwd }).report;
    expect(await page.locator('h1').innerText()).toMatch(/^3 errors and \d unverifiable in 3 files/);
    expect(await page.locator('.caveats').innerText()).toContain('not a pass');
    expect(await page.locator('article:visible').count()).toBe(findings.length);
    expect(await page.locator('article.ERROR .source:not(.related) mark').allInnerTexts()).toEqual([
      '1.1',
      '"a-2"',
      '"admn"',
    ]);
    expect(await page.locator('form').isVisible()).toBe(false);
  });

  it('filters by severity, file, code and text, and makes no request', async () => {
    const { page, shown, incidents } = await open(flawedPackage());
    await page.getByRole('checkbox', { name: 'Unverifiable' }).uncheck();
    await poll(shown).toEqual(['TYPE_MISMATCH', 'CONSTRAINT_NOT_UNIQUE', 'REFERENCE_UNRESOLVED']);
    await page.getByRole('combobox', { name: 'File' }).selectOption('ssp.json');
    await poll(shown).toEqual(['TYPE_MISMATCH', 'REFERENCE_UNRESOLVED']);
    await page.getByRole('searchbox', { name: 'Search' }).fill('ROLE admn');
    await poll(shown).toEqual(['REFERENCE_UNRESOLVED']);
    await page.getByRole('combobox', { name: 'Code' }).selectOption('TYPE_MISMATCH');
    await poll(() => page.getByRole('status').innerText()).toMatch(/^Showing 0 of/);
    await page.getByRole('link', { name: 'Identifiers' }).click();
    expect(await page.locator('#F1').isVisible()).toBe(true);
    expect(incidents).toEqual([]);
  });

  it('keeps hostile text as text, and would run no other script', async () => {
    const { page, incidents } = await open(hostileFiles());
    expect(await page.locator('#injected, img, a:not([href^="#"], [href^="https://"])').count()).toBe(0);
    expect(await page.locator('script').count()).toBe(1);
    expect(await page.locator('main').textContent()).toContain('<img id=injected');
    expect(incidents).toEqual([]);
    await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(/Content Security Policy/);
  });

  it('draws each document once, marks what is missing, and lists the same in a table', async () => {
    const { page, boxes } = await open(flawedPackage());
    expect(await boxes('.found')).toEqual(['ssp.json', 'profile.json', 'catalog.json']);
    expect(await boxes('.gap')).toEqual(['absent.json']);
    expect(await page.getByRole('img').getAttribute('aria-label')).toContain('3 imports, of which 1 could not');
    await page.getByText('Every import, as a table').click();
    const rows = await page.getByRole('region', { name: 'Every import' }).locator('tbody tr').allInnerTexts();
    expect(rows).toEqual([
      expect.stringMatching(/profile.json\s+absent.json\s+not supplied/),
      expect.any(String),
      expect.any(String),
    ]);
  });

  it('draws a circle of imports once', async () => {
    const { boxes } = await open({ 'a.json': importing('b.json'), 'b.json': importing('a.json') });
    expect([await boxes('.found'), await boxes('.gap')]).toEqual([['a.json', 'b.json'], ['a.json']]);
  });

  it('draws the missing end of a very long chain', async () => {
    const { boxes } = await open(Object.fromEntries(times(45, (at) => [`${at}.json`, importing(`${at + 1}.json`)])));
    expect(await boxes('.gap')).toEqual(['45.json']);
  });

  it('keeps the picture small with 500 documents and 200 imports of one, and keeps what is missing in it', async () => {
    const { page, boxes } = await open({
      ...Object.fromEntries(times(250, (at) => [`c${at}.json`, make('catalog')])),
      ...Object.fromEntries(times(250, (at) => [`p${at}.json`, importing(`c${at}.json`)])),
      'wide.json': importing(...times(200, (at) => `gone${at}.json`)),
      'z.json': importing('absent.json'),
    });
    expect(await boxes('.gap')).toEqual(['200 documents', 'absent.json']);
    expect((await boxes('')).length).toBeLessThanOrEqual(36);
    expect(await page.locator('[aria-labelledby=imports] tbody tr').count()).toBe(451);
  });

  it.each(['light', 'dark'])('has the contrast of WCAG AA in %s, and fits a phone', async (colorScheme) => {
    const { page } = await open(flawedPackage(), { colorScheme, viewport: { width: 360, height: 700 } });
    const { ratios, pageLuminance, width } = await page.evaluate(() => {
      const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
      const luminance = (colours) => {
        for (canvas.fillStyle of colours) canvas.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(
          (part) => ((part / 255 + 0.055) / 1.055) ** 2.4,
        );
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
      };
      const backgrounds = (node) =>
        node ? [...backgrounds(node.parentElement), getComputedStyle(node).backgroundColor] : [];
      const ratios = [...document.querySelectorAll('body :not(script, svg *)')].map((node) => {
        const ratio = luminance([getComputedStyle(node).color]) / luminance(backgrounds(node));
        return Math.max(ratio, 1 / ratio);
      });
      return {
        ratios,
        pageLuminance: luminance(backgrounds(document.body)),
        width: document.documentElement.scrollWidth,
      };
    });
    expect(Math.min(...ratios)).toBeGreaterThanOrEqual(4.5);
    expect(pageLuminance < 0.5).toBe(colorScheme === 'dark');
    expect(width).toBe(360);
  });

  it('prints dark on light with its tables unfolded, and never calls a clean package more than conformant', async () => {
    const { page } = await open(wholePackage(), { colorScheme: 'dark' });
    await page.emulateMedia({ media: 'print' });
    expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(255, 255, 255)');
    expect(
      await page.evaluate(() => [...document.querySelectorAll('table')].map((table) => table.checkVisibility())),
    ).toEqual([true, true]);
    expect(await page.locator('header').innerText()).toContain('no evidence that a control is implemented');
  });

  it('lays out only what is near the screen at 10,000 findings, and finds the last', async () => {
    const { page, shown } = await open({ 'catalog.json': catalogWithErrors(10_000) });
    const laidOut = await page.evaluate(
      () =>
        [...document.querySelectorAll('.batch > :first-child')].filter((card) =>
          card.checkVisibility({ contentVisibilityAuto: true }),
        ).length,
    );
    expect(laidOut).toBeLessThan(5);
    await page.locator('#text').fill('controls/9999/');
    await poll(shown).toHaveLength(1);
    await poll(() => page.locator('#F10000 h4').innerText()).toContain('bad 9999.');
  });
});
