import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { hostileFiles, logCommands, TERMINAL_CONTROLS } from './support.ts';

function validateHostile(...flags) {
  const files = hostileFiles();
  return run([...flags, '--', ...Object.keys(files)], { cwd: folderWith(files) });
}

describe.skipIf(process.platform === 'win32')("a document's text and name stay text", () => {
  it.each(['text', 'json', 'sarif', 'html'])('%s holds no log command and no terminal control', (format) => {
    const { stdout, stderr } = validateHostile('--all', '--format', format);
    expect(stdout).toContain('stop-commands');
    expect(logCommands(stdout + stderr)).toEqual([]);
    expect(stdout + stderr).not.toMatch(TERMINAL_CONTROLS);
  });

  it('JSON still gives every name back exactly', () => {
    const { documents } = JSON.parse(validateHostile('--format', 'json').stdout);
    expect(documents.map(({ path }) => path)).toEqual(Object.keys(hostileFiles()).sort());
  });

  it('github holds one annotation for each finding, with only our properties', () => {
    const { findings } = JSON.parse(validateHostile('--format', 'json').stdout);
    const { stdout } = validateHostile('--format', 'github');
    expect(stdout).not.toMatch(TERMINAL_CONTROLS);
    expect(logCommands(stdout)).toHaveLength(findings.length);
    const form = /^::\w+ file=[^,:]+,line=(\d+),endLine=\d+,col=\d+,endColumn=\d+,title=(F\d+) [A-Z_]+::/gm;
    expect([...stdout.matchAll(form)].map(([, line, label]) => [label, Number(line)])).toEqual(
      findings.map(({ label, line }) => [label, line]),
    );
    expect(stdout).toContain('file=a%2Cline=9%3A%3Ab.json,');
    expect(stdout).toContain('x%250A::error');
  });

  it('SARIF messages hold no link or placeholder', () => {
    const [{ results }] = JSON.parse(validateHostile('--format', 'sarif').stdout).runs;
    const messages = results.map(({ message }) => message.text).join('\n');
    expect(messages).toContain('javascript:');
    expect(messages.replace(/\\[\\[\]]|\{\{|\}\}/g, '')).not.toMatch(/[[\]{}]/);
  });

  it('the job summary renders to our elements alone', () => {
    const { report } = runJson(['.'], { cwd: folderWith(hostileFiles()) });
    const page = new MarkdownIt({ html: true, linkify: true }).render(renderMarkdown(report));
    expect(page).toContain('&lt;img');
    expect(['h2', 'h3', 'p', 'strong', 'ul', 'li', 'pre', 'code']).toEqual(
      expect.arrayContaining(page.match(/(?<=<)\w+/g)),
    );
  });
});
