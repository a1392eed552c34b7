// The bare command's exact bytes. After a change that is meant, rewrite them with `npm test -- goldens --update`.
import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { folderWith, run } from './support/command.ts';
import * as groups from './support/cases.mjs';
import { describeWithShared, shared } from './support/shared.ts';

const FORMATS = ['text', 'json'];
const NIST = 'usnistgov/oscal-content';
const PUBLISHED = [
  `${NIST}/nist.gov/SP800-53/rev5/json/NIST_SP-800-53_rev5_MODERATE-baseline-resolved-profile_catalog.json`,
  `${NIST}/nist.gov/SP800-53/rev5/xml/NIST_SP-800-53_rev5_catalog.xml`,
  `${NIST}/nist.gov/SP800-53/rev5/yaml/NIST_SP-800-53_rev5_LOW-baseline_profile.yaml`,
  `${NIST}/nist.gov/SP800-53/rev4/xml/NIST_SP-800-53_rev4_LOW-baseline_profile.xml`,
  `${NIST}/examples/component-definition/json/example-component-definition.json`,
  `${NIST}/examples/ssp/json/ssp-example.json`,
  `${NIST}/examples/ssp/xml/oscal_leveraging-example_ssp.xml`,
  `${NIST}/examples/ap/yaml/ifa_assessment-plan-example.yaml`,
  `${NIST}/examples/ar/json/ifa_assessment-results-example.json`,
  `${NIST}/examples/poam/xml/ifa_plan-of-action-and-milestones.xml`,
];

describe('our own inputs', () => {
  it.each(FORMATS)('the examples, as %s', async (format) => {
    await expect(run(['examples', '--format', format]).stdout).toMatchFileSnapshot(`goldens/examples.${format}.golden`);
  });

  it('the cases that have findings, as text', async () => {
    const faulty = Object.values(groups)
      .flat()
      .filter((test) => test.errors.length + test.warnings.length > 0 || test.exit || test.unverifiable);
    const reports = faulty.map(
      ({ name, files, args }) => `=== ${name}\n${run(args, { cwd: folderWith(files) }).stdout}`,
    );
    await expect(reports.join('\n')).toMatchFileSnapshot('goldens/cases.text.golden');
  });
});

describeWithShared("NIST's documents", () => {
  it('give the same bytes, by hash', async () => {
    const lines = PUBLISHED.flatMap((path) =>
      FORMATS.map((format) => {
        const { status, stdout } = run([path, '--all', '--format', format], { cwd: shared('documents') });
        expect(status, path).toBeLessThan(2);
        return `${createHash('sha256').update(stdout).digest('hex')} ${status} ${format} ${path}\n`;
      }),
    );
    await expect(lines.join('')).toMatchFileSnapshot('goldens/published.golden');
  });
});
