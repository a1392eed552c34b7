// Whole jobs with `coverage`, `init`, `changes` and CSV, through the built command.
import { deepEqual, doesNotMatch, equal, match, notEqual, ok } from 'node:assert/strict';
import { scenario } from '../cli/scenario.ts';
import { catalogOf, control, make, uuid, wholePackage } from '../support/documents.mjs';

const REQUIREMENTS = 'control-implementation/implemented-requirements';
const counts = ({ total, answered, missing }) => [total, answered, missing];
const codes = (findings) => findings.map(({ code }) => code);

scenario('what an SSP has yet to answer', wholePackage(), ({ json, cli }) => {
  const { controls, statements, parameters } = json('coverage', 'ssp.json');
  deepEqual([controls, statements, parameters].map(counts), [
    [2, 1, ['a-2']],
    [2, 1, ['a-2_smt']],
    [2, 1, ['a-2_prm']],
  ]);
  deepEqual(
    ['50', '51'].map((share) => cli('coverage', 'ssp.json', '--fail-under', share).status),
    [0, 1],
  );
});

scenario('validation says so too, and still exits 0', wholePackage(), ({ cli }) => {
  const { status, stdout } = cli('ssp.json', '--fail-on', 'unverifiable');
  equal(status, 0);
  match(stdout, /1 of (its |the )?2 /);
});

scenario('no baseline, no figure', { 'ssp.json': make('ssp') }, ({ cli }) => {
  const { status, said } = cli('coverage', 'ssp.json');
  equal(status, 1);
  match(said, /profile\.json/);
});

scenario('a new SSP is valid and answers nothing', wholePackage(), ({ cli, json, text }) => {
  for (const file of ['new.json', 'new.yaml', 'new.xml']) {
    equal(cli('init', 'ssp', '--import', 'profile.json', '--out', file).status, 0);
    deepEqual(codes(json(file).findings), []);
    deepEqual(counts(json('coverage', file).controls), [2, 0, ['a-1', 'a-2']]);
    match(text(file), /a-2_smt/);
    doesNotMatch(text(file), /(state|value)"?\s*[:=]\s*"?(implemented|operational)\b/);
  }
});

scenario('missing responses are added as stubs', wholePackage(), ({ cli, json, root }) => {
  const [answered] = root('ssp.json')['control-implementation']['implemented-requirements'];
  cli('coverage', 'ssp.json', '--add-missing', '--write');
  const requirements = root('ssp.json')['control-implementation']['implemented-requirements'];
  deepEqual([requirements[0], requirements[1]?.['control-id']], [answered, 'a-2']);
  equal(cli('ssp.json').status, 0);
  equal(json('coverage', 'ssp.json').controls.answered, 1);
});

scenario(
  'a control answered twice, and a value that is not on offer',
  {
    ...wholePackage(),
    'catalog.json': make('catalog', { 'groups/0/controls/0/params/0/select': { choice: ['week', 'year'] } }),
    'ssp.json': make('ssp', {
      [`${REQUIREMENTS}/1`]: {
        uuid: uuid(1),
        'control-id': 'a-1',
        'by-components': [{ 'component-uuid': uuid(304), uuid: uuid(2), description: 'Again.' }],
      },
    }),
  },
  ({ findings }) =>
    deepEqual(codes(findings('WARNING', 'ssp.json')).sort(), ['CONTROL_ANSWERED_TWICE', 'PARAMETER_VALUE_NOT_OFFERED']),
);

scenario(
  'what a new edition changes, and which responses that touches',
  {
    ...wholePackage(),
    'next.json': make('catalog', {
      'groups/0/controls': [
        control('a-4'),
        control('a-2'),
        control('a-1', { params: [{ id: 'a-1_prm', label: 'official' }] }),
      ],
    }),
  },
  ({ json }) => {
    const { controls, impact } = json('changes', 'catalog.json', 'next.json', '--impact', 'ssp.json');
    deepEqual([controls.added, controls.removed, controls.changed], [['a-4'], ['a-3'], ['a-1']]);
    ok(
      impact.some(({ control: id, location }) => id === 'a-1' && location.includes(`${REQUIREMENTS}/0`)),
      'a-1 is not named',
    );
  },
);

scenario('another format is no change', { 'c.json': catalogOf(['a-1', 'a-2']) }, ({ cli }) => {
  cli('convert', 'c.json', '--out', 'c.xml');
  equal(cli('changes', 'c.json', 'c.xml', '--fail-on-change').status, 0);
});

scenario(
  'a deleted response shows in a review',
  {
    ...wholePackage(),
    'before.json': make('ssp', {
      [`${REQUIREMENTS}/1`]: {
        uuid: uuid(1),
        'control-id': 'a-2',
        'by-components': [{ 'component-uuid': uuid(304), uuid: uuid(2), description: 'Done.' }],
      },
      'system-characteristics/security-sensitivity-level': 'high',
    }),
  },
  ({ cli, json }) => {
    deepEqual(json('changes', 'before.json', 'ssp.json').controls.removed, ['a-2']);
    match(cli('changes', 'before.json', 'ssp.json').stdout, /security-sensitivity-level[^]*high[^]*low/);
  },
);

scenario(
  'findings for a spreadsheet name their control, and hold no formula',
  { '=sum.json': make('catalog', { 'groups/0/controls/1/title': 7 }) },
  ({ cli }) => {
    const { status, stdout } = cli('=sum.json', '--format', 'csv');
    notEqual(status, 2);
    match(stdout, /(^|,)"?a-2"?(,|\r?$)/m);
    doesNotMatch(stdout, /(^|,)"?=/m);
  },
);
