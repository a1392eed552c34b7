import { describe, expect, it } from 'vitest';
import { component, make, REMOVE, uuid } from '../support/documents.mjs';
import { brief, findingsOf } from '../support/findings.ts';

const REQUIREMENT = 'control-implementation/implemented-requirements/0';
const RESPONSE = `${REQUIREMENT}/statements/0/by-components/0`;
const DEFINED = 'components/0/control-implementations/0/implemented-requirements/0';
const FINDING = 'results/0/findings/0';
const OBSERVATION = 'results/0/observations/0';
const NOBODY = uuid(9);
const task = (more) => [{ uuid: uuid(1), type: 'action', title: 'Task', ...more }];
const risk = (n, more) => ({ uuid: uuid(n), title: 'R', description: 'R.', statement: 'R.', status: 'open', ...more });
const log = (response) => ({
  entries: [{ uuid: uuid(8), start: '2026-03-01T00:00:00Z', 'related-responses': [{ 'response-uuid': response }] }],
});

describe('a reference that names nothing', () => {
  it.each([
    ['ERROR', 'ssp', `${REQUIREMENT}/control-id`, 'a-9'],
    ['ERROR', 'ssp', `${REQUIREMENT}/statements/0/statement-id`, 'a-1_smt.z'],
    ['WARNING', 'ssp', `${REQUIREMENT}/statements/0/statement-id`, 'a-2_smt'],
    ['ERROR', 'components', `${DEFINED}/control-id`, 'a-9'],
    ['ERROR', 'plan', 'reviewed-controls/control-selections/0/include-controls/0/control-id', 'a-3'],
    ['ERROR', 'results', `${FINDING}/target/target-id`, 'a-1'],
    ['ERROR', 'results', `${FINDING}/implementation-statement-uuid`, NOBODY],
    ['ERROR', 'results', `${OBSERVATION}/subjects/0/subject-uuid`, uuid(303)],
    ['WARNING', 'poam', 'poam-items/0/related-observations/0/observation-uuid', NOBODY],
    ['WARNING', 'mapping', 'mappings/0/maps/0/targets/0/id-ref', 'a-3'],
    ['WARNING', 'catalog', 'groups/0/controls/0/parts/0/prose', 'Every {{ insert: param, gone }}.'],
  ])('is one %s in a %s at %s', (severity, kind, path, value) => {
    expect(brief(findingsOf(kind, { [path]: value }))).toEqual([`${severity} REFERENCE_UNRESOLVED ${path}`]);
  });

  it.each([
    ['ERROR', 'plan', 'tasks', task({ dependencies: [{ 'task-uuid': NOBODY }] }), '0/dependencies/0/task-uuid'],
    [
      'WARNING',
      'plan',
      'tasks',
      task({ 'responsible-roles': [{ 'role-id': 'nobody' }] }),
      '0/responsible-roles/0/role-id',
    ],
    [
      'WARNING',
      'plan',
      'reviewed-controls/control-objective-selections',
      [{ 'include-objectives': [{ 'objective-id': 'x' }] }],
      '0/include-objectives/0/objective-id',
    ],
    [
      'ERROR',
      'results',
      `${OBSERVATION}/origins`,
      [{ actors: [{ type: 'party', 'actor-uuid': NOBODY }] }],
      '0/actors/0/actor-uuid',
    ],
    ['ERROR', 'results', `${FINDING}/related-risks`, [{ 'risk-uuid': NOBODY }], '0/risk-uuid'],
    [
      'ERROR',
      'poam',
      'risks',
      [risk(1, { 'risk-log': log(NOBODY) })],
      '0/risk-log/entries/0/related-responses/0/response-uuid',
    ],
    [
      'WARNING',
      'components',
      'capabilities',
      [
        {
          uuid: uuid(1),
          name: 'c',
          description: 'C.',
          'incorporates-components': [{ 'component-uuid': NOBODY, description: 'X.' }],
        },
      ],
      '0/incorporates-components/0/component-uuid',
    ],
    ['ERROR', 'ssp', `${REQUIREMENT}/links`, [{ href: '#a-1_smt' }, { href: '#gone' }], '1/href'],
    ['ERROR', 'profile', 'modify', { alters: [{ 'control-id': 'a-3' }] }, 'alters/0/control-id'],
    ['ERROR', 'profile', 'modify', { 'set-parameters': [{ 'param-id': 'gone' }] }, 'set-parameters/0/param-id'],
  ])('is one %s in a %s under %s', (severity, kind, path, value, below) => {
    expect(brief(findingsOf(kind, { [path]: value }))).toEqual([`${severity} REFERENCE_UNRESOLVED ${path}/${below}`]);
  });

  it('says when a control is in the catalog but not selected, and shows where', () => {
    const [finding] = findingsOf('ssp', { [`${REQUIREMENT}/control-id`]: 'a-3' });
    expect(finding.message).toContain('in the catalog, but not selected by this profile');
    expect(finding.related).toMatchObject([{ path: 'catalog.json', location: '/catalog/groups/0/controls/2/id' }]);
  });

  it("lists the control's own parameters where none is near", () => {
    expect(findingsOf('ssp', { [`${REQUIREMENT}/set-parameters/0/param-id`]: 'period' })[0].help).toBe(
      'control `a-1` has `a-1_prm`',
    );
  });

  it('says what a UUID of the wrong kind really is', () => {
    expect(findingsOf('ssp', { [`${RESPONSE}/component-uuid`]: uuid(301) })[0].message).toContain(
      'is a party, not a component',
    );
  });

  it.each([
    ['A-1', 'did you mean `a-1`?'],
    ['a-01', 'did you mean `a-1`?'],
    ['a-7', 'use the id of a control from that document'],
  ])('offers for %s: %s', (id, help) => {
    expect(findingsOf('ssp', { [`${REQUIREMENT}/control-id`]: id })[0].help).toBe(help);
  });
});

