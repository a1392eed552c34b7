// What a person does in VS Code's window.
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';

export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 200 });

/** Opens a folder. The page can reach nothing but code-server. */
export async function openWorkbench(browser, origin, folder) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 860 } });
  context.setDefaultTimeout(60_000);
  await context.route(
    (url) => url.origin !== origin,
    (route) => route.abort(),
  );
  const page = await context.newPage();
  // Set SCREENSHOTS to a folder, to see what the test saw.
  const { SCREENSHOTS } = process.env;
  const screenshot = (name) => SCREENSHOTS && page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
  onTestFinished(async ({ task }) => {
    await screenshot(task.name);
    await context.close();
  });
  await page.goto(`${origin}/?folder=${folder}`);
  await page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();
  const { keyboard } = page;
  const textOf = async (selector) =>
    (await page.locator(selector).allInnerTexts()).join('\n').replaceAll('\u00a0', ' ');

  /** Types into the quick input, and takes its first row once that shows `label`. */
  async function pick(typed, label) {
    await keyboard.press('F1');
    await page.locator('.quick-input-box input').fill(typed);
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: label }).waitFor();
    await keyboard.press('Enter');
    await page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
  }

  return {
    page,
    keyboard,
    textOf,
    command: (name) => pick(`>${name}`, name),
    async open(name) {
      await page.locator('.explorer-folders-view .monaco-list-row', { hasText: name }).dblclick();
      await page.locator(`.editor-instance .monaco-editor[data-uri$="/${name}"] .view-line`).first().waitFor();
    },
    /** Puts the cursor just inside the last `needle` of `text`, which the active editor shows. */
    goTo(text, needle) {
      const lines = text.slice(0, text.lastIndexOf(needle) + 1).split('\n');
      return pick(`:${lines.length}:${lines.at(-1).length + 1}`, `line ${lines.length}`);
    },
    problems: () => textOf('.markers-panel .monaco-list-row'),
    activeFile: () => textOf('.tab.active .label-name'),
    screenshot,
  };
}
