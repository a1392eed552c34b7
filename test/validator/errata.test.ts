import { describe, expect, it } from 'vitest';
import { ERRATA } from '../../src/metaschema/errata/index.ts';
import { component, control, REMOVE, uuid } from '../support/documents.mjs';
import { brief, findingsOf } from '../support/findings.ts';

const C0 = 'groups/0/controls/0';
const PARTS = 'system-implementation/components';
const REQUIREMENT = 'control-implementation/implemented-requirements/0';
const RESPONSE = `${REQUIREMENT}/statements/0/by-components/0`;
const OWN = 'https://example.org/ns';
const WHEN = 'metadata/last-modified';
const prop = (name, value = 'x', more = {}) => ({ name, value, ...more });
const impact = (base) => ({ base });
// What releases before 1.1.0 require of the small valid plan.
const OLD_SSP = {
  'system-characteristics/security-impact-level': Object.fromEntries(
    ['confidentiality', 'integrity', 'availability'].map((aim) => [`security-objective-${aim}`, 'low']),
  ),
  ...Object.fromEntries(
    ['confidentiality', 'integrity', 'availability'].map((aim) => [
      `system-characteristics/system-information/information-types/0/${aim}-impact`,
      impact('fips-199-low'),
    ]),
  ),
};
const objectives = (...parts) => ({
  'local-definitions': { 'objectives-and-methods': [{ 'control-id': 'a-1', parts }] },
});
const method = (name) => ({
  name: 'assessment-method',
  props: [prop('method', name)],
  parts: [{ name: 'assessment-objects' }],
});
const inventory = (more) => ({
  'system-implementation/inventory-items': [{ uuid: uuid(1), description: 'One.', ...more }],
});
const protocols = (start, end) => [{ uuid: uuid(1), name: 'http', 'port-ranges': [{ start, end }] }];
const facet = (system, name, value) => ({
  risks: [
    {
      uuid: uuid(1),
      title: 'R',
      description: 'R.',
      statement: 'R.',
      status: 'open',
      characterizations: [
        { origin: { actors: [{ type: 'party', 'actor-uuid': uuid(301) }] }, facets: [{ system, name, value }] },
      ],
    },
  ],
});
const FACET = 'risks/0/characterizations/0/facets/0/value';
const hash = (digits) => ({
  'back-matter/resources/0/rlinks/0/hashes': [{ algorithm: 'SHA-256', value: 'a'.repeat(digits) }],
});
const country = (code) => ({ 'metadata/parties/0/addresses': [{ country: code }] });

