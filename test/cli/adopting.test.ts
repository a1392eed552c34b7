import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, it } from 'vitest';
import { validateFiles } from '../../src/node/index.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { control, make, REMOVE, uuid } from '../support/documents.mjs';
import { projectRoot } from '../support/shared.ts';
import { asXml, asYaml, untitled } from '../edit/support.ts';

const conforms = (name, value) =>
  new Ajv({ strict: false, logger: false }).validate(
    JSON.parse(readFileSync(join(projectRoot, `schemas/${name}.schema.json`), 'utf8')),
    value,
  );
const linking = (id, ...hrefs) => control(id, { links: hrefs.map((href) => ({ href, rel: 'reference' })) });
const catalog = (...controls) => make('catalog', { 'groups/0/id': 'g', 'groups/0/controls': controls });
const old = catalog(linking('a', '#gone'), untitled('b'));
const labels = (findings) => findings.map(({ label }) => label);

describe('a baseline', () => {
  /** Records `before`, then validates `after` against it. */
  async function against(before, after, name = 'c.json') {
    const cwd = folderWith({ 'c.json': before });
    expect(run(['c.json', '--write-baseline', 'known.json'], { cwd }).status).toBe(0);
    writeFileSync(join(cwd, name), typeof after === 'string' ? after : JSON.stringify(after));
    return validateFiles([join(cwd, name)], { baseline: join(cwd, 'known.json') });
  }
  const grown = catalog(control('z'), untitled('b'), linking('a', 'https://example.org', '#gone'));

  it.each([
    ['c.json', grown],
    ['c.yaml', asYaml(grown)],
    ['c.xml', asXml(grown)],
  ])('survives reformatting, new siblings and another directory in %s', async (name, after) => {
    expect(await against(old, after, name)).toMatchObject({ findings: [], silenced: { baseline: 2 }, stale: [] });
  });

  it.each([
    ['a second of the same', catalog(linking('a', '#gone', '#gone'), untitled('b')), 'F2', 0],
    ['another wrong value', catalog(linking('a', '#lost'), untitled('b')), 'F1', 1],
    ['the same fault in another object', catalog(linking('a', '#gone'), untitled('c')), 'F2', 1],
  ])('does not hide %s', async (_, after, label, stale) => {
    const report = await against(old, after);
    expect(labels(report.findings)).toEqual([label]);
    expect(report.stale).toHaveLength(stale);
  });

  it('knows a duplicate again when the order of keys blames the other copy', async () => {
    const twice = make('catalog', { 'back-matter/resources/0/uuid': uuid(101) });
    const reordered = { catalog: Object.fromEntries(Object.entries(twice.catalog).reverse()) };
    expect(await against(twice, reordered)).toMatchObject({ findings: [], silenced: { baseline: 1 } });
  });

  it('does not hide one missing property behind another', async () => {
    const without = (key) => make('catalog', { [`metadata/${key}`]: REMOVE });
    const report = await against(without('title'), without('version'));
    expect(report.summary.ERROR).toBe(1);
  });

  it('does not hide more unverifiable references than it recorded', async () => {
    const plan = (...ids) =>
      make('plan', {
        'reviewed-controls/control-selections/0/include-controls': ids.map((id) => ({ 'control-id': id })),
      });
    expect((await against(plan('a', 'b'), plan('a', 'b', 'c'))).findings).toMatchObject([
      { code: 'REFERENCE_UNVERIFIABLE', count: 3 },
    ]);
    expect((await against(plan('a', 'b'), plan('a'))).findings).toEqual([]);
  });

  it('does not hide a finding that has become graver', () => {
    const cwd = folderWith({ 'c.json': old, 'low.yaml': 'levels: {REQUIRED_PROPERTY_MISSING: info}' });
    run(['c.json', '--config', 'low.yaml', '--write-baseline', 'known.json'], { cwd });
    expect(labels(runJson(['c.json', '--baseline', 'known.json'], { cwd }).report.findings)).toEqual(['F2']);
  });

  it('is the same file whatever the layout and working directory', () => {
    const cwd = folderWith({ 'one/c.json': old, 'two/c.json': JSON.stringify(grown) });
    run(['one', '--write-baseline', 'one/known.json'], { cwd });
    run(['.', '--write-baseline', 'known.json'], { cwd: join(cwd, 'two') });
    const [one, two] = ['one', 'two'].map((folder) => readFileSync(join(cwd, folder, 'known.json'), 'utf8'));
    expect(one).toBe(two);
    expect(conforms('baseline', JSON.parse(one))).toBe(true);
  });

  it('can be rewritten in place, keeping the files that are not in the run', () => {
    const cwd = folderWith({ 'c.json': old, 'd.json': old });
    for (let time = 0; time < 2; time++) expect(run(['.', '--write-baseline', 'known.json'], { cwd }).status).toBe(0);
    writeFileSync(join(cwd, 'c.json'), JSON.stringify(make('catalog')));
    expect(runJson(['d.json', '--baseline', 'known.json'], { cwd }).report.stale).toEqual([]);
    expect(run(['c.json', '--baseline', 'known.json', '--write-baseline', 'known.json'], { cwd }).stdout).toContain(
      'Stale',
    );
    const { status, report } = runJson(['.', '--baseline', 'known.json'], { cwd });
    expect({ status, ...report }).toMatchObject({ status: 0, silenced: { baseline: 2 }, stale: [] });
    expect(conforms('report', report)).toBe(true);
  });

  it('never covers an unreadable file, or overwrites an input', () => {
    const cwd = folderWith({ 'c.json': old, 'cut.json': '{"catalog": {"uuid": ' });
    expect(run(['.', '--write-baseline', 'known.json'], { cwd }).status).toBe(2);
    expect(existsSync(join(cwd, 'known.json'))).toBe(false);
    expect(run(['c.json', '--write-baseline', 'c.json'], { cwd }).stderr).toContain('it is an input');
    run(['c.json', '--write-baseline', 'known.json'], { cwd });
    expect(run(['c.json', '--baseline', 'known.json', '--output', 'known.json'], { cwd }).status).toBe(2);
    renameSync(join(cwd, 'cut.json'), join(cwd, 'c.json'));
    expect(runJson(['c.json', '--baseline', 'known.json'], { cwd })).toMatchObject({
      status: 2,
      report: { stale: [] },
    });
  });

  it.each([
    ['{"baselineVersion": 2}', 'b.json:1:21: this tool reads only version 1'],
    ['{"catalog": {}}', 'b.json:1:1: this is no baseline'],
    ['{"baselineVersion": 1, "documents": [\n{"path": "a", "findings": [3]}]}', 'b.json:2:28: the baseline is damaged'],
  ])('refuses %s', (text, message) => {
    const { status, stderr } = run(['c.json', '--baseline', 'b.json'], {
      cwd: folderWith({ 'c.json': old, 'b.json': text }),
    });
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(`oscal-validate: ${message}`) });
  });
});