it('compares UUIDs without regard to letter case', () => {
  const id = 'aaaaaaaa-0000-4000-8000-000000000000';
  expect(
    findingsOf('catalog', {
      'metadata/parties/0/uuid': id,
      'metadata/responsible-parties/0/party-uuids/0': id.toUpperCase(),
    }),
  ).toEqual([]);
  expect(brief(findingsOf('catalog', { uuid: id, 'back-matter/resources/0/uuid': id.toUpperCase() }))).toEqual([
    'ERROR UUID_NOT_UNIQUE back-matter/resources/0/uuid',
  ]);
});

it('notes a UUID that an import gives to another kind of object', () => {
  expect(brief(findingsOf('ssp', { [`${REQUIREMENT}/uuid`]: uuid(101) }))).toEqual([
    `INFO UUID_REUSED ${REQUIREMENT}/uuid`,
  ]);
});

describe('with an import missing', () => {
  it('counts the references that wait on it, in one finding', () => {
    const findings = findingsOf('ssp', {}, { 'catalog.json': undefined });
    expect(brief(findings)).toEqual([
      'UNVERIFIABLE IMPORT_NOT_SUPPLIED import-profile/href',
      'UNVERIFIABLE REFERENCE_UNVERIFIABLE import-profile/href',
    ]);
    expect(findings[0].message).toBe(
      'the catalog or profile `catalog.json`, which `profile.json` imports, was not supplied',
    );
    expect(findings[1].count).toBe(3);
  });

  it("leaves an assessment's unknown party open, but still settles its own observations", () => {
    const changes = {
      'metadata/responsible-parties': [{ 'role-id': 'admin', 'party-uuids': [NOBODY] }],
      [`${FINDING}/related-observations/0/observation-uuid`]: NOBODY,
    };
    const errors = findingsOf('results', changes, { 'plan.json': undefined }).filter(
      ({ severity }) => severity !== 'UNVERIFIABLE',
    );
    expect(brief(errors)).toEqual([`ERROR REFERENCE_UNRESOLVED ${FINDING}/related-observations/0/observation-uuid`]);
  });

  it('leaves open what a POA&M without an SSP says of components', () => {
    const changes = {
      'import-ssp': REMOVE,
      'system-id': { id: 'x' },
      'observations/0/subjects': [{ type: 'component', 'subject-uuid': NOBODY }],
    };
    expect(brief(findingsOf('poam', changes))).toEqual(['UNVERIFIABLE REFERENCE_UNVERIFIABLE']);
  });
});

