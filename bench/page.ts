import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Browser, ElementHandle } from 'puppeteer-core';
import { COMMAND, moderateCatalog, ours } from './inputs.ts';
import { interleave, median, milliseconds, onPath, printTable, ratio, SCRATCH } from './measure.ts';
import { BROWSERS, launchBrowser } from './page-browser.ts';

/** Runs in the page. `timeTaken` is from choosing a file until a frame with the report has been drawn. */
const STOPWATCH = `
  addEventListener('click', (event) => event.target.type === 'file' && event.preventDefault());
  globalThis.timeTaken = new Promise((done) => {
    let start;
    addEventListener('change', () => (start = performance.now()), true);
    const afterFrame = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    new MutationObserver(() => document.querySelector('.report') && afterFrame())
      .observe(document.body, { childList: true, subtree: true });
  });
  performance.getEntriesByType('navigation')[0].loadEventEnd`;

/** Each round has a new tab and a new worker, so nothing has been read or optimised before. */
async function timeInNewTab(browser: Browser, pagePath: string): Promise<{ opening: number; checking: number }> {
  const tab = await browser.newPage();
  await tab.goto(pathToFileURL(pagePath).href);
  const opening = Number(await tab.evaluate(STOPWATCH));
  await tab.click('button.primary');
  await ((await tab.$('input[type=file]')) as ElementHandle<HTMLInputElement>).uploadFile(moderateCatalog());
  const checking = Number(await tab.evaluate('timeTaken'));
  await tab.close();
  return { opening, checking };
}

export async function page(rounds: number): Promise<void> {
  const pagePath = join(SCRATCH, 'page.html');
  execFileSync(process.execPath, [COMMAND, 'page', '--out', pagePath], { stdio: 'ignore' });
  const size = `${(statSync(pagePath).size / 1e6).toFixed(2)} MB`;
  const rows: string[][] = [];
  for (const program of BROWSERS.filter(onPath)) {
    const browser = await launchBrowser(program, SCRATCH);
    const runs = [];
    try {
      for (let round = 0; round < rounds; round++) {
        const { command } = interleave({ command: ours(moderateCatalog()) }, 1);
        runs.push({ command: command.ms, ...(await timeInNewTab(browser, pagePath)) });
      }
    } finally {
      await browser.close();
    }
    const [command, checking] = [median(runs.map((run) => run.command)), median(runs.map((run) => run.checking))];
    const opening = median(runs.map((run) => run.opening));
    rows.push([program, size, ...[opening, checking, command].map(milliseconds), ratio(checking, command)]);
  }
  printTable(
    'The page, on the 3.9 MB catalog',
    ['Browser', 'Size of the page', 'Opening the page', 'From choosing the file to its report', 'The command', 'Ratio'],
    rows,
  );
}