it('fingerprints are distinct, lasting and given only on request', async () => {
  const twice = [linking('a', '#gone', '#gone'), untitled('b')];
  const folder = folderWith({ 'c.json': catalog(...twice), 'c.xml': asXml(catalog(control('z'), ...twice)) });
  const prints = async (name, fingerprints) =>
    (await validateFiles([join(folder, name)], { fingerprints })).findings.map(({ fingerprint }) => fingerprint);
  expect(new Set(await prints('c.json', true)).size).toBe(3);
  expect(await prints('c.xml', true)).toEqual(await prints('c.json', true));
  expect(await prints('c.json', false)).toEqual([undefined, undefined, undefined]);
});

describe('diff', () => {
  const files = {
    'old.json': old,
    'new.xml': asXml(catalog(untitled('n'), untitled('b'))),
    'cut.json': '{"catalog": {"uuid": ',
  };

  it('gives what was added, removed and kept', () => {
    const { status, report } = runJson(['diff', 'old.json', 'new.xml'], { cwd: folderWith(files) });
    expect(status).toBe(0);
    expect(report).toMatchObject({
      added: [{ label: 'F1', path: 'new.xml' }],
      removed: [{ label: 'F1', path: 'old.json' }],
      kept: [{ label: 'F2', path: 'new.xml' }],
    });
  });

  it.each([
    ['new.xml', 1],
    ['old.json', 0],
    ['cut.json', 2],
  ])('with --fail-on-new and %s exits %i', (after, status) => {
    expect(run(['diff', 'old.json', after, '--fail-on-new'], { cwd: folderWith(files) }).status).toBe(status);
  });
});

