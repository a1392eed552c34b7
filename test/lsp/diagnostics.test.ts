import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { run, runJson } from '../support/command.ts';
import {
  catalogXml,
  catalogYaml,
  control,
  make,
  uuid,
  wholePackage,
  expectXml,
  rulesXml,
} from '../support/documents.mjs';
import { codes, json, startEditor } from './editor.ts';

const MISSING = ['IMPORT_NOT_SUPPLIED', 'REFERENCE_UNVERIFIABLE'];
const onlyA2 = () => json(make('profile', { 'imports/0/include-controls/0/with-ids': ['a-2'] }));
const houseRule = (version) => `<metaschema-meta-constraints xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0">
<context><metapath target="/catalog/metadata"/><constraints>
<expect id="house" target="." test="version = '${version}'"><message>Wrong version.</message></expect>
</constraints></context></metaschema-meta-constraints>`;

describe('diagnostics', () => {
  it.each([
    ['c.json', json(make('catalog')), '"nope"'],
    ['bom.json', `\uFEFF${JSON.stringify(make('catalog'))}`, '"nope"'],
    ['c.yaml', catalogYaml().replaceAll('\n', '\r\n'), 'nope'],
    ['c.xml', catalogXml(), 'nope'],
  ])('follow the typing in %s', async (name, text, marked) => {
    const editor = await startEditor();
    expect(await editor.open(name, text)).toEqual([]);
    const [diagnostic, ...others] = await editor.replace(name, uuid(100), 'nope');
    expect(others).toEqual([]);
    expect(diagnostic).toMatchObject({ code: 'DATATYPE_MISMATCH', severity: 1, source: 'oscal-validate' });
    expect(diagnostic.message).toContain('\nhelp: ');
    expect(diagnostic.codeDescription.href).toMatch(/^https:/);
    expect(editor.text(name, diagnostic.range)).toBe(marked);
    expect(await editor.replace(name, 'nope', uuid(100))).toEqual([]);
  });

  it("are the command's findings, with related places in other files", async () => {
    const ssp = make('ssp', { 'control-implementation/implemented-requirements/0/control-id': 'a-3' });
    const editor = await startEditor({ ...wholePackage(), 'ssp.json': ssp });
    const diagnostics = await editor.open('ssp.json');
    const { findings } = runJson(['ssp.json'], { cwd: editor.folder }).report;
    expect(diagnostics.map(({ message }) => message)).toEqual(findings.map((f) => `${f.message}\nhelp: ${f.help}`));
    await editor.open('catalog.json');
    const [{ location }] = diagnostics[0].relatedInformation;
    expect(editor.text(location.uri, location.range)).toBe('"a-3"');
  });

  it('show what is unverifiable, but not as an error', async () => {
    const diagnostics = await (await startEditor()).open('ssp.json', json(make('ssp')));
    expect(codes(diagnostics)).toEqual(MISSING);
    for (const each of diagnostics)
      expect(each).toMatchObject({ severity: 3, message: expect.stringMatching(/^Unverifiable/) });
  });

  it('stop at a limit, and count the rest', async () => {
    const controls = Array.from({ length: 1200 }, (_, at) => control(`c-${at}`, { title: 5 }));
    const diagnostics = await (
      await startEditor()
    ).open('c.json', json(make('catalog', { 'groups/0/controls': controls })));
    expect(diagnostics).toHaveLength(1001);
    expect(diagnostics.at(-1).message).toContain('200 more findings not shown, of 1200');
  });

  it('are silent on other files, but not on a document that is broken for a moment', async () => {
    const editor = await startEditor();
    const others = {
      'package.json': '{"name": "x"}',
      'tsconfig.json': '{"a": 1,',
      'ci.yaml': 'profile: fast\njobs: [',
      'pom.xml': '<project><a></project>',
      'empty.json': '',
      'notes.md': `# Notes: an example\n\n\`\`\`\n${json(make('catalog'))}\n\`\`\``,
    };
    for (const [name, text] of Object.entries(others)) expect(await editor.open(name, text), name).toEqual([]);
    await editor.open('c.json', json(make('catalog')));
    expect(codes(await editor.replace('c.json', '"Guide",', '"Guide'))).toEqual(['DOCUMENT_UNREADABLE']);
    await editor.open('untitled:1', '{"catalog": {}}', 'plaintext');
    expect(codes(await editor.replace('untitled:1', '{}', '{"a": }'))).toEqual(['DOCUMENT_UNREADABLE']);
    expect(await editor.replace('untitled:1', '"catalog": {"a": }', '"a": 1')).toEqual([]);
  });

  it('are cleared on close', async () => {
    const editor = await startEditor();
    expect(await editor.open('c.yaml', catalogYaml('1.10'))).toHaveLength(1);
    await editor.close('c.yaml');
    await editor.expectCodes('c.yaml', []);
  });

  it('come once for a burst of edits', async () => {
    const editor = await startEditor();
    await editor.open('c.yaml', catalogYaml());
    const start = editor.at('c.yaml', 'Catalog');
    const frames = Array.from({ length: 50 }, () => {
      const params = editor.change('c.yaml', [{ range: { start, end: start }, newText: 'x' }]);
      const body = JSON.stringify({ jsonrpc: '2.0', method: 'textDocument/didChange', params });
      return `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
    });
    editor.server.stdin.write(frames.join(''));
    await editor.diagnostics('c.yaml');
    expect(editor.published.map(({ version }) => version)).toEqual([1, 51]);
  });
});

describe('imports', () => {
  it('are read from unsaved buffers, and from disk again once those close', async () => {
    const editor = await startEditor(wholePackage());
    expect(await editor.open('ssp.json')).toEqual([]);
    await editor.open('profile.json');
    await editor.replace('profile.json', '"a-1",', '');
    await editor.expectCodes('ssp.json', ['REFERENCE_UNRESOLVED']);
    await editor.close('profile.json');
    await editor.expectCodes('ssp.json', []);
  });

  it('follow the disk, with no word from the editor', async () => {
    const editor = await startEditor(wholePackage());
    const [profile, catalog] = ['profile.json', 'catalog.json'].map((name) => join(editor.folder, name));
    await editor.open('ssp.json');
    writeFileSync(profile, onlyA2());
    await editor.expectCodes('ssp.json', ['REFERENCE_UNRESOLVED']);
    rmSync(catalog);
    await editor.expectCodes('ssp.json', MISSING);
    writeFileSync(profile, json(make('profile')));
    writeFileSync(catalog, json(make('catalog')));
    await editor.expectCodes('ssp.json', []);
  });

  it('are found in a --resolve folder once they appear there', async () => {
    const editor = await startEditor(
      { 'lib/readme.txt': '', 'profile.json': make('profile') },
      { args: ['--resolve', 'lib'] },
    );
    expect(codes(await editor.open('profile.json'))).toEqual(MISSING);
    mkdirSync(join(editor.folder, 'lib/new'));
    writeFileSync(join(editor.folder, 'lib/new/catalog.json'), json(make('catalog')));
    await editor.expectCodes('profile.json', []);
  });

  it('stay inside --root', async () => {
    const files = {
      'catalog.json': make('catalog'),
      'in/p.json': make('profile', { 'imports/0/href': '../catalog.json' }),
    };
    const editor = await startEditor(files, { args: ['--root', 'in'] });
    await editor.open('catalog.json');
    expect((await editor.open('in/p.json'))[0].message).toContain('outside the root');
  });

  it('work from untitled buffers, and from encoded and Windows URIs', async () => {
    const editor = await startEditor({ ...wholePackage(), 'é #1 %/catalog.json': make('catalog') });
    const profile = json(make('profile'));
    expect(await editor.open('untitled:Untitled-1', profile, 'json')).toEqual([]);
    expect(await editor.open('é #1 %/profile.json', profile)).toEqual([]);
    expect(codes(await editor.open('file:///c%3A/My%20Plans/profile.json', profile))).toEqual(MISSING);
    await editor.open('file:///c:/My%20Plans/catalog.json', json(make('catalog')));
    await editor.expectCodes('file:///c%3A/My%20Plans/profile.json', []);
  });

  it('ignore a version-control view of the same path', async () => {
    const editor = await startEditor(wholePackage());
    await editor.open(`git:${editor.folder}/profile.json`, onlyA2());
    expect(await editor.open('ssp.json')).toEqual([]);
  });
});

describe('settings', () => {
  it('come from initializationOptions, with paths from the workspace, and follow a rules file', async () => {
    const files = { 'lib/catalog.json': make('catalog'), 'profile.json': make('profile'), 'rules.xml': houseRule('2') };
    const initializationOptions = { resolve: ['lib'], constraints: 'rules.xml' };
    const editor = await startEditor(files, { initializationOptions, cwd: tmpdir() });
    expect(await editor.open('profile.json')).toEqual([]);
    expect(codes(await editor.open('lib/catalog.json'))).toEqual(['CONSTRAINT_EXPECTATION_FAILED']);
    writeFileSync(join(editor.folder, 'rules.xml'), houseRule('1.0'));
    await editor.expectCodes('lib/catalog.json', []);
  });

  it.each([
    [{ constraints: ['gone.xml'] }, 'cannot read gone.xml'],
    [{ resolve: [7] }, '`resolve` must be text'],
    [{ 'oscal-version': '1.1.2' }, 'spelt `oscalVersion`'],
  ])('that cannot be used are never a quiet pass: %j', async (initializationOptions, problem) => {
    const editor = await startEditor({}, { initializationOptions });
    expect(await editor.open('c.yaml', catalogYaml())).toMatchObject([
      { severity: 1, message: expect.stringContaining(problem) },
    ]);
    expect(editor.messages).toEqual([expect.stringContaining(problem)]);
  });

  it('follow a configuration file, and count what it silences', async () => {
    const files = { 'config.json': { levels: { TYPE_MISMATCH: 'off' } } };
    const editor = await startEditor(files, { initializationOptions: { config: 'config.json' } });
    expect(await editor.open('c.yaml', catalogYaml('1.10'))).toMatchObject([
      { severity: 3, message: expect.stringContaining('1 finding') },
    ]);
    writeFileSync(join(editor.folder, 'config.json'), '{}');
    await editor.expectCodes('c.yaml', ['TYPE_MISMATCH']);
  });

  it('refuse a wrong flag at once', () => {
    expect(run(['lsp', '--oscal-version', '9'])).toMatchObject({ status: 2, stdout: '' });
  });
});

it('takes the flags that editors pass, and exits when told to', async () => {
  const { connection, exited, initialized } = await startEditor({}, { args: [`--clientProcessId=${process.pid}`] });
  expect(initialized.capabilities.textDocumentSync.change).toBe(2);
  await connection.sendRequest('shutdown');
  await connection.sendNotification('exit');
  expect(await exited).toBe(0);
});

it('says in the editor that a house rule can never apply', async () => {
  const files = {
    ...wholePackage(),
    'rules.xml': rulesXml('//by-components', expectXml('house', 'exists(description)')),
  };
  const editor = await startEditor(files, { args: ['--constraints', 'rules.xml'] });
  expect((await editor.open('ssp.json')).map(({ message }) => message)).toEqual([
    expect.stringMatching(/rules\.xml:\d+: .*`by-component`/),
  ]);
});
