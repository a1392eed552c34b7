import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { folderWith, run } from '../support/command.ts';
import { poll } from './browsers.ts';

/** Writes the page with the built command. */
export function pagePath() {
  const cwd = folderWith();
  run(['page', '--out', 'page.html'], { cwd });
  return join(cwd, 'page.html');
}

/** Serves the page on loopback. `asked` collects the path of every request. */
export async function hostedPage() {
  const page = readFileSync(pagePath());
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader('content-type', 'text/html').end(page);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/page.html`, asked };
}

export const expectHeading = (tab, heading) => poll(() => tab.text('h1')).toMatch(heading);
export const expectMessage = (tab, message) => poll(() => tab.text('.messages')).toMatch(message);
export const errorCount = async (tab) => Number(await tab.text('.tiles [data-count=ERROR]'));
