import { describe, expect, it } from 'vitest';
import * as groups from '../support/cases.mjs';
import { folderWith, runJson } from '../support/command.ts';

describe.each(Object.entries(groups))('the %s cases', (_, cases) => {
  it.each(cases.map((each) => [each.name, each]))('%s', (_, test) => {
    const { status, report } = runJson(test.args, { cwd: folderWith(test.files) });
    expect(status).toBe(test.exit ?? (test.errors.length > 0 ? 1 : 0));
    if (status === 2) return;

    const at = (severity) => report.findings.filter((finding) => finding.severity === severity);
    const places = (severity) => at(severity).map(({ code, location }) => `${code} ${location}`);
    expect(new Set(places('ERROR'))).toEqual(new Set(test.errors));
    expect(places('ERROR')).toHaveLength(test.errors.length);
    expect(places('WARNING')).toEqual(test.warnings);
    if (test.unverifiable === false) expect(places('UNVERIFIABLE')).toEqual([]);
    if (test.unverifiable) expect(at('UNVERIFIABLE').map(({ code }) => code)).toContain(test.unverifiable);
    const [first] = at('ERROR');
    if (test.mentions) expect(`${first.message} ${first.help}`).toContain(test.mentions);
    if (test.line) expect(first.line).toBe(test.line);
    if (test.judgedBy) expect(report.documents[0].judgedBy).toBe(test.judgedBy);
  });
});
