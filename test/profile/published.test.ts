import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { readDocument } from '../../src/document/read.ts';
import { folderWith, run, runJson } from '../support/command.ts';
import { describeWithShared, shared } from '../support/shared.ts';
import { shape } from './fixtures.ts';

const FLAT = 'it nests controls under a flat merge, against req-merge-flat';
const PARENTS = `it expects ancestors, or obeys with-parent-controls, which no release has; ${FLAT}`;
const GROUP_PARAMS = "it drops a group's parameters under as-is, and a resource that says keep (req-prune-keep)";

/** Each case that we do not match: why, and the outline that the specification gives. */
const CONTRADICTORY = {
  'keep-everything-twice': [FLAT, 'b2 b1 b3 a3 a2 a1 c3 c3.a c3.a-1 c1 c2 b2 b1 b3 a3 a2 a1 c3 c3.a c3.a-1 c1 c2'],
  'req-include-all-flat': [FLAT, 'b2 b1 b3 a3 a2 a1 c3 c3.a c3.a-1 c1 c2'],
  'req-include-by-id': [FLAT, 'a1 b1 c1 c3 c3.a c3.a-1'],
  'req-loose-params2': [FLAT, 'c3 c3.a c3.a-1 c1'],
  'req-merge-usefirst2': [FLAT, 'a1 a2 a3 b1 b2 b3 c1 c2 c3 c3.a c3.a-1'],
  'req-with-parent-controls-no1': [PARENTS, 'c3 c3.a c3.a-1'],
  'req-with-parent-controls-none': [PARENTS, 'c3.a'],
  'req-with-parent-controls-yes1': [PARENTS, 'c3.a c3.a-1'],
  'req-with-parent-controls-yes2': [PARENTS, 'c3.a'],
  'without-parent_profile': ['it expects the parent that it asks to leave out', 'a1.a a1.c'],
  'req-merge-usefirst1': [
    'it lacks controls, against req-include-all',
    '[a1 a2 a3] [b1 b2 b3] [c1 c2 c3(c3.a(c3.a-1))]',
  ],
  'req-chained-deepA': [
    'it fuses groups that have no id, against req-id-id',
    '[b1] [a1] [c3(c3.a(c3.a-1)) c1] [b3] [a3]',
  ],
  'req-modify-alter-remove-match2': ['it drops a resource that says keep, against req-prune-keep', 'a1 a2 a3 a4 a5'],
  'req-structure-asis1': [GROUP_PARAMS, '[a1 a2 a3] [b1 b2 b3] [[c1 c2]]'],
  'req-structure-asis2': [GROUP_PARAMS, '[a1 a2 a3] [[c1 c2] [c3.a(c3.a-1)]]'],
};
const BOTH_CATALOGS = '[a1 a2 a3] [b1 b2 b3] [c1 c2 c3(c3.a(c3.a-1))] [b2 b1 b3] [a3 a2 a1] [c3(c3.a(c3.a-1)) c1 c2]';
const WITHOUT_OUTPUT = { 'req-merge-keep1': BOTH_CATALOGS, 'req-merge-keep2': BOTH_CATALOGS };
const REFUSED = {
  broken_profile: 'IMPORT_NOT_SUPPLIED',
  'req-broken-import': 'IMPORT_NOT_SUPPLIED',
  'req-missing-resource': 'IMPORT_NOT_SUPPLIED',
  circular_profile: 'IMPORT_CIRCULAR',
  home_profile: 'IMPORT_CIRCULAR',
  'req-circular_import': 'IMPORT_CIRCULAR',
  'req-circular_importer': 'IMPORT_CIRCULAR',
};

/** A catalog without its identity, metadata and insignificant white space. */
function substance(text) {
  const { uuid: _uuid, metadata: _metadata, ...rest } = readDocument(text).document.value.catalog;
  return JSON.parse(JSON.stringify(rest), (_, value) =>
    typeof value === 'string' ? value.replace(/\s+/g, ' ').trim() : value,
  );
}

