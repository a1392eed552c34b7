import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { validate } from '../../src/index.ts';
import { runJson } from '../support/command.ts';
import { describeWithShared, publishedDocuments, shared } from '../support/shared.ts';

describeWithShared('the published documents', () => {
  it('are all read and judged in one run', () => {
    const { status, stderr, report } = runJson([shared('documents')]);
    expect([status, stderr, report.documents.length]).toEqual([1, '', 507]);
    expect(report.findings.filter(({ code }) => /INTERNAL|UNREADABLE|NOT_EVALUATED/.test(code))).toEqual([]);
  });

  it("get the same findings in each of NIST's formats", () => {
    const twins = new Map();
    for (const { path, file } of publishedDocuments().filter(
      (each) => each.path.startsWith('usnistgov/oscal-content/') && !each.path.includes('/src/'),
    )) {
      const name = path.replace(/\/(json|xml|yaml)\//, '/').replace(/(-min)?\.\w+$/, '');
      const found = validate(readFileSync(file)).findings.map(
        ({ severity, code, location }) => `${severity} ${code} ${location}`,
      );
      twins.set(name, [...(twins.get(name) ?? []), found.sort()]);
    }
    const sets = [...twins].filter(([, formats]) => formats.length > 1);
    expect(sets.length).toBeGreaterThan(15);
    for (const [name, [first, ...others]] of sets) for (const other of others) expect(other, name).toEqual(first);
  });
});