describe('what a plan inherits', () => {
  const leveraging = (provided) => ({
    'system-implementation/leveraged-authorizations': [
      {
        uuid: uuid(1),
        title: 'Host',
        'party-uuid': uuid(301),
        'date-authorized': '2026-01-01',
        links: [{ rel: 'system-security-plan', href: `#${uuid(3)}` }],
      },
    ],
    'back-matter': { resources: [{ uuid: uuid(3), rlinks: [{ href: 'host.json' }] }] },
    [`${RESPONSE}/inherited`]: [{ uuid: uuid(2), 'provided-uuid': provided, description: 'Theirs.' }],
  });
  const host = {
    'host.json': make('ssp', { [`${RESPONSE}/export`]: { provided: [{ uuid: uuid(7), description: 'Ours.' }] } }),
  };

  it('is looked up in the leveraged plan', () => {
    expect(findingsOf('ssp', leveraging(uuid(7)), host)).toEqual([]);
    expect(brief(findingsOf('ssp', leveraging(NOBODY), host))).toEqual([
      `ERROR REFERENCE_UNRESOLVED ${RESPONSE}/inherited/0/provided-uuid`,
    ]);
  });

  it('is unverifiable without that plan', () => {
    expect(brief(findingsOf('ssp', leveraging(uuid(7))))).toEqual([
      'UNVERIFIABLE REFERENCE_UNVERIFIABLE system-implementation/leveraged-authorizations/0',
    ]);
  });
});

describe('one mistake causes no other finding', () => {
  const parties = make('catalog').catalog.metadata.parties;
  const statement = { name: 'statment', parts: [{ name: 'item' }] };
  it.each([
    ['catalog', { 'metadata/parties/0/uuid': 'nope' }, 'DATATYPE_MISMATCH metadata/parties/0/uuid'],
    ['catalog', { 'metadata/parties/0/uuid': REMOVE }, 'REQUIRED_PROPERTY_MISSING metadata/parties/0'],
    ['catalog', { 'metadata/parties': REMOVE, 'metadata/partys': parties }, 'PROPERTY_UNDECLARED metadata/partys'],
    ['catalog', { 'metadata/parties': parties[0] }, 'TYPE_MISMATCH metadata/parties'],
    [
      'catalog',
      { 'metadata/responsible-parties/0/party-uuids/0': 'nope' },
      'DATATYPE_MISMATCH metadata/responsible-parties/0/party-uuids/0',
    ],
    ['catalog', { 'metadata/title': REMOVE, 'metadata/titel': 'T' }, 'PROPERTY_UNDECLARED metadata/titel'],
    ['catalog', { 'groups/0/controls/0/parts': 'text' }, 'TYPE_MISMATCH groups/0/controls/0/parts'],
    [
      'catalog',
      { 'groups/0/controls/0/parts': [statement] },
      'CONSTRAINT_VALUE_NOT_ALLOWED groups/0/controls/0/parts/0/name',
    ],
    [
      'catalog',
      { 'groups/0/controls/0/props': [{ name: 'own', value: 'x', NS: 'urn:x' }] },
      'PROPERTY_UNDECLARED groups/0/controls/0/props/0/NS',
    ],
    ['ssp', { 'system-implementation': REMOVE }, 'REQUIRED_PROPERTY_MISSING'],
    [
      'ssp',
      { [`${REQUIREMENT}/statements/0/by-components`]: [] },
      `ARRAY_TOO_SHORT ${REQUIREMENT}/statements/0/by-components`,
    ],
    [
      'ssp',
      { 'system-implementation/components/3': component(305, 'software') },
      'CONSTRAINT_NOT_UNIQUE system-implementation/components/3/uuid',
    ],
    ['ssp', { 'import-profile': REMOVE }, 'REQUIRED_PROPERTY_MISSING'],
  ])('in a %s with %j', (kind, changes, expected) => {
    expect(brief(findingsOf(kind, changes))).toEqual([`ERROR ${expected}`]);
  });

  it('but hides no second mistake', () => {
    const twoParties = {
      'metadata/parties/0/uuid': 'nope',
      'metadata/responsible-parties/0/party-uuids': [uuid(101), NOBODY],
    };
    expect(findingsOf('catalog', twoParties).map(({ code }) => code)).toEqual([
      'DATATYPE_MISMATCH',
      'REFERENCE_UNRESOLVED',
    ]);
  });
});

it('finds the resources of a mapping that are written after a long list of maps', () => {
  const [{ maps, ...rest }] = make('mapping')['mapping-collection'].mappings;
  const many = Array.from({ length: 50 }, (_, at) => ({ ...maps[0], uuid: uuid(1000 + at) }));
  many[49] = { ...many[49], sources: [{ type: 'control', 'id-ref': 'a-9' }] };
  expect(findingsOf('mapping', { mappings: [{ maps: many, ...rest }] }).map(({ location }) => location)).toEqual([
    '/mapping-collection/mappings/0/maps/49/sources/0/id-ref',
  ]);
});
