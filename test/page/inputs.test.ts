// What the page does with odd and bad input, and the file that the command writes.
import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { expect, it } from 'vitest';
import { hostileFiles } from '../report/support.ts';
import { folderWith, run } from '../support/command.ts';
import { make } from '../support/documents.mjs';
import { inEachBrowser, poll } from './browsers.ts';
import { expectHeading, expectMessage, hostedPage, pagePath } from './support.ts';

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, value]) => [name, strToU8(JSON.stringify(value))])));

/** A zip whose index says that its one file unpacks to 2 GB. */
function overfullZip() {
  const zip = Buffer.from(zipSync({ 'a.json': strToU8('{}') }, { level: 0 }));
  zip.writeUInt32LE(2 ** 31, zip.indexOf('PK\x01\x02') + 24);
  return zip;
}

it('the page is the same every time, is under 1.5 MB, and its policy names no host', () => {
  const page = readFileSync(pagePath(), 'utf8');
  expect(readFileSync(pagePath(), 'utf8')).toBe(page);
  expect(Buffer.byteLength(page)).toBeLessThan(1_500_000);
  const policy = /Content-Security-Policy" content="([^"]*)/.exec(page)[1].replaceAll(/'sha256-[^']*'/g, 'HASH');
  expect(policy).toBe(
    "default-src 'none'; style-src HASH; script-src HASH; worker-src blob:; base-uri 'none'; form-action 'none'",
  );
});

it('`page` asks for --out, and replaces no OSCAL document', () => {
  const cwd = folderWith({ 'c.json': make('catalog') });
  expect(run(['page'], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining('--out') });
  expect(run(['page', '--out', 'c.json'], { cwd })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('refusing'),
  });
});

inEachBrowser('the page', (open) => {
  it('refuses what it cannot use with a clear message, and keeps what it had', async () => {
    const tab = await open(pagePath());
    await tab.drop({ 'package.json': { name: 'other' } });
    await expectMessage(tab, /^package.json is not an OSCAL document/);
    await tab.expectSound();
    await tab.drop({ 'catalog.json': make('catalog') });
    await expectHeading(tab, 'catalog.json passes validation');
    const refusals = [
      [{ 'plan.pdf': Uint8Array.of(37, 80, 68, 70, 255, 0, 254) }, /^plan.pdf is not an OSCAL document/],
      [{ 'huge.json': { megabytes: 300 } }, /^huge.json is too large: 300 MB, where this page takes 256 MB/],
      [{ 'cut.zip': zipOf({ 'a.json': make('catalog') }).slice(0, 99) }, /^cut.zip cannot be unpacked/],
      [{ 'full.zip': overfullZip() }, /^The content of full.zip is too large: 2048 MB/],
      [{ 'other.zip': zipOf({ 'a.txt': 1, 'b.json': {} }) }, /^No OSCAL was found in the 2 files/],
      [{ 'rules.xml': '<metaschema-meta-constraints><context>' }, /rules.xml/],
      [{ 'catalog.json': 'some notes' }, /^catalog.json is not an OSCAL document/],
    ];
    for (const [files, message] of refusals) {
      await tab.drop(files);
      await poll(() => tab.text('.messages [role=alert]')).toMatch(message);
      expect(await tab.text('h1')).toBe('catalog.json passes validation');
    }
    expect(tab.incidents).toEqual([]);
  });

  it('shows where a broken document breaks', async () => {
    const tab = await open(pagePath());
    await tab.drop({ 'cut.json': JSON.stringify(make('catalog'), null, 2).slice(0, 300) });
    await expectHeading(tab, 'cut.json could not be checked');
    await tab.click('See in source');
    await poll(() => tab.text('.dialog-foot')).toMatch(/^cut.json:1\d:/);
    await tab.expectSound();
  });

  it('reads zips as Windows and macOS write them, from a static host, and asks that host for nothing more', async () => {
    const { url, asked } = await hostedPage();
    const tab = await open(url);
    await tab.drop({
      'Package.ZIP': zipOf({
        'package\\catalog.json': make('catalog', { 'groups/0/controls/0/parts/0/prose': `![a](${url}/image.png)` }),
        'package/profile.json': make('profile'),
        '__MACOSX/package/._profile.json': make('profile'),
      }),
    });
    await expectHeading(tab, 'Both documents pass validation');
    await tab.click('Read');
    await poll(() => tab.text('.control')).toContain('(image: a)');
    await tab.drop({ 'profile.json': make('profile', { uuid: 'x' }) });
    await expectMessage(tab, 'Replaced package/profile.json');
    expect(asked).toEqual(['/page.html']);
    // Firefox looks for an icon of its own accord, and says that the policy blocked it.
    expect(tab.incidents.filter((incident) => !/blocked.*favicon/.test(incident))).toEqual([]);
  });

  it('keeps hostile names and text as text in every view', async () => {
    const tab = await open(pagePath());
    await tab.drop(hostileFiles());
    await expectHeading(tab, /fail/);
    for (const name of ['Read', 'Coverage', 'Compare', 'Convert', 'Files']) {
      await tab.click(name, 'nav');
      await poll(() => tab.texts('[aria-busy=true]')).toEqual([]);
      expect(await tab.page.$$('#injected, img')).toEqual([]);
    }
    expect(await tab.text('.file-rows')).toContain('<img id=injected');
    expect(tab.incidents).toEqual([]);
  });
});
