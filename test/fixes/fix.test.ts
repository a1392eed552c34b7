import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { describe, expect, it } from 'vitest';
import { fix } from '../../src/library/fix.ts';
import { validate } from '../../src/index.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { catalogYaml, make, wholePackage } from '../support/documents.mjs';
import { asXml, asYaml, commentsIn, sitesOf, withXmlComments, withYamlComments } from '../edit/support.ts';

describe('fix', () => {
  const slipped = make('catalog', { 'metadata/version': 1.5, params: [], 'groups/0/Class': 'c', uuid: 'none' });

  it('reports its patches, and leaves the rest to the author', () => {
    const cwd = folderWith({ 'c.json': slipped });
    const { status, report } = runJson(['fix', 'c.json', '--out', 'copy.json'], { cwd });
    expect(status).toBe(0);
    expect(report.applied.map(({ label }) => label)).toEqual(['F2', 'F3', 'F4']);
    expect(report.untouched.map(({ label, code }) => `${label} ${code}`)).toEqual(['F1 DATATYPE_MISMATCH']);
    const content = (name) => JSON.parse(readFileSync(join(cwd, name), 'utf8'));
    expect(content('c.json')).toEqual(slipped);
    expect(content('copy.json')).toEqual(jsonPatch.applyPatch(content('c.json'), report.patch).newDocument);
    expect(run(['fix', 'copy.json'], { cwd })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Nothing was mended. 1 error'),
    });
  });

  it('keeps the encoding and byte order mark, from standard input too', () => {
    const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');
    const cwd = folderWith();
    expect(run(['fix', '-', '--out', 'copy.yaml'], { cwd, input: utf16(catalogYaml('1.10')) }).status).toBe(0);
    expect(readFileSync(join(cwd, 'copy.yaml'))).toEqual(utf16(catalogYaml('"1.10"')));
  });

  it('applies a fix that only uncovers a finding, and says so', () => {
    const changes = { 'groups/0/Props': [{ name: 'label' }], params: [] };
    const { status, report } = runJson(['fix', 'c.json'], { cwd: folderWith({ 'c.json': make('catalog', changes) }) });
    expect(status).toBe(0);
    expect(report).toMatchObject({
      applied: [{ label: 'F1' }, { label: 'F2' }],
      uncovered: [{ label: 'N1', code: 'REQUIRED_PROPERTY_MISSING' }],
      introduced: [],
      dropped: [],
    });
  });

  it('does not remove an empty array that hides an earlier value of its key', () => {
    const twice = `${catalogYaml()}  params: [{id: p}]\n  params: []\n`;
    const { report } = runJson(['fix', 'c.yaml'], { cwd: folderWith({ 'c.yaml': twice }) });
    expect(report).toMatchObject({ patch: [], dropped: [{ reason: 'it would delete content' }] });
  });

  it.each([
    ['c.json', 'it is an input'],
    ['link.json', 'it is an input'],
    ['copy.xml', 'the copy is JSON'],
  ])('refuses --out %s', (out, message) => {
    const cwd = folderWith({ 'c.json': slipped });
    symlinkSync('c.json', join(cwd, 'link.json'));
    expect(run(['fix', 'c.json', '--out', out], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });

  it('writes nothing for a file that cannot be read', () => {
    const cwd = folderWith({ 'c.json': '{"catalog": {"uuid": ' });
    expect(run(['fix', 'c.json', '--out', 'copy.json'], { cwd }).status).toBe(2);
    expect(existsSync(join(cwd, 'copy.json'))).toBe(false);
  });
});

describe('after random slips, fix drops nothing, converges and keeps every comment', () => {
  const textSlips = [
    ({ path, value }) => typeof value === 'string' && { op: 'replace', path, value: `${value} ` },
    ({ path, value }) =>
      /state|type/.test(path) && typeof value === 'string' && { op: 'replace', path, value: value.toUpperCase() },
    ({ path, key }) => key === 'href' && { op: 'replace', path, value: 'a b.json' },
  ];
  const shapeSlips = [
    ({ path, value }) => typeof value === 'string' && { op: 'replace', path, value: 7 },
    ({ path, value }) => Array.isArray(value) && value.length > 0 && { op: 'replace', path, value: value[0] },
    ({ path, key }) => key === 'title' && { op: 'add', path: path.replace(/title$/, 'links'), value: [] },
    ({ path, key }) => key === 'title' && { op: 'add', path: path.replace(/title$/, 'props'), value: null },
    ({ path, key, isItem }) =>
      !isItem && { op: 'move', from: path, path: path.slice(0, -key.length) + key.toUpperCase() },
  ];
  /** Swaps neighbouring one-line elements. */
  const shuffled = (xml, picks) => {
    const lines = xml.split('\n');
    const isWhole = (line = '') => /^ +<(?!p>)[^/].*(?:\/>|<\/.*)$/.test(line);
    const pairs = [...lines.keys()].filter((at) => isWhole(lines[at]) && isWhole(lines[at + 1]));
    for (const at of picks.map((pick) => pairs[pick % pairs.length])) lines.splice(at, 2, lines[at + 1], lines[at]);
    return lines.join('\n');
  };
  const formats = {
    json: { slips: [...textSlips, ...shapeSlips], write: (value) => JSON.stringify(value, null, 2) },
    yaml: { slips: [...textSlips, ...shapeSlips], write: (value) => withYamlComments(asYaml(value)) },
    xml: { slips: textSlips, write: (value, picks) => withXmlComments(shuffled(asXml(value), picks)) },
  };

  it.each(Object.entries(formats))('in %s', (format, { slips, write }) => {
    const files = wholePackage();
    const host = { read: (path) => files[path] && JSON.stringify(files[path]) };
    const path = `slipped.${format}`;
    let fixes = 0;
    const choices = fc.array(fc.tuple(fc.nat(slips.length - 1), fc.nat()), { minLength: 1, maxLength: 6 });
    const property = fc.property(fc.constantFrom('catalog', 'ssp', 'results'), choices, (kind, picks) => {
      const value = make(kind);
      for (const [slip, pick] of picks) {
        const operations = sitesOf(value).map(slips[slip]).filter(Boolean);
        if (operations.length > 0) jsonPatch.applyOperation(value, operations[pick % operations.length]);
      }
      const text = write(
        value,
        picks.map(([, pick]) => pick),
      );
      const before = validate(text, { host, path });
      fc.pre(before.documents[0].model !== null);
      const options = { host, unsafe: picks.length % 2 === 0 };
      const {
        applied,
        dropped,
        uncovered,
        files: [fixed = { text }],
        report,
      } = fix([{ path, content: text }], options);
      expect(validate(fixed.text, { host, path }).findings).toEqual(report.findings);
      expect(dropped).toEqual([]);
      expect(report.findings.length - uncovered.length).toBeLessThanOrEqual(before.findings.length);
      expect(fix([{ path, content: fixed.text }], options).applied).toEqual([]);
      expect(commentsIn(fixed.text)).toEqual(commentsIn(text));
      fixes += applied.length;
    });
    fc.assert(property, { seed: 8, numRuns: Number(process.env.PATCH_RUNS ?? 100) });
    expect(fixes).toBeGreaterThan(100);
  });
});
