import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { example, examples } from '../lsp/editor.ts';
import { describeWithProgram, programOnPath } from '../report/support.ts';
import { folderWith } from '../support/command.ts';
import { catalogYaml } from '../support/documents.mjs';
import { startCodeServer } from './code-server.ts';
import { eventually, openWorkbench } from './workbench.ts';

const ssp = example('ssp.yaml');

describeWithProgram('code-server', 'the packed extension in VS Code', () =>
  describeWithProgram('chromium', 'through Chromium', () => {
    let codeServer, browser;
    beforeAll(async () => {
      codeServer = await startCodeServer();
      browser = await chromium.launch({ executablePath: programOnPath('chromium'), args: ['--disable-quic'] });
    });
    afterAll(async () => {
      await browser?.close();
      await codeServer?.stop();
    });

    it('takes a plan to no problems, with every feature', { timeout: 300_000 }, async () => {
      const folder = folderWith({ ...examples(), 'other.json': { catalog: ['not OSCAL'], uuid: 'x' } });
      const code = await openWorkbench(browser, codeServer.origin, folder);
      const { keyboard, textOf } = code;
      await code.command('Problems: Focus on Problems View');
      await code.open('other.json');
      await code.open('ssp.yaml');
      await eventually(code.problems).toMatch(/`ac-1_period` names no parameter/);
      expect(await code.problems()).not.toContain('other.json');
      await code.screenshot('problems');

      await code.goTo(ssp, 'ac-1_period');
      await keyboard.press('Control+.');
      await eventually(() => textOf('.action-widget')).toContain('ac-01_period');
      await code.screenshot('quick-fix');
      await keyboard.press('Enter');
      await eventually(code.problems).not.toContain('ac-1_period');

      await code.goTo(ssp, 'ac-1\n');
      await code.command('Show or Focus Hover');
      await eventually(() => textOf('.monaco-hover')).toContain('Review every account monthly.');
      await code.screenshot('hover-control');
      await keyboard.press('Escape');
      await code.goTo(ssp, 'by-components');
      await code.command('Show or Focus Hover');
      await eventually(() => textOf('.monaco-hover')).toContain('component-uuid');
      await code.screenshot('hover-members');
      await keyboard.press('Escape');

      await code.goTo(ssp, 'ac-1\n');
      await keyboard.press('Control+Space');
      await eventually(() => textOf('.suggest-widget')).toMatch(/ac-1[^]*ac-2/);
      await code.screenshot('completion');
      await keyboard.press('Escape');

      await keyboard.press('Shift+F12');
      await eventually(() => textOf('.ref-tree')).toMatch(/catalog\.xml[^]*profile\.json[^]*ssp\.yaml/);
      await code.screenshot('references');
      await keyboard.press('Escape');

      await keyboard.press('F2');
      await code.page.locator('.rename-box input').fill('review');
      await code.screenshot('rename');
      await keyboard.press('Enter');
      const saved = (name) => readFileSync(join(folder, name), 'utf8');
      await eventually(() => saved('profile.json')).toContain('["review", "ac-2"]');
      await eventually(() => saved('catalog.xml')).toContain('<control id="review">');

      await keyboard.press('F12');
      await eventually(code.activeFile).toBe('catalog.xml');

      await code.open('ssp.yaml');
      await code.goTo(ssp, '1.10');
      await keyboard.press('Control+.');
      await eventually(() => textOf('.action-widget')).toContain('1.10');
      await keyboard.press('Enter');
      await eventually(() => textOf('.markers-panel')).toContain('No problems have been detected');
    });

    it('fixes all findings like one, in files that are not open', { timeout: 300_000 }, async () => {
      const misspelt = catalogYaml().replace('last-modified', 'lastModified');
      const folder = folderWith({ 'one.yaml': misspelt, 'two.yaml': misspelt });
      const code = await openWorkbench(browser, codeServer.origin, folder);
      await code.command('Problems: Focus on Problems View');
      await code.open('one.yaml');
      await eventually(code.problems).toContain('lastModified');
      await code.goTo(misspelt, 'lastModified');
      await code.keyboard.press('Control+.');
      await eventually(() => code.textOf('.action-widget')).toContain('Fix all like this');
      await code.keyboard.press('ArrowDown');
      await code.screenshot('fix-all');
      await code.keyboard.press('Enter');
      await eventually(() => code.textOf('.markers-panel')).toContain('No problems have been detected');
      await code.command('File: Save All');
      await eventually(() => readFileSync(join(folder, 'two.yaml'), 'utf8')).toBe(catalogYaml());
    });

    it("uses the workspace's settings only once it is trusted", { timeout: 300_000 }, async () => {
      const folder = folderWith({
        'ssp.yaml': ssp.replace('profile.json', 'https://example.com/profile.json'),
        'baselines/profile.json': example('profile.json'),
        'baselines/catalog.xml': example('catalog.xml'),
        '.vscode/settings.json': { 'oscalValidate.resolve': ['baselines'] },
      });
      const code = await openWorkbench(browser, codeServer.origin, folder);
      await code.command('Problems: Focus on Problems View');
      await code.open('ssp.yaml');
      await eventually(code.problems).toContain('Unverifiable');
      await eventually(() => code.textOf('.statusbar')).toContain('Restricted Mode');
      await code.screenshot('restricted');

      await code.command('Manage Workspace Trust');
      await code.page
        .getByRole('button', { name: /^Trust\b/ })
        .first()
        .click();
      await eventually(code.problems).toContain('`ac-1_period` names no parameter');
      expect(await code.problems()).not.toContain('Unverifiable');
      await code.command('Preferences: Open Workspace Settings');
      await code.keyboard.type('oscalValidate');
      await eventually(() => code.textOf('.settings-editor')).toContain('supply imports');
      await code.screenshot('settings');
    });
  }),
);