/** For each erratum: release, document, changes, and every finding that results. */
const CASES = {
  'first-release-typos': [
    ['1.0.0', 'ssp', { [`${PARTS}/1/props`]: [prop('implementation-point', 'internal')] }],
    [
      '1.0.0',
      'ssp',
      { 'system-characteristics/props': [prop('cloud-service-model', 'x')] },
      'ERROR CONSTRAINT_VALUE_NOT_ALLOWED system-characteristics/props/0/value',
    ],
  ],
  'withdrawn-control-statement': [
    ['1.0.0', 'catalog', { [`${C0}/parts`]: REMOVE, [`${C0}/props`]: [prop('status', 'withdrawn')] }],
  ],
  'cross-document-references': [
    ['1.1.2', 'ssp', { 'metadata/responsible-parties': [{ 'role-id': 'owner', 'party-uuids': [uuid(101)] }] }],
  ],
  'absent-keys': [
    ['1.1.2', 'ssp', { [`${RESPONSE}/export`]: { responsibilities: [{ uuid: uuid(1), description: 'Yours.' }] } }],
  ],
  'component-link-fragments': [
    [
      '1.2.3',
      'ssp',
      {
        [`${PARTS}/0/links`]: [
          { rel: 'uses-service', href: `#${uuid(305)}` },
          { rel: 'depends-on', href: OWN },
        ],
      },
    ],
    [
      '1.2.3',
      'ssp',
      { [`${PARTS}/0/links`]: [{ rel: 'uses-service', href: `#${uuid(306)}` }] },
      `ERROR REFERENCE_UNRESOLVED ${PARTS}/0/links/0/href`,
    ],
  ],
  'service-provider': [['1.1.2', 'ssp', { [`${PARTS}/1/links`]: [{ rel: 'provided-by', href: `#${uuid(304)}` }] }]],
  'assessment-part-method': [['1.2.3', 'plan', { 'terms-and-conditions': { parts: [{ name: 'assumptions' }] } }]],
  'objective-props': [['1.2.3', 'plan', objectives({ name: 'assessment-objective', props: [prop('method-id')] })]],
  'objective-counts': [['1.2.3', 'plan', objectives(method('TEST'), method('EXAMINE'))]],
  'objective-part-names': [
    [
      '1.0.4',
      'plan',
      objectives({ name: 'other' }),
      'ERROR CONSTRAINT_VALUE_NOT_ALLOWED local-definitions/objectives-and-methods/0/parts/0/name',
    ],
  ],
  'provided-index': ['1.0.0', '1.0.4'].map((version) => [
    version,
    'ssp',
    {
      [`${RESPONSE}/export`]: {
        provided: [{ uuid: uuid(1), description: 'Ours.' }],
        responsibilities: [{ uuid: uuid(2), 'provided-uuid': uuid(1), description: 'Yours.' }],
      },
    },
  ]),
  'leveraged-ssp-index': [
    [
      '1.2.3',
      'ssp',
      {
        [`${RESPONSE}/links`]: [
          { rel: 'provided-by', href: OWN },
          { rel: 'provided-by', href: `#${uuid(309)}` },
        ],
      },
    ],
  ],
  'hash-lengths': [
    ['1.1.2', 'catalog', hash(64)],
    ['1.1.2', 'catalog', hash(32), 'ERROR CONSTRAINT_VALUE_MISMATCH back-matter/resources/0/rlinks/0/hashes/0/value'],
  ],
  'port-ranges': [
    ['1.1.2', 'ssp', { [`${PARTS}/1/protocols`]: protocols(9, 10) }],
    [
      '1.1.2',
      'ssp',
      { [`${PARTS}/1/protocols`]: protocols(10, 9) },
      `WARNING CONSTRAINT_EXPECTATION_FAILED ${PARTS}/1/protocols/0/port-ranges/0`,
    ],
  ],
  'country-code': [['1.0.2', 'catalog', country('US')]],
  'namespace-ignored': [
    ['1.0.4', 'catalog', { 'metadata/parties/0/props': [prop('badge', 'x', { ns: OWN })] }],
    ['1.2.3', 'ssp', { [`${PARTS}/0/props`]: [prop('physical-location', 'rack', { ns: OWN })] }],
  ],
  'closed-link-relations': [['1.0.4', 'catalog', { 'metadata/links': [{ href: OWN, rel: 'homepage' }] }]],
  'constrained-but-unlisted-props': [
    ['1.1.2', 'ssp', inventory({ props: [prop('vendor-name')] })],
    ['1.1.2', 'components', { 'components/0/props': [prop('implementation-point', 'internal')] }],
  ],
  'resolution-props': [
    [
      '1.2.3',
      'catalog',
      { 'back-matter/resources/0/props': [prop('keep', 'always')], 'metadata/props': [prop('source-profile')] },
    ],
  ],
  'repeated-set-parameter': [
    [
      '1.2.3',
      'profile',
      { modify: { 'set-parameters': [{ 'param-id': 'a-1_prm' }, { 'param-id': 'a-1_prm' }] } },
      'WARNING CONSTRAINT_NOT_UNIQUE modify/set-parameters/1/param-id',
    ],
  ],
  'link-resource-fragment': [
    ['1.1.2', 'catalog', { 'metadata/links': ['a', 'b'].map((part) => ({ href: OWN, 'resource-fragment': part })) }],
  ],
  'cvss4-value-density': [['1.2.3', 'poam', facet('https://www.first.org/cvss/v4-0', 'v', 'd')]],
  'control-links': [
    [
      '1.1.2',
      'catalog',
      { [`${C0}/links`]: [{ rel: 'required', href: '#z' }] },
      `WARNING REFERENCE_UNRESOLVED ${C0}/links/0/href`,
    ],
  ],
  'protocols-on-services': [
    [
      '1.1.3',
      'ssp',
      { [`${PARTS}/3`]: component(2, 'software', { protocols: protocols(1, 1) }) },
      `WARNING CONSTRAINT_EXPECTATION_FAILED ${PARTS}/3`,
    ],
  ],
  'mandatory-asset-id': [
    [
      '1.1.2',
      'ssp',
      inventory({ 'implemented-components': [{ 'component-uuid': uuid(305) }] }),
      'WARNING CONSTRAINT_CARDINALITY system-implementation/inventory-items/0/implemented-components/0',
    ],
  ],
  'resource-without-content': [
    [
      '1.0.0',
      'catalog',
      { 'back-matter/resources/0/rlinks': REMOVE },
      'WARNING CONSTRAINT_CARDINALITY back-matter/resources/0',
    ],
  ],
  'lists-later-opened': [
    [
      '1.0.4',
      'ssp',
      { [`${PARTS}/1/props`]: [prop('asset-type', 'kiosk')] },
      `WARNING CONSTRAINT_VALUE_NOT_ALLOWED ${PARTS}/1/props/0/value`,
    ],
  ],
  'values-later-added': [
    [
      '1.1.1',
      'catalog',
      { [`${C0}/parts/1`]: { name: 'example' } },
      `WARNING CONSTRAINT_VALUE_NOT_ALLOWED ${C0}/parts/1/name`,
    ],
  ],
  'action-flags': [
    [
      '1.2.3',
      'catalog',
      { 'metadata/actions': [{ uuid: uuid(1), type: 'veto', system: 'http://csrc.nist.gov/ns/oscal' }] },
      'WARNING CONSTRAINT_VALUE_NOT_ALLOWED metadata/actions/0/type',
    ],
  ],
  'mapping-namespace': [
    [
      '1.2.3',
      'mapping',
      { 'mappings/0/maps/0/relationship': 'akin' },
      'WARNING CONSTRAINT_VALUE_NOT_ALLOWED mappings/0/maps/0/relationship',
    ],
    ['1.2.3', 'mapping', { 'mappings/0/maps/0/relationship': 'akin', 'mappings/0/maps/0/ns': OWN }],
  ],
  'cvss3-attack-vector': [
    [
      '1.2.3',
      'poam',
      facet('http://www.first.org/cvss/v3.1', 'attack-vector', 'far'),
      `WARNING CONSTRAINT_VALUE_NOT_ALLOWED ${FACET}`,
    ],
  ],
  'combine-merge': [
    [
      '1.0.4',
      'profile',
      { 'merge/combine': { method: 'merge' } },
      'WARNING CONSTRAINT_EXPECTATION_FAILED merge/combine',
    ],
  ],
  'schema-choice': [
    [
      '1.1.2',
      'catalog',
      { 'groups/0/groups': [{ title: 'Inner', controls: [control('b-1')] }] },
      'ERROR CHOICE_VIOLATED groups/0',
    ],
  ],
  'schema-required-beside-choice': [
    ['1.2.3', 'catalog', { 'metadata/parties/0/type': REMOVE }, 'ERROR REQUIRED_PROPERTY_MISSING metadata/parties/0'],
  ],
  'schema-lost-flags': [['1.2.3', 'profile', { 'merge/combine': { method: 'keep' } }]],
  'schema-stale': [['1.0.1', 'profile', { merge: { flat: {} } }]],
  'schema-patterns': [['1.0.3', 'catalog', { [WHEN]: '2026-03-01' }, `ERROR DATATYPE_MISMATCH ${WHEN}`]],
  'schema-dates': [
    ['1.2.3', 'catalog', { [WHEN]: '1996-02-29T00:00:00+13:45' }],
    ['1.2.3', 'catalog', { [WHEN]: '19-02-29T00:00:00Z' }, `ERROR DATATYPE_MISMATCH ${WHEN}`],
  ],
  'schema-email': [['1.2.3', 'catalog', { 'metadata/parties/0/email-addresses': ['büro@example.org'] }]],
};

describe.each(ERRATA.map(({ id }) => id))('the erratum %s', (id) => {
  it.each(CASES[id])('holds in %s for a %s', (version, kind, changes, ...expected) => {
    const older = kind === 'ssp' && version < '1.1.0' ? OLD_SSP : {};
    expect(brief(findingsOf(kind, { 'metadata/oscal-version': version, ...older, ...changes }))).toEqual(expected);
  });
});
