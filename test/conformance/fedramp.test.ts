import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { beforeAll, expect, it } from 'vitest';
import { openSession } from '../../src/node/session.ts';
import { describeWithShared, shared } from '../support/shared.ts';

const suite = (...steps) => shared('conformance/fedramp', ...steps);
const constraints = (name) => suite('src/validations/constraints', name);
const RESOLVED = (level) =>
  suite(`dist/content/rev5/baselines/xml/FedRAMP_rev5_${level}-baseline-resolved-profile_catalog.xml`);

/** The one case that cannot be settled offline. */
const NEEDS_NETWORK = 'has-authorization-boundary-diagram-link-href-target-PASS.yaml';

describeWithShared("FedRAMP's constraint tests", () => {
  const results = new Map();
  let session;

  beforeAll(async () => {
    session = await openSession([], {
      constraints: ['fedramp-external-constraints.xml', 'fedramp-external-allowed-values.xml'].map(constraints),
      now: '2024-12-20T00:00:00Z',
      mappings: { 'https://raw.githubusercontent.com/GSA/fedramp-automation/refs/heads/master/': suite() },
    });
    // The suite lacks the catalog under its baselines, so FedRAMP's own resolved catalogs stand in for them.
    const read = session.host.read.bind(session.host);
    session.host.read = (path) => {
      const level = /FedRAMP_rev5_(\w+)-baseline_profile/.exec(path)?.[1];
      if (!level || !read(path)) return read(path);
      // They spell the namespace differently, and predate the `aggregates` prop that the catalog gives its `_prm_` parameters.
      return readFileSync(RESOLVED(level), 'utf8')
        .replaceAll('https://fedramp.gov/ns/oscal', 'http://fedramp.gov/ns/oscal')
        .replaceAll(
          /<param id="[^"]*_prm_\d+">/g,
          '$&<prop name="aggregates" ns="http://csrc.nist.gov/ns/rmf" value="x"/>',
        );
    };
  });

  function resultOf(path) {
    if (!results.has(path)) {
      const evaluated = new Set();
      session.validator.observe = ({ rule }, count) => count > 0 && evaluated.add(rule.id);
      results.set(path, { evaluated, ...session.validator.validateContent(readFileSync(path), path) });
    }
    return results.get(path);
  }

  const names = readdirSync(constraints('unit-tests')).filter((name) => name.endsWith('.yaml'));
  it('are all here', () => expect(names).toHaveLength(198));

  it.each(names)('%s', (name) => {
    const { content, expectations } = load(
      readFileSync(constraints(`unit-tests/${name}`), 'utf8').replaceAll('\t', ' '),
    )['test-case'];
    const unsettled = [];
    for (const file of [content].flat()) {
      const { evaluated, findings } = resultOf(join(constraints('content'), file));
      for (const { 'constraint-id': id, result, fail_count: failCount } of expectations) {
        const citing = findings.filter(({ rules }) => rules.some((rule) => rule.id === id));
        if (citing.some(({ severity }) => severity === 'UNVERIFIABLE')) unsettled.push(file);
        else if (failCount) expect(citing).toHaveLength(failCount.value);
        else if (result === 'fail') expect(citing).not.toEqual([]);
        else expect({ citing, hasRun: evaluated.has(id) }).toEqual({ citing: [], hasRun: true });
      }
    }
    expect(unsettled).toHaveLength(name === NEEDS_NETWORK ? 1 : 0);
  });
});
