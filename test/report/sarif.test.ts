import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { CODES } from '../../src/findings/codes.ts';
import { renderSarif } from '../../src/report/sarif.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { control, make, wholePackage } from '../support/documents.mjs';
import { describeWithShared, projectRoot, shared } from '../support/shared.ts';
import { catalogWithErrors, flawedPackage, hostileFiles } from './support.ts';

const logOf = (cwd, ...paths) => JSON.parse(run([...paths, '--format', 'sarif'], { cwd }).stdout);
const runOf = (files) => logOf(folderWith(files), '.').runs[0];
const uriOf = (log) => log.runs[0].results[0].locations[0].physicalLocation.artifactLocation;

describeWithShared("SARIF against OASIS's schema", () => {
  it.each([wholePackage, flawedPackage, hostileFiles].map((files) => [files.name, files]))('%s', (_, files) => {
    const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
    const schema = JSON.parse(readFileSync(shared('sarif/sarif-schema-2.1.0.json'), 'utf8'));
    ajv.validate(schema, logOf(folderWith(files()), '.'));
    expect(ajv.errors).toBeNull();
  });
});

describe('--format sarif', () => {
  it('gives a region, the related place and help for the rule', () => {
    const files = flawedPackage();
    const { results, tool } = runOf(files);
    const [{ ruleIndex, level, locations, relatedLocations }] = results;
    const lines = JSON.stringify(files['catalog.json'], null, 2).split('\n');
    const marked = ({ physicalLocation: { region } }) =>
      lines[region.startLine - 1].slice(region.startColumn - 1, region.endColumn - 1);
    expect([level, marked(locations[0]), marked(relatedLocations[0])]).toEqual(['error', '"a-2"', '"a-2"']);
    expect(relatedLocations[0].message.text).toBe('first used here');
    expect(tool.driver.rules[ruleIndex].help.text).toContain(CODES.CONSTRAINT_NOT_UNIQUE.remedy);
  });

  it('shows what is unverifiable as a visible result that says so', () => {
    const result = runOf(flawedPackage()).results.find(({ ruleId }) => ruleId === 'IMPORT_NOT_SUPPLIED');
    expect([result.level, result.kind, result.properties.severity]).toEqual(['note', undefined, 'UNVERIFIABLE']);
    expect(result.message.text).toMatch(/^Unverifiable, not a pass: /);
  });

  it('encodes paths, and makes them relative where they lie in the working folder', () => {
    const name = 'my docs/a#1%é.json';
    const folder = folderWith({ [name]: catalogWithErrors(1) });
    const relative = { uri: 'my%20docs/a%231%25%C3%A9.json', uriBaseId: '%SRCROOT%' };
    expect(uriOf(logOf(folder, `./${name}`))).toEqual(relative);
    expect(uriOf(logOf(folder, join(folder, name)))).toEqual(relative);
    expect(uriOf(logOf(folderWith(), folder))).toEqual({ uri: pathToFileURL(join(folder, name)).href });
  });

  it('keeps distinct fingerprints through reformatting and an inserted sibling', () => {
    const fingerprints = (content) =>
      runOf({ 'catalog.json': content }).results.map((result) => result.partialFingerprints.primaryLocationLineHash);
    const catalog = catalogWithErrors(3);
    const before = fingerprints(catalog);
    catalog.catalog.groups[0].controls.unshift(control('new'));
    expect(new Set(before).size).toBe(3);
    expect(fingerprints(JSON.stringify(catalog))).toEqual(before);
  });

  it('counts what was silenced', () => {
    const { report } = runJson(['.'], { cwd: folderWith({ 'catalog.json': make('catalog') }) });
    const silenced = { baseline: 3, configuration: 2 };
    const [{ properties, invocations }] = JSON.parse(renderSarif({ ...report, silenced })).runs;
    expect(properties.silenced).toEqual(silenced);
    expect(invocations[0].toolExecutionNotifications[0].message.text).toBe('The baseline hides 3 findings.');
  });

  it('keeps the most severe findings that GitHub accepts, and says how many are left out', () => {
    const { report } = runJson(['.'], { cwd: folderWith({ 'catalog.json': catalogWithErrors(1) }) });
    const [error] = report.findings;
    const warnings = Array.from({ length: 25_004 }, () => ({ ...error, severity: 'WARNING' }));
    const [{ results, properties, invocations }] = JSON.parse(
      renderSarif({ ...report, findings: [...warnings, error] }),
    ).runs;
    expect([results.length, results.at(-1).level, properties.omittedResults]).toEqual([25_000, 'error', 5]);
    expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('leaves out 5 findings');
  });

  it('records the constraint files of a clean run, with their hashes', () => {
    const rules = 'examples/house-rules.constraints.xml';
    const [{ artifacts, properties }] = logOf(projectRoot, 'examples/profile.json', '--constraints', rules).runs;
    const sha256 = createHash('sha256')
      .update(readFileSync(join(projectRoot, rules)))
      .digest('hex');
    expect(properties.settings.constraints).toEqual([{ path: rules, sha256 }]);
    expect(artifacts.at(-1)).toMatchObject({ location: { uri: rules }, hashes: { 'sha-256': sha256 } });
  });

  it('calls a run with an unreadable file unsuccessful', () => {
    expect(runOf({ 'a.json': '{"catalog": ' }).invocations[0].executionSuccessful).toBe(false);
  });
});
