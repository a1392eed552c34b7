// What `fix` must leave alone, although a mechanical reading would offer a change.
import { describe, expect, it } from 'vitest';
import {
  catalogOf,
  catalogXml,
  catalogYaml,
  make,
  profileOf,
  REMOVE,
  uuid,
  wholePackage,
} from '../support/documents.mjs';
import { BAD, C0, EVERYTHING, fixed, NS, REQUIREMENT } from './support.ts';

const COMPONENT = 'system-implementation/components/1';
const RESOURCE = 'back-matter/resources/0';
const catalog = (changes) => ({ 'c.json': make('catalog', changes) });
const withPlan = (changes) => ({ ...wholePackage(), 'ssp.json': make('ssp', changes) });

it.each([
  [
    'an id that is the opposite of another',
    {
      'catalog.json': catalogOf(['encrypt-data']),
      'ssp.json': make('ssp', {
        'import-profile/href': 'catalog.json',
        [REQUIREMENT]: { uuid: uuid(1), 'control-id': 'decrypt-data' },
      }),
    },
  ],
  [
    'one abbreviation for another',
    withPlan({ [`${COMPONENT}/protocols`]: [{ 'port-ranges': [{ start: 1, end: 1, transport: 'RDP' }] }] }),
  ],
  ['a word two letters from a key', catalog({ [`${C0}/clause`]: 'A.5.1' })],
  ['a name whose signs matter', catalog({ [`${C0}/props`]: [{ name: 'C++', ns: NS, value: '17' }] })],
  ['a sentence in place of base64', catalog({ [`${RESOURCE}/base64`]: { value: 'See the signed memo' } })],
  ['two addresses in one', catalog({ [`${RESOURCE}/rlinks/0/href`]: 'https://example.org/a https://example.org/b' })],
  ['an address with a remark', catalog({ [`${RESOURCE}/rlinks/0/href`]: 'https://example.org/a (page 4)' })],
  ['a map of names to values', catalog({ [`${C0}/props`]: { label: 'A-1', team: 'blue' } })],
  [
    'a prop that holds markup',
    {
      'c.xml': catalogXml(
        '<control id="a"><title>T</title><prop name="marking">Do <em>not</em> share</prop><part name="statement"/></control>',
      ),
    },
  ],
  ['a list that holds only a comment', { 'c.yaml': `${catalogYaml()}  groups: [\n    # Retired in May.\n    ]\n` }],
])('leaves %s', (_, files) => {
  const { files: changed, errors } = fixed(files, EVERYTHING);
  expect([changed, errors.length > 0]).toEqual([[], true]);
});

describe('a name that a profile removes by', () => {
  const removing = (name, remove) => ({
    'catalog.json': make('catalog', { [`${C0}/props`]: [{ name, value: 'x' }] }),
    'profile.json': profileOf('catalog.json', undefined, {
      modify: { alters: [{ 'control-id': 'a-1', removes: [{ 'by-name': name, ...remove }] }] },
    }),
  });

  it('is not corrected', () => {
    const { groups } = fixed(removing('labels'), EVERYTHING).root('catalog.json');
    expect(groups[0].controls[0].props).toEqual([{ name: 'labels', ns: NS, value: 'x' }]);
  });

  it("stays in NIST's namespace where the profile says so", () => {
    expect(fixed(removing('secret', { 'by-ns': 'http://csrc.nist.gov/ns/oscal' }), EVERYTHING)).toMatchObject({
      files: [],
      dropped: [{ reason: expect.stringContaining('by-ns') }],
    });
  });
});

describe('a new UUID', () => {
  it.each(['TODO', '00000000-0000-0000-0000-000000000000'])(
    'for %s reaches no value that means something else',
    (id) => {
      const parties = [{ 'role-id': 'admin', 'party-uuids': [id] }];
      const props = [{ name: 'tenant', ns: NS, value: id }];
      const plan = make('ssp', {
        [`${COMPONENT}/uuid`]: id,
        'metadata/responsible-parties': parties,
        'metadata/props': props,
      });
      const root = fixed({ 'ssp.json': plan }, EVERYTHING).root('ssp.json');
      expect(root['system-implementation'].components[1].uuid).not.toBe(id);
      expect(root.metadata).toMatchObject({ 'responsible-parties': parties, props });
    },
  );

  it('is not made for an object that has one under `id`', () => {
    const { root, errors } = fixed(
      withPlan({ [`${COMPONENT}/uuid`]: REMOVE, [`${COMPONENT}/id`]: uuid(305) }),
      EVERYTHING,
    );
    expect([root('ssp.json')['system-implementation'].components[1].uuid, errors]).toEqual([uuid(305), []]);
  });

  it('is followed by a bare UUID that stands for an object', () => {
    const { root } = fixed(
      {
        'results.json': make('results', { 'results/0/findings/0/uuid': BAD }),
        'poam.json': make('poam', { 'poam-items/0/related-findings': [BAD] }),
      },
      EVERYTHING,
    );
    expect(root('poam.json')['poam-items'][0]['related-findings']).toEqual([
      { 'finding-uuid': root('results.json').results[0].findings[0].uuid },
    ]);
  });
});

it.each([
  [true, 'yes'],
  [false, 'no'],
])('writes %s as `%s` where OSCAL has those words', (given, word) => {
  const profile = make('profile', { 'imports/0/include-controls/0/with-child-controls': given });
  const [selection] = fixed({ 'p.json': profile }).root('p.json').imports[0]['include-controls'];
  expect(selection['with-child-controls']).toBe(word);
});
