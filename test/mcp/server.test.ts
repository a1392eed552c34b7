import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folderWith, run, runJson } from '../support/command.ts';
import { catalogXml, catalogYaml, control, make, uuid, wholePackage } from '../support/documents.mjs';
import { connect } from './client.ts';

it('offers only read-only tools, and says what findings are not', async () => {
  const { client } = await connect(folderWith());
  const { tools } = await client.listTools();
  expect(tools.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual(
    ['validate', 'rule', 'check_patch', 'shape', 'control', 'coverage', 'changes', 'init'].map((name) => [name, true]),
  );
  expect(client.getInstructions()).toMatch(/structural.*no evidence that a control is implemented/);
});

it('refuses a wrong flag at once, and ends with its input', () => {
  expect(run(['mcp', '--root', 'no-such-folder'])).toMatchObject({ status: 2, stdout: '' });
  expect(run(['mcp'], { input: '' })).toMatchObject({ status: 0, stdout: '' });
});

describe('validate', () => {
  it("pages through the command's findings, with totals and caveats on each page", async () => {
    const controls = Array.from({ length: 60 }, (_, at) => control(`c-${at}`, { title: 5 }));
    const files = {
      'c.json': make('catalog', { 'groups/0/controls': controls }),
      'ssp.json': make('ssp'),
      'x.json': '{}',
    };
    const folder = folderWith(files);
    const { validate } = await connect(folder);
    const { report } = runJson(['.'], { cwd: folder });
    const findings = [];
    for (let page = 1; page;) {
      const result = await validate('.', { page });
      expect(result).toMatchObject({ page, pages: 3, totalFindings: 62, summary: report.summary });
      expect(result.caveats.join(' ')).toMatch(/not a pass.*Skipped 1 file.*no evidence/);
      findings.push(...result.findings);
      page = result.nextPage;
    }
    expect(findings).toEqual(report.findings);
    expect(await validate('*.json', { severity: 'UNVERIFIABLE' })).toMatchObject({
      totalFindings: 2,
      summary: report.summary,
      skipped: 1,
    });
    expect(await validate('.', { page: 4 })).toEqual({ error: 'there is no page 4: the findings fill 3 pages' });
    expect((await validate('.', { page: 0 })).error).toContain('page');
  });

  it('is never stale', async () => {
    const folder = folderWith(wholePackage());
    const { validate } = await connect(folder);
    expect((await validate('ssp.json')).findings).toEqual([]);
    writeFileSync(
      join(folder, 'profile.json'),
      JSON.stringify(make('profile', { 'imports/0/include-controls/0/with-ids': ['a-2'] })),
    );
    expect((await validate('ssp.json')).findings).toMatchObject([{ code: 'REFERENCE_UNRESOLVED' }]);
  });

  it('counts what a configuration silences', async () => {
    const folder = folderWith({
      'in/c.yaml': catalogYaml('1.10'),
      'config.json': { levels: { TYPE_MISMATCH: 'off' } },
    });
    const { validate } = await connect(folder, '--root', 'in', '--config', 'config.json');
    expect(await validate('c.yaml')).toMatchObject({ findings: [], silenced: { configuration: 1 } });
  });

  it('takes paths from the root, and flags from where it was started', async () => {
    const folder = folderWith({ 'in/p.json': make('profile'), 'in/lib/catalog.json': make('catalog') });
    const { validate } = await connect(folder, '--root', 'in', '--resolve', 'in/lib');
    for (const path of ['p.json', join(folder, 'in/p.json'), 'lib/../p.json', join(folder, 'in/p*.json')])
      expect(await validate(path)).toMatchObject({ findings: [], documents: [{ path: 'p.json' }] });
  });
});

describe('the root', () => {
  async function confined() {
    const folder = folderWith({
      'out/secret.json': make('catalog', { uuid: 'SECRET' }),
      'out/secret.txt': '',
      'in/good.json': make('catalog'),
      'in/up.json': make('profile', { 'imports/0/href': '../out/secret.json' }),
      'in/linked.json': make('profile', { 'imports/0/href': 'file.json' }),
      'in/nosy.json': make('profile', { 'imports/0/href': 'keys.json' }),
      'in/keys.json': '{"key": SECRET',
      'in/keys.yaml': 'SECRET: SECRET',
      'in/notes.md': 'SECRET: [ {"catalog": {"uuid": SECRET',
      'in/.env': 'KEY=SECRET',
    });
    symlinkSync('../out', join(folder, 'in/folder'));
    symlinkSync('../out/secret.json', join(folder, 'in/file.json'));
    return { folder, ...(await connect(join(folder, 'in'))) };
  }

  it('refuses paths that leave it, whether or not they exist', async () => {
    const { folder, call } = await confined();
    const paths = ['..', '../out/secret.json', '../out/none.json', '../*/*.json', join(folder, 'out/secret.json')];
    for (const path of [...paths, 'file.json', 'folder', 'folder/secret.json', 'folder/none.json', 'folder/*.json']) {
      expect((await call('validate', { path })).error, path).toMatch(/: it is outside the root$/);
      expect((await call('check_patch', { path, patch: [] })).error, path).toMatch(/: it is outside the root$/);
    }
  });

  it('holds folders, globs and imports, and shows nothing of files that are not OSCAL', async () => {
    const { call, validate } = await confined();
    for (const path of [
      '.',
      '**/*',
      '*/*',
      '{../out,.}/*.json',
      'keys.json',
      'keys.yaml',
      'notes.md',
      '.env',
      'nosy.json',
    ]) {
      const answers = [
        await validate(path),
        await call('check_patch', { path, patch: [{ op: 'remove', path: '/key' }] }),
      ];
      expect(JSON.stringify(answers), path).not.toMatch(/SECRET|folder\/secret/);
    }
    expect((await validate('**/*')).documents.map(({ path }) => path)).toEqual([
      'good.json',
      'linked.json',
      'nosy.json',
      'up.json',
    ]);
    for (const path of ['up.json', 'linked.json'])
      expect((await validate(path)).findings[0].message).toContain('outside the root');
  });

  it('waits on neither standard input nor a pipe', async () => {
    const { folder, validate } = await confined();
    execFileSync('mkfifo', [join(folder, 'in/pipe.json')]);
    expect((await validate('-')).error).toContain('standard input');
    expect((await validate('./-')).error).toContain('no such file');
    expect((await validate('pipe.json')).error).toContain('not a regular file');
    expect(JSON.stringify((await validate('.')).findings)).toContain('not a regular file');
    expect((await validate('a\0b')).error).toMatch(/^cannot read `a\\u0000b`/);
    expect((await validate('good.json')).findings).toEqual([]);
  });
});

it('describes codes and rules', async () => {
  const { call } = await connect(folderWith());
  for (const id of ['CONSTRAINT_NOT_UNIQUE', 'oscal-catalog-controls'])
    expect(await call('rule', { id })).toEqual(runJson(['rule', id]).report);
  expect(await call('rule', {})).toEqual(runJson(['rule']).report);
  expect((await call('rule', { id: 'TYPE_MISMACH' })).error).toContain('did you mean `TYPE_MISMATCH`?');
});

describe('check_patch', () => {
  it.each([
    ['c.json', JSON.stringify(make('catalog'), null, 2)],
    ['c.yaml', catalogYaml()],
    ['c.xml', catalogXml()],
  ])('says what a patch to %s resolves and introduces, and writes nothing', async (path, valid) => {
    const text = valid.replace(uuid(100), 'nope');
    const folder = folderWith({ [path]: text });
    const patch = [
      { op: 'replace', path: '/catalog/uuid', value: uuid(1) },
      { op: 'remove', path: '/catalog/metadata/title' },
    ];
    expect(await (await connect(folder)).call('check_patch', { path, patch })).toMatchObject({
      totals: { resolved: 1, introduced: 1, untouched: 0 },
      resolved: [{ label: 'F1', code: 'DATATYPE_MISMATCH' }],
      introduced: [{ code: 'REQUIRED_PROPERTY_MISSING' }],
      deletions: [{ location: '/catalog/metadata/title' }],
      diff: expect.stringContaining(uuid(1)),
    });
    expect(readFileSync(join(folder, path), 'utf8')).toBe(text);
  });

  it('refuses in plain words', async () => {
    const { call } = await connect(folderWith(wholePackage()));
    const error = async (path, patch) => (await call('check_patch', { path, patch })).error;
    expect(await error('.', [])).toContain('must be one file');
    expect(await error('ssp.json', [{ op: 'add', path: '/a' }])).toContain('needs a `value`');
    expect(await error('ssp.json', [{ op: 'remove', path: '/nothing' }])).toMatch(/^[^\n]*\/nothing[^\n]*$/);
    expect(await error('ssp.json', 'remove it')).toContain('patch');
  });
});
