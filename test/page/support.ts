import { join } from 'node:path';
import { folderWith, run } from '../support/command.ts';
import { poll } from './browsers.ts';

/** Writes the page with the built command. */
export function pagePath() {
  const cwd = folderWith();
  run(['page', '--out', 'page.html'], { cwd });
  return join(cwd, 'page.html');
}

export const expectHeading = (tab, heading) => poll(() => tab.text('h1')).toMatch(heading);
export const expectMessage = (tab, message) => poll(() => tab.text('.messages')).toMatch(message);
export const errorCount = async (tab) => Number(await tab.text('.tiles [data-count=ERROR]'));