function resolved(...args) {
  const { stdout, stderr } = run(['resolve', ...args, '--to', 'json']);
  expect(stdout, stderr).not.toBe('');
  return substance(stdout);
}

const unnamedShape = (catalog) => shape(catalog).replace(/(?:Group [\w ]+|\w+)\[/g, '[');

describeWithShared("NIST's resolution cases", () => {
  const files = ['profile-resolution-examples', 'requirement-tests']
    .map((folder) => shared('conformance/profile-resolution', folder))
    .flatMap((folder) =>
      readdirSync(folder)
        .filter((name) => name.endsWith('.xml'))
        .map((name) => join(folder, name)),
    );

  for (const file of files) {
    const name = basename(file, '.xml');
    const expected = () => substance(readFileSync(join(dirname(file), 'output-expected', `${name}_RESOLVED.xml`)));
    if (name in REFUSED) {
      it(`${name} is refused`, () => {
        const { status, stdout, stderr } = run(['resolve', file]);
        expect([status === 0, stdout]).toEqual([false, '']);
        expect(stderr).toContain(REFUSED[name]);
      });
    } else if (name in WITHOUT_OUTPUT) {
      it(`${name} keeps every clash`, () => expect(unnamedShape(resolved(file))).toBe(WITHOUT_OUTPUT[name]));
    } else if (name in CONTRADICTORY) {
      const [reason, outline] = CONTRADICTORY[name];
      it(`${name} differs from NIST's output: ${reason}`, () => {
        const catalog = resolved(file);
        expect(unnamedShape(catalog)).toBe(outline);
        expect(catalog).not.toEqual(expected());
      });
    } else {
      it(`${name} gives NIST's output`, () => expect(resolved(file)).toEqual(expected()));
    }
  }
});

describeWithShared('a published baseline', () => {
  const revision4 = (format, name) =>
    shared('documents/usnistgov/oscal-content/nist.gov/SP800-53/rev4', format, `NIST_SP-800-53_rev4_${name}.${format}`);

  it.each(['xml', 'yaml'])('SP 800-53 revision 4 LOW in %s is what NIST resolved it to', (format) => {
    const catalog = resolved(revision4(format, 'LOW-baseline_profile'), '--resolve', revision4(format, 'catalog'));
    expect(catalog).toEqual(substance(readFileSync(revision4(format, 'LOW-baseline-resolved-profile_catalog'))));
  });

  it("the Australian ISM's Essential Eight level 1 is what its publisher resolved it to", () => {
    const ism = (name) => shared('documents/AustralianCyberSecurityCentre/ism-oscal', `ISM_${name}.json`);
    const catalog = resolved(ism('E8_ML1-baseline_profile'), '--resolve', ism('catalog'));
    expect(catalog).toEqual(substance(readFileSync(ism('E8_ML1-baseline-resolved-profile_catalog'))));
  });
});

describeWithShared('a published profile resolves to a catalog without errors', () => {
  const revision5 = 'usnistgov/oscal-content/nist.gov/SP800-53/rev5/json';

  it.each([
    [`${revision5}/NIST_SP-800-53_rev5_PRIVACY-baseline_profile.json`, revision5],
    ['EasyDynamics/oscal-demo-content/profiles/NIST_SP-800-53_rev5_MODERATE-baseline_profile.json', revision5],
    ['aws-samples/cccs-oscal-samples/profiles/cccs-itsp.10.171-profile/cccs-itsp.10.171-profile.json', revision5],
  ])('%s', (profile, catalogs) => {
    const out = join(folderWith(), 'catalog.json');
    run(['resolve', shared('documents', profile), '--resolve', shared('documents', catalogs), '--out', out]);
    const { status, report } = runJson([out]);
    expect(report.findings.filter(({ severity }) => severity === 'ERROR')).toEqual([]);
    expect(status).toBe(0);
  });
});
