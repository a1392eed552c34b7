import { deepEqual, equal, match, notEqual, ok } from 'node:assert/strict';
import { scenario } from '../cli/scenario.ts';
import { catalogYaml, control, make, uuid, wholePackage } from '../support/documents.mjs';

const NS = 'https://example.org/ns/oscal';
const C0 = 'groups/0/controls/0';
const REQUIREMENT = 'control-implementation/implemented-requirements/0';
const tagged = (id) => control(id, { props: [{ name: 'team', value: 'blue' }] });
const BAD = 'a1b2c3d4-e5f6-7890-abcd-ef1234567890';
const badComponent = () => ({
  ...wholePackage(),
  'ssp.json': make('ssp', { 'system-implementation/components/1/uuid': BAD }),
  'results.json': make('results', { 'results/0/observations/0/subjects/0/subject-uuid': BAD }),
});

scenario(
  'one namespace mends a folder, and layout stays',
  {
    'one.json': make('catalog', { [C0]: tagged('a-1') }),
    'two.yaml': `# Ours\n${catalogYaml()}  controls:\n    - id: b-1 # first\n      title: B\n      props:\n        - name: team\n          value: red\n      parts:\n        - name: statement\n`,
  },
  ({ cli, text }) => {
    const before = text('two.yaml');
    cli('fix', '.', '--ns', NS);
    equal(text('two.yaml'), before, 'wrote without --write');
    equal(cli('fix', '.', '--ns', NS, '--write').status, 0);
    equal(cli('.').status, 0);
    equal(text('two.yaml').replace(/^ +ns: .*\n/m, ''), before);
  },
);

scenario('a new UUID is followed into other files', badComponent(), ({ cli, root }) => {
  cli('fix', '.', '--write');
  equal(root('ssp.json')['system-implementation'].components[1].uuid, BAD, 'changed without --unsafe');
  cli('fix', '.', '--write', '--unsafe');
  equal(cli('.').status, 0);
  equal(
    root('results.json').results[0].observations[0].subjects[0]['subject-uuid'],
    root('ssp.json')['system-implementation'].components[1].uuid,
  );
});

scenario('the same fix gives the same bytes', badComponent(), ({ cli }) => {
  const [first, second] = [1, 2].map(() => cli('fix', '.', '--unsafe').stdout);
  match(first, /^\+.*uuid/m);
  equal(first, second);
});

scenario(
  'a misspelt value and a dropped zero',
  {
    ...wholePackage(),
    'ssp.json': make('ssp', {
      'system-characteristics/status/state': 'operatonal',
      [`${REQUIREMENT}/set-parameters/0/param-id`]: 'a-01_prm',
    }),
  },
  ({ cli, text }) => {
    cli('fix', '.', '--write', '--unsafe');
    deepEqual(JSON.parse(text('ssp.json')), make('ssp'));
  },
);

scenario(
  'a dangling UUID is never pointed at a neighbour',
  {
    ...wholePackage(),
    'ssp.json': make('ssp', { [`${REQUIREMENT}/statements/0/by-components/0/component-uuid`]: uuid(904) }),
  },
  ({ cli, text }) => {
    notEqual(cli('fix', '.', '--write', '--unsafe').status, 2);
    ok(text('ssp.json').includes(uuid(904)));
  },
);

scenario(
  'an object keyed by role, as before OSCAL 1.0',
  {
    'c.json': make('catalog', { 'metadata/responsible-parties': { owner: { 'party-uuids': [uuid(101)] } } }),
  },
  ({ cli, text, findings }) => {
    equal(findings('ERROR', 'c.json').length, 1);
    cli('fix', 'c.json', '--write');
    deepEqual(JSON.parse(text('c.json')), make('catalog'));
  },
);

scenario(
  'a rename goes ahead, and says what it uncovered',
  {
    'c.json': make('catalog', { [`${C0}/properties`]: [{ name: 'team', value: 'blue' }] }),
  },
  ({ cli, root }) => {
    cli('fix', 'c.json', '--write', '--unsafe', '--ns', NS);
    deepEqual(root('c.json').groups[0].controls[0].props, [{ name: 'team', value: 'blue', ns: NS }]);
  },
);
