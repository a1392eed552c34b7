import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import reportSchema from '../../schemas/report.schema.json' with { type: 'json' };
import { CODES } from '../../src/findings/codes.ts';
import { validate } from '../../src/index.ts';
import { validateFiles } from '../../src/node/index.ts';
import { COMMAND, folderWith, run, runJson } from '../support/command.ts';
import { catalogXml, catalogYaml, control, make, wholePackage } from '../support/documents.mjs';

const broken = make('catalog', { uuid: 'nope' });
const manyMistakes = (count) =>
  make('catalog', { 'groups/0/controls': Array.from({ length: count }, (_, at) => control(`a-${at}`, { title: at })) });
const pathsOf = ({ report }) => report.documents.map(({ path }) => path);

describe('inputs', () => {
  const files = {
    'b/c.YML': catalogYaml(),
    'a.xml': catalogXml(),
    'package.json': { name: 'x' },
    'notes.md': '',
    'node_modules/d.json': broken,
  };

  it('are found in folders, with other files skipped and counted', () => {
    const result = runJson(['.', 'a.xml'], { cwd: folderWith(files) });
    expect([result.status, pathsOf(result), result.report.skipped]).toEqual([0, ['a.xml', 'b/c.YML'], 2]);
  });

  it('are found by glob, or come on standard input', () => {
    expect(pathsOf(runJson(['**/*.{xml,YML}'], { cwd: folderWith(files) }))).toEqual(['a.xml', 'b/c.YML']);
    expect(pathsOf(runJson(['-'], { input: catalogYaml() }))).toEqual(['<stdin>']);
  });

  it('are never skipped for being damaged, and do not stop the rest', () => {
    const { status, report } = runJson(['.', 'gone.json'], {
      cwd: folderWith({ 'a.json': '{\n"catalog": {"uuid": ', 'b.json': broken }),
    });
    expect(status).toBe(2);
    expect(report.findings.map(({ path, line, code }) => `${path}:${line} ${code}`)).toEqual([
      'a.json:2 DOCUMENT_UNREADABLE',
      'b.json:3 DATATYPE_MISMATCH',
      'gone.json:1 DOCUMENT_UNREADABLE',
    ]);
  });

  it.each([
    [`\`\`\`yaml\n${catalogYaml()}\`\`\`\n`, 1, 'code fence'],
    [catalogYaml().replace('title: ', 'title:\u00a0'), 4, 'plain space'],
  ])('that were pasted from elsewhere get the cause', (input, line, cause) => {
    expect(runJson(['-'], { input }).report.findings).toMatchObject([
      { line, message: expect.stringContaining(cause) },
    ]);
  });

  it('may be none only with --skip-foreign', () => {
    const cwd = folderWith({ 'package.json': { name: 'x' } });
    expect(
      [['.'], ['*.xml'], ['package.json'], ['package.json', '--skip-foreign']].map((args) => run(args, { cwd }).status),
    ).toEqual([2, 2, 2, 0]);
  });

  it('may lie beside a loop of links', () => {
    const cwd = folderWith({ 'in/a.xml': catalogXml() });
    symlinkSync('..', join(cwd, 'in/up'));
    symlinkSync('loop.json', join(cwd, 'loop.json'));
    const { status, report } = runJson(['.'], { cwd });
    expect([status, report.documents.length]).toEqual([2, 2]);
    expect(report.findings).toMatchObject([{ path: 'loop.json', message: expect.stringContaining('loop') }]);
  });
});

describe('the report', () => {
  it('fits the published schema, and is what the library returns', async () => {
    const folder = folderWith({
      ...wholePackage(),
      'catalog.json': broken,
      'cut.json': '{"catalog": {"uuid"',
      'lone/ssp.json': make('ssp', { 'import-profile/href': 'x' }),
    });
    const { report } = runJson([folder]);
    const fits = new Ajv({ allowUnionTypes: true }).compile(reportSchema);
    expect(fits(report) || fits.errors).toBe(true);
    expect(await validateFiles([folder])).toEqual(report);
  });

  it('is the same in any locale, time zone and order of arguments', () => {
    const cwd = folderWith({ 'I.json': broken, 'ı.json': broken, 'a.json': manyMistakes(1200) });
    const elsewhere = { ...process.env, LC_ALL: 'tr_TR.UTF-8', TZ: 'Pacific/Chatham' };
    expect(run(['ı.json', 'a.json', 'I.json'], { cwd, env: elsewhere }).stdout).toBe(
      run(['I.json', 'a.json', 'ı.json'], { cwd }).stdout,
    );
  });

  it('folds a long run of one kind, unless given --all', () => {
    const cwd = folderWith({ 'a.json': manyMistakes(30) });
    const shown = (...args) => run(['a.json', ...args], { cwd }).stdout;
    expect([shown().match(/^F\d+ /gm).length, shown('--all').match(/^F\d+ /gm).length]).toEqual([3, 30]);
    expect(shown()).toContain('27 more findings with this cause');
  });

  it('says what a clean run does not show', () => {
    expect(run(['-'], { input: catalogXml() }).stdout).toContain('no evidence that a control is implemented');
  });

  it('never prints a long value whole, nor a raw escape', () => {
    const long = `\x1b[2J${'x '.repeat(500_000)}`;
    const input = JSON.stringify(
      make('catalog', {
        uuid: long,
        [long.slice(4)]: 1,
        'metadata/oscal-version': long,
        'back-matter/resources/0/rlinks/0/href': long.slice(4, -1),
      }),
    );
    for (const format of ['text', 'json']) {
      const { stdout } = run(['-', '--format', format], { input });
      expect(stdout.length).toBeLessThan(15_000);
      expect(stdout).not.toContain('\x1b');
    }
  });

  it('treats __proto__ and its kin as ordinary text', () => {
    const text = JSON.stringify(make('catalog', { 'groups/0/id': 'constructor' })).replace(
      '"title"',
      '"__proto__":{"title":1},"toString":1,"title"',
    );
    expect(validate(text).findings.map(({ location }) => location)).toEqual([
      '/catalog/metadata/__proto__',
      '/catalog/metadata/toString',
    ]);
  });

  it('shows a failure of its own as an error, not a pass', () => {
    const host = { read: () => undefined, identify: (path) => (path === 'catalog.json' ? null.boom : path) };
    expect(validate(JSON.stringify(make('profile')), { host }).findings).toMatchObject([
      { code: 'INTERNAL_ERROR', severity: 'ERROR' },
    ]);
  });
});

