// Drives Chromium and Firefox through one interface, as a person would: by what things are called.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { BROWSERS, launchBrowser } from '../../bench/page-browser.ts';
import { describeWithProgram } from '../report/support.ts';

export const poll = (read) => expect.poll(read, { timeout: 60_000 });
export const PHONE = { width: 390, height: 760 };

class Tab {
  /** Requests, policy violations, errors and dialogs: all that must never happen. */
  incidents = [];

  constructor(page, downloads) {
    this.page = page;
    this.downloads = downloads;
  }

  /** The texts of the visible elements that match. */
  texts(selector) {
    return this.page.$$eval(selector, (found) =>
      found.filter((each) => each.checkVisibility()).map((each) => each.textContent.replace(/\s+/g, ' ').trim()),
    );
  }

  async text(selector) {
    return (await this.texts(selector)).join('\n');
  }

  /** Waits for a visible button, link, label or summary whose text starts with `name`. */
  async find(name, within = 'body') {
    const finding = (name, within) =>
      [...document.querySelectorAll(`${within} :is(button, a, label, summary)`)].find(
        (each) => each.textContent.trim().startsWith(name) && each.checkVisibility() && !each.disabled,
      );
    await poll(() => this.page.evaluate(`Boolean((${String(finding)})(...${JSON.stringify([name, within])}))`)).toBe(
      true,
    );
    return this.page.evaluateHandle(finding, name, within);
  }

  async click(name, within) {
    const element = await this.find(name, within);
    await element.evaluate((each) => each.scrollIntoView({ block: 'center' }));
    await element.click();
  }

  /** Presses Tab until the focus is on what starts with `name`. */
  async tabTo(name) {
    const focused = () => {
      const { labels, textContent, tagName } = document.activeElement;
      return /^(BODY|MAIN|DIALOG)$/.test(tagName) ? '' : (labels?.[0]?.textContent ?? textContent).trim();
    };
    for (let presses = 0; presses < 80; presses++) {
      if ((await this.page.evaluate(focused)).startsWith(name)) return;
      await this.page.keyboard.press('Tab');
    }
    throw new Error(`the keyboard never reached ${name}`);
  }

  async press(name, key = 'Enter') {
    await this.tabTo(name);
    await this.page.keyboard.press(key);
  }

  /** Drops files, given by name as text, bytes, a JSON value, or `{ megabytes }` of spaces. */
  drop(files) {
    const encoded = Object.entries(files).map(([name, content]) => {
      const isRaw = typeof content === 'string' || content instanceof Uint8Array;
      return [
        name,
        content.megabytes ?? Buffer.from(isRaw ? content : JSON.stringify(content, null, 2)).toString('base64'),
      ];
    });
    return this.page.evaluate((encoded) => {
      const transfer = new DataTransfer();
      for (const [name, content] of encoded) {
        const parts =
          typeof content === 'number'
            ? Array(content).fill(new Blob([' '.repeat(2 ** 20)]))
            : [Uint8Array.from(atob(content), (character) => character.charCodeAt(0))];
        transfer.items.add(new File(parts, name));
      }
      const event = new DragEvent('drop', { bubbles: true, cancelable: true });
      document.body.dispatchEvent(Object.defineProperty(event, 'dataTransfer', { value: transfer }));
    }, encoded);
  }

  /** Clicks a button that opens the file dialog, and picks these paths in it. */
  async pick(name, ...paths) {
    // Firefox's driver cannot answer the dialog, so it is kept shut and its input is filled.
    await this.page.evaluate(() =>
      addEventListener('click', (event) => event.target.type === 'file' && event.preventDefault()),
    );
    await this.click(name);
    await (await this.page.$('input[type=file]')).uploadFile(...paths);
  }

  /** The bytes of a file that the page has just offered. */
  async downloaded(name) {
    const path = join(this.downloads, name);
    await poll(() => existsSync(path) && readFileSync(path).length > 0 && !existsSync(`${path}.part`)).toBe(true);
    const content = readFileSync(path);
    rmSync(path);
    return content;
  }

  /** No serious finding of axe-core, nothing wider than the screen, and no incident so far. */
  async expectSound() {
    await this.page.evaluate(`${axe.source}; undefined`);
    const faults = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'] });
      const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
      const { scrollWidth, clientWidth } = document.documentElement;
      return [
        ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ...(scrollWidth > clientWidth ? [`${scrollWidth} px wide`] : []),
      ];
    });
    expect([...faults, ...this.incidents]).toEqual([]);
  }
}

/** Runs a suite in each browser. It is given `open(pathOrUrl, { viewport, prepare })` and the browser's name. */
export function inEachBrowser(title, suite, programs = BROWSERS) {
  for (const program of programs) {
    describeWithProgram(program, `${title}, in ${program}`, () => {
      let browser;
      let downloads;
      beforeAll(async () => {
        downloads = mkdtempSync(join(tmpdir(), 'oscal-downloads-'));
        browser = await launchBrowser(program, downloads);
      });
      afterAll(async () => {
        await browser?.close();
        rmSync(downloads, { recursive: true });
      });

      suite(async (address, { viewport = { width: 1280, height: 800 }, prepare } = {}) => {
        const url = /^(file|http):/.test(address) ? address : pathToFileURL(address).href;
        const page = await browser.newPage();
        onTestFinished(() => page.close());
        const tab = new Tab(page, downloads);
        // Firefox draws the arrow of a <details> with a font of its own.
        const isOwn = (other) => other.split('#')[0] === url.split('#')[0] || /^(blob:|data:font)/.test(other);
        page.on('request', (request) => isOwn(request.url()) || tab.incidents.push(request.url()));
        page.on('pageerror', (error) => tab.incidents.push(String(error)));
        page.on('console', (message) => tab.incidents.push(message.text()));
        page.on('dialog', (dialog) => tab.incidents.push(`dialog: ${dialog.message()}`) && dialog.accept());
        await page.setViewport(viewport);
        await prepare?.(page);
        await page.goto(url);
        if (page.isJavaScriptEnabled()) {
          await page.evaluate(() =>
            addEventListener('securitypolicyviolation', (event) => console.log(`blocked: ${event.violatedDirective}`)),
          );
        }
        return tab;
      }, program);
    });
  }
}
