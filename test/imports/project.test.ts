// What a run may quote, follow and skip.
import { closeSync, openSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stage } from '../cli/scenario.ts';
import { run } from '../support/command.ts';
import { make, profileOf } from '../support/documents.mjs';

const broken = 'catalog:\n  uuid: 1\n  metadata: *CANARY\n';

describe("an import's parser message is shown", () => {
  const files = { 'top/package/p.json': profileOf('../other/c.yaml'), 'top/other/c.yaml': broken };
  const isShown = (more, ...args) =>
    stage({ ...files, ...more }, 'top/package')
      .cli('p.json', ...args)
      .said.includes('CANARY');

  it('not from outside the project', () => expect(isShown({})).toBe(false));
  it('from the same repository', () => expect(isShown({ 'top/.git/HEAD': '' })).toBe(true));
  it('from the same trestle workspace', () => expect(isShown({ 'top/.trestle/config.ini': '' })).toBe(true));
  it('from --resolve', () => expect(isShown({}, '--resolve', '../other')).toBe(true));
});

it.each([
  ['changes', 'p.json', 'p.json'],
  ['init', 'ssp', '--import', 'p.json'],
  ['resolve', 'p.json'],
])('%s shows no parser message from outside the project', (...args) => {
  const { status, said } = stage({ 'package/p.json': profileOf('../c.yaml'), 'c.yaml': broken }, 'package').cli(
    ...args,
  );
  expect([status, said.includes('CANARY')]).toEqual([1, false]);
});

it("lists no parameter's choices from outside the project", () => {
  const outside = make('catalog', { 'groups/0/controls/0/params/0/select': { choice: ['CANARY'] } });
  const files = { 'package/s.json': make('ssp', { 'import-profile/href': '../c.json' }), 'c.json': outside };
  const report = stage(files, 'package').json('s.json');
  expect(report.findings.map(({ code }) => code)).toEqual(['PARAMETER_VALUE_NOT_OFFERED']);
  expect(JSON.stringify(report)).not.toContain('CANARY');
});

it('follows an import out of the project, and shows nothing of it', () => {
  const outside = make('catalog', { 'metadata/title': 'CANARY', 'metadata/version': 'CANARY' });
  const { json } = stage({ 'package/p.json': profileOf('../c.json', ['a-1', 'a-9']), 'c.json': outside }, 'package');
  const report = json('p.json');
  expect(report.findings.map(({ code }) => code)).toEqual(['REFERENCE_UNRESOLVED']);
  expect(JSON.stringify(report)).not.toContain('CANARY');
});

it.skipIf(process.platform === 'win32')('follows no link out of the project, and says so', () => {
  const { cwd, json, cli } = stage({ 'package/c.json': make('catalog'), 'outside/c.yaml': broken }, 'package');
  symlinkSync('../outside', join(cwd, 'folder'));
  symlinkSync('../outside/c.yaml', join(cwd, 'file.yaml'));
  const found = (path) => json(path).findings.map((finding) => `${finding.code} ${finding.path}`);
  expect(found('.')).toEqual(['DOCUMENT_NOT_CHECKED file.yaml', 'DOCUMENT_NOT_CHECKED folder']);
  for (const pattern of ['**/*.yaml', '*/c.*']) expect(cli(pattern).said).not.toContain('CANARY');
  expect(found('file.yaml')).toEqual(['DOCUMENT_UNREADABLE file.yaml']);
});

describe('a folder run', () => {
  const files = { 'c.json': make('catalog'), 'notes.md': 'Notes', 'package.json': { name: 'x' } };

  it('names what it skipped', () => {
    expect(stage(files).json('.')).toMatchObject({ skipped: 2, skippedFiles: ['notes.md', 'package.json'] });
  });

  it('is no pass where the only file is empty', () => {
    const { status, said } = stage({ 'ssp.json': '' }).cli('.');
    expect([status, said]).toEqual([2, expect.stringContaining('DOCUMENT_NOT_CHECKED')]);
  });

  it('does not take its own redirected report for an empty document', () => {
    const { cwd } = stage(files);
    const report = openSync(join(cwd, 'report.json'), 'w');
    const { status } = run(['.', '--fail-on', 'unverifiable'], { cwd, stdio: ['ignore', report, 'pipe'] });
    closeSync(report);
    expect(status).toBe(0);
  });

  it('renews its own report, but no other file that it read', () => {
    const { cli } = stage(files);
    const status = (output) => cli('.', '--format', 'json', '--output', output).status;
    expect(['report.json', 'report.json', 'package.json'].map(status)).toEqual([0, 0, 2]);
  });
});