describe('the exit code', () => {
  it('follows --fail-on', () => {
    const input = JSON.stringify(make('catalog', { 'back-matter/resources/0/rlinks': undefined }));
    const unsettled = JSON.stringify(make('ssp'));
    const exits = (text) =>
      ['error', 'warning', 'info', 'unverifiable'].map(
        (level) => run(['-', '--fail-on', level], { input: text, cwd: folderWith() }).status,
      );
    expect([exits(input), exits(unsettled)]).toEqual([
      [0, 1, 1, 1],
      [0, 0, 0, 1],
    ]);
  });

  it.each([
    [[], 'give a file'],
    [['a', '--fromat', 'json'], 'did you mean --format?'],
    [['a', '--format', 'pdf'], 'must be text'],
    [['a', '--resolve'], 'needs a value'],
    [['a', '--resolve', 'gone'], 'no such file'],
    [['a', '--oscal-version', '9'], 'not an OSCAL release'],
    [['a', '--now', 'today'], 'not a timestamp'],
    [['a', '--constraints', 'package.json'], 'package.json:'],
    [['rule', 'CONSTRAINT_NOT_UNIQE'], 'did you mean CONSTRAINT_NOT_UNIQUE?'],
  ])('is 2 for %j', (args, message) => {
    expect(run(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('output', () => {
  it('goes to --output, but never over an input or an import, even through a link', () => {
    const cwd = folderWith(wholePackage());
    symlinkSync('catalog.json', join(cwd, 'soft'));
    linkSync(join(cwd, 'profile.json'), join(cwd, 'hard'));
    const before = readdirSync(cwd);
    for (const target of ['ssp.json', 'catalog.json', 'soft', 'hard', 'no/folder'])
      expect(run(['ssp.json', '--output', target], { cwd }).status).toBe(2);
    expect(readdirSync(cwd)).toEqual(before);
    expect(run(['ssp.json', '--output', 'report.txt'], { cwd })).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(join(cwd, 'report.txt'), 'utf8')).toContain('No errors in 1 file');
  });

  it('takes its format from the extension, unless one is given', () => {
    const cwd = folderWith({ 'c.xml': catalogXml() });
    const opening = (name, ...more) => {
      run(['c.xml', '--output', name, ...more], { cwd });
      return readFileSync(join(cwd, name), 'utf8').slice(0, 9).toLowerCase();
    };
    expect([opening('r.html'), opening('s.html', '--format', 'text')]).toEqual(['<!doctype', 'no errors']);
  });

  it.skipIf(!existsSync('/dev/full'))('to a full disk is a plain failure', () => {
    const { status, stderr } = run(['-'], { input: catalogXml(), stdio: ['pipe', openSync('/dev/full', 'w'), 'pipe'] });
    expect([status, stderr]).toEqual([2, 'oscal-validate: cannot write to standard output: the disk is full\n']);
  });

  it('to a closed pipe ends quietly, and not with 0', async () => {
    const child = spawn(process.execPath, [COMMAND, '-']);
    child.stdout.destroy();
    child.stdin.end(catalogXml());
    const [[status], stderr] = await Promise.all([once(child, 'exit'), child.stderr.toArray()]);
    expect([status, stderr]).toEqual([2, []]);
  });

  it('is not begun if Ctrl-C comes first', async () => {
    const cwd = folderWith();
    const child = spawn(process.execPath, [COMMAND, '-', '--output', 'report.txt'], { cwd });
    // A write larger than the pipe returns only once the command is reading.
    await new Promise((resolve) => child.stdin.write(' '.repeat(2 ** 20), resolve));
    child.kill('SIGINT');
    expect([await once(child, 'exit'), readdirSync(cwd)]).toEqual([[null, 'SIGINT'], []]);
  });
});

describe('rule', () => {
  it('describes every code', () => {
    expect(runJson(['rule']).report.rules.map(({ id }) => id)).toEqual(Object.keys(CODES));
    expect(run(['rule', 'uuid_reused']).stdout).toContain('why:');
  });

  it.each([
    ['oscal-catalog-controls', 'each control has its own id'],
    ['model.metadata.hash', 'required: algorithm, value'],
    ['datatype.token', 'start with a letter'],
    ['identifier-reference', 'identifier-use'],
    ['metadata.hash.matches.algorithm-sha-256-sha3', 'our erratum hash-lengths'],
  ])('describes %s', (id, words) => {
    expect(run(['rule', id]).stdout).toContain(words);
  });
});