describe('a configuration', () => {
  const withLevels = (document, levels) =>
    runJson(['c.json', '--config', 'f.json'], { cwd: folderWith({ 'c.json': document, 'f.json': { levels } }) });

  it('supplies imports, mappings and constraints from its own folder', () => {
    const config = {
      resolve: ['../held'],
      mappings: { 'https://example.org/oscal/': 'mirror' },
      constraints: ['rules.xml'],
      levels: { house: 'warning' },
    };
    const cwd = folderWith({
      'ci/config.yaml': asYaml(config),
      'ci/mirror/v1/catalog.json': make('catalog'),
      'ci/rules.xml': `<metaschema-meta-constraints xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0"><context><metapath target="/system-security-plan"/>
        <constraints><expect id="house" target="." test="back-matter"/></constraints></context></metaschema-meta-constraints>`,
      'held/profile.json': make('profile', { 'imports/0/href': 'https://example.org/oscal/v1/catalog.json' }),
      'ssp.json': make('ssp'),
    });
    const { status, report } = runJson(['ssp.json', '--config', 'ci/config.yaml'], { cwd });
    expect(report.findings).toMatchObject([{ severity: 'WARNING', rules: [{ id: 'house' }] }]);
    expect(status).toBe(0);
    expect(conforms('config', config)).toBe(true);
  });

  it('counts what it silences or lowers', () => {
    const { status, report } = withLevels(old, { REFERENCE_UNRESOLVED: 'off', REQUIRED_PROPERTY_MISSING: 'info' });
    expect({ status, ...report }).toMatchObject({
      status: 0,
      findings: [{ severity: 'INFO' }],
      silenced: { configuration: 2 },
    });
  });

  it('silences a finding only when all its rules are off', () => {
    const copies = catalog(
      { id: 'a', title: 'A', parts: [{ name: 'statement' }] },
      { id: 'a', title: 'A', parts: [{ name: 'statement' }] },
    );
    const off = withLevels(copies, {}).report.findings[0].rules.map(({ id }) => [id, 'off']);
    expect(withLevels(copies, Object.fromEntries(off.slice(1))).report.summary.ERROR).toBe(1);
    expect(withLevels(copies, Object.fromEntries(off)).report.findings).toEqual([]);
  });

  it("leaves what is unverifiable so, whatever its rule's level", () => {
    expect(withLevels(make('plan'), { 'identifier-reference': 'info' }).report.summary).toMatchObject({
      INFO: 0,
      UNVERIFIABLE: 2,
    });
  });

  it.each([
    ['resolv: []', '1:1: `resolv` is not a setting; did you mean `resolve`?'],
    ['resolve: a', '1:10: `resolve` must be a list'],
    ['constraints: [gone.xml]', '1:15: there is no `gone.xml`'],
    ['mappings: {nist: .}', '1:12: `nist` is not the start of a URL'],
    [
      'levels:\n  UUID_REUSD: off',
      '2:3: `UUID_REUSD` is neither a finding code nor a rule id; did you mean `UUID_REUSED`?',
    ],
    ['levels:\n  __proto__: off', '2:3: `__proto__` is neither'],
    ['levels:\n  UUID_REUSED: no', '2:16: a level is'],
    ['levels:\n  DOCUMENT_UNREADABLE: off', '2:24: `DOCUMENT_UNREADABLE` cannot be lowered'],
    ['levels: {}\nlevels: {}', '2:1: `levels` is given twice'],
    ['levels: [', '1:'],
  ])('refuses %j', (text, message) => {
    const { status, stderr } = run(['c.json', '--config', 'f.yaml'], {
      cwd: folderWith({ 'c.json': old, 'f.yaml': text }),
    });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringContaining(`oscal-validate: f.yaml:${message}`),
    });
  });
});
