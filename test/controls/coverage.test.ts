import { describe, expect, it } from 'vitest';
import { coverage, readControl, validate } from '../../src/index.ts';
import { scenario } from '../cli/scenario.ts';
import { catalogOf, control, make, REMOVE, wholePackage } from '../support/documents.mjs';
import {
  catalogWith,
  counts,
  fresh,
  mappingOf,
  named,
  nestedControl,
  planOn,
  requirement,
  REQUIREMENTS,
  says,
  setting,
  statement,
  withdrawn,
  within,
} from './support.ts';

const measure = (files, path = 'ssp.json') => coverage(named(files, path).content, within(files, path));

describe('a control', () => {
  const isAnswered = (more) => measure(planOn([control('a-1')], [requirement('a-1', more)])).controls.answered === 1;

  it.each([
    '',
    ' \n',
    'TODO',
    'todo',
    '**TODO**',
    'TODO: ask the owner',
    'TBD.',
    'REPLACE_ME',
    'REPLACE\\_ME',
    '…',
    '[specify frequency]',
    '<retention policy>',
    '<!-- Add the description here -->',
    'Implementation description needed',
    'TODO\n\nTBD',
    'Describe how the control is satisfied.',
    'For the inherited portion, describe **what** is inherited.',
  ])('is not answered by %j', (text) => expect(isAnswered(says(text))).toBe(false));

  it.each([
    'N/A',
    'Todo el acceso se revisa.',
    'To do this, we run a scan.',
    'TODO\n\nThe owner reviews it.',
    'Reviewed monthly. TODO: add a link.',
    '[The policy](policy.pdf)',
    '<https://example.org/policy>',
    'The runbooks describe how to restore.',
    '每月审查。',
  ])('is answered by %j', (text) => expect(isAnswered(says(text))).toBe(true));

  it('is not answered by a bare entry, a status or remarks', () => {
    const entries = [
      {},
      { remarks: 'Ask the owner.' },
      says('TODO', { 'implementation-status': { state: 'implemented' } }),
    ];
    expect(entries.map(isAnswered)).toEqual([false, false, false]);
  });

  it('is answered by describing what is inherited', () => {
    expect(isAnswered(says('', { inherited: [{ uuid: fresh(), description: 'The host does it.' }] }))).toBe(true);
  });

  it('does not count when withdrawn, and a response outside the baseline is named', () => {
    const answers = ['a-2', 'z-9'].map((id) => requirement(id, says('Done.')));
    const { controls, baselines } = measure(planOn([control('a-1'), withdrawn('a-2')], answers));
    expect([counts(controls), baselines[0].outside]).toEqual([
      [1, 0, ['a-1']],
      ['a-2', 'z-9'],
    ]);
  });
});

describe('statements', () => {
  const missing = (more, marked = []) =>
    measure(planOn([nestedControl('a-1', marked)], [requirement('a-1', more)])).statements.missing;
  const answering = (...suffixes) => ({ statements: suffixes.map((suffix) => statement(`a-1_smt${suffix}`, 'Done.')) });

  it('are the top items, or the response points where there are any', () => {
    expect(missing({})).toEqual(['a-1_smt.a', 'a-1_smt.b']);
    expect(missing({}, ['a.1', 'a.2'])).toEqual(['a-1_smt.a.1', 'a-1_smt.a.2']);
  });

  it('are answered by a response to one around them, or to all the items inside', () => {
    expect(missing(answering(''))).toEqual([]);
    expect(missing(answering('.a'), ['a.1', 'b'])).toEqual(['a-1_smt.b']);
    expect(missing(answering('.a.1', '.a.2'))).toEqual(['a-1_smt.b']);
    expect(missing(answering('.a.1', '.b'))).toEqual(['a-1_smt.a']);
  });

  it('are answered by a response to the whole control only where there is one', () => {
    expect(missing(says('Done.'))).toHaveLength(2);
    expect(missing(says('Done.'), ['b'])).toEqual([]);
  });
});

it('counts a value from any level or the baseline, a shared parameter once, and no aggregate', () => {
  const params = [
    { id: 'all', props: [{ name: 'aggregates', ns: 'http://csrc.nist.gov/ns/rmf', value: 'top' }] },
    ...['top', 'inner', 'stub', 'unset'].map((id) => ({ id })),
    { id: 'given', values: ['daily'] },
  ];
  const parts = (id) => [{ id: `${id}_smt`, name: 'statement', prose: 'Tell {{ insert: param, shared }}.' }];
  const files = planOn(
    [],
    [
      requirement('a-1', {
        'set-parameters': [setting('stub', 'TODO')],
        ...says('Done.', { 'set-parameters': [setting('inner', 'x')] }),
      }),
    ],
    { 'control-implementation/set-parameters': [setting('top', 'y')] },
  );
  files['catalog.json'] = catalogWith(
    [control('a-1', { params, parts: parts('a-1') }), control('a-2', { params: undefined, parts: parts('a-2') })],
    { params: [{ id: 'shared' }, { id: 'unused' }] },
  );
  expect(counts(measure(files).parameters)).toEqual([6, 3, ['stub', 'unset', 'shared']]);
});

it('groups by family, even where the profile drops the groups', () => {
  const files = {
    ...wholePackage(),
    'catalog.json': make('catalog', {
      'groups/1': { title: 'No id', groups: [{ title: 'Inner', controls: [control('b-1')] }] },
    }),
    'profile.json': make('profile', { merge: REMOVE, 'imports/0/include-controls/0/with-ids': ['a-1', 'a-2', 'b-1'] }),
  };
  expect(measure(files).groups.map(({ id, title, controls }) => [id, title, ...counts(controls)])).toEqual([
    ['a', 'Group A', 2, 1, ['a-2']],
    ['No id', 'No id', 1, 0, ['b-1']],
  ]);
});

describe('other models', () => {
  const implementation = (source, id, description) => ({
    uuid: fresh(),
    source,
    description: 'Controls.',
    'implemented-requirements': [requirement(id, { description })],
  });
  const definition = (second) =>
    make('components', {
      'components/0/control-implementations/1': second,
      capabilities: [
        {
          uuid: fresh(),
          name: 'Both',
          description: 'Both.',
          'control-implementations': [implementation('./catalog.json', 'a-1', 'Also.')],
        },
      ],
    });

  it('measures a component definition against each source', () => {
    const files = {
      ...wholePackage(),
      'other.json': catalogOf(['b-1']),
      'c.json': definition(implementation('other.json', 'b-1', 'REPLACE_ME')),
    };
    const { baselines, controls } = measure(files, 'c.json');
    expect(baselines.map((each) => [each.path, ...counts(each.controls)])).toEqual([
      ['catalog.json', 3, 2, ['a-2']],
      ['other.json', 1, 0, ['b-1']],
    ]);
    expect(controls.total).toBe(4);
  });

  it('gives no figure for the whole while one source is missing', () => {
    const result = measure(
      { ...wholePackage(), 'c.json': definition(implementation('absent.json', 'b-1', 'Done.')) },
      'c.json',
    );
    expect(result).toMatchObject({
      controls: null,
      baselines: [{ path: 'catalog.json' }],
      missingBaselines: [{ href: 'absent.json', cause: 'missing' }],
    });
  });

  it('measures results against what their plan reviews', () => {
    const reviewing = (selection) =>
      counts(
        measure(
          { ...wholePackage(), 'plan.json': make('plan', { 'reviewed-controls/control-selections': [selection] }) },
          'results.json',
        ).controls,
      );
    expect(reviewing({ 'include-controls': [{ 'control-id': 'a-1' }] })).toEqual([1, 1, []]);
    expect(reviewing({ 'include-all': {} })).toEqual([2, 1, ['a-2']]);
    expect(reviewing({ 'include-all': {}, 'exclude-controls': [{ 'control-id': 'a-1' }] })).toEqual([1, 0, ['a-2']]);
  });

  it('takes a finding on an objective for its control, and for the statement that it assesses', () => {
    const objective = {
      id: 'a-1_obj',
      name: 'assessment-objective',
      links: [{ href: '#a-1_smt.b', rel: 'assessment-for' }],
    };
    const assessed = nestedControl('a-1');
    assessed.parts.push(objective);
    const files = {
      ...wholePackage(),
      'catalog.json': catalogWith([assessed, control('a-2')]),
      'results.json': make('results', {
        'results/0/findings/0/target/type': 'objective-id',
        'results/0/findings/0/target/target-id': 'a-1_obj',
      }),
    };
    const { controls, statements, parameters } = measure(files, 'results.json');
    expect([controls, statements, parameters].map(counts)).toEqual([
      [1, 1, []],
      [2, 1, ['a-1_smt.a']],
      [0, 0, []],
    ]);
  });

  it('measures a mapping against both sides', () => {
    const files = {
      ...wholePackage(),
      'other.json': catalogOf(['b-1', 'b-2']),
      'map.json': mappingOf([
        ['a-1', 'b-1'],
        ['a-2_smt', 'b-1'],
        ['a-3', 'TODO'],
      ]),
    };
    expect(measure(files, 'map.json').baselines.map(({ side, controls }) => [side, controls.missing])).toEqual([
      ['source', ['a-3']],
      ['target', ['b-2']],
    ]);
  });
});

describe('the line in validation', () => {
  const figureOf = (files) =>
    validate(named(files, 'ssp.json').content, within(files, 'ssp.json')).documents[0].controls;

  it('has the figure of coverage', () => expect(figureOf(wholePackage())).toEqual({ total: 2, answered: 1 }));

  it('is absent where the baseline has a gap, or a misspelt name hides responses', () => {
    expect(figureOf({ ...wholePackage(), 'catalog.json': undefined })).toBeUndefined();
    const misspelt = make('ssp', {
      [`${REQUIREMENTS}/0/statements`]: REMOVE,
      [`${REQUIREMENTS}/0/statments`]: [statement('a-1_smt', 'Done.')],
    });
    expect(figureOf({ ...wholePackage(), 'ssp.json': misspelt })).toBeUndefined();
    expect(measure({ ...wholePackage(), 'ssp.json': misspelt }).caveats[0]).toMatch(/structural errors/);
  });

  scenario(
    'is not printed for a plan that answers everything',
    planOn([control('a-1')], [requirement('a-1', says('Done.'))]),
    ({ cli }) => {
      expect(cli('ssp.json').stdout).not.toContain('answers');
    },
  );
});

describe('one control', () => {
  const files = planOn(
    [{ ...nestedControl('a-1'), props: [{ name: 'label', value: 'A-1(1)' }] }, control('a-2')],
    [
      requirement('a-1', {
        'set-parameters': [setting('a-1_prm', 'monthly')],
        statements: [statement('a-1_smt.b', 'On the first\u001b[31m day.')],
      }),
    ],
    { 'control-implementation/set-parameters': [setting('a-1_prm', 'yearly')] },
  );

  it('has the most specific value, or a prompt', () => {
    const lastLine = (id) =>
      readControl(named(files, 'ssp.json').content, id, within(files, 'ssp.json'))[0].statement.at(-1).text;
    expect(['a-1', 'a-1(1)', 'A-2'].map(lastLine)).toEqual([
      'Review them monthly.',
      'Review them monthly.',
      'Review every [Assignment: period].',
    ]);
  });

  it('survives parameters that insert each other', () => {
    const params = [{ id: 'a-1_prm', select: { choice: ['{{ insert: param, a-1_prm }}', 'day'] } }];
    expect(readControl(JSON.stringify(catalogWith([control('a-1', { params })])), 'a-1')[0].statement[0].text).toMatch(
      /^Review every \[Selection: .*day\]\.$/,
    );
  });

  scenario('is printed beside its responses, as plain text', files, ({ cli }) => {
    const { stdout } = cli('coverage', 'ssp.json', '--control', 'a-1');
    expect(stdout).toMatch(
      /b\. Review them monthly\.\n +▸ a-1_smt\.b · Component 304 · ssp\.json:\d+\n +│ On the first\\u001b\[31m day\./,
    );
    expect(cli('coverage', 'ssp.json', '--control', 'a1')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('has no control `a1`'),
    });
  });
});

scenario(
  'the command refuses what it cannot do, with the cause',
  { ...wholePackage(), 'broken.json': '{"system-security-plan": {' },
  ({ cli }) => {
    const refusals = [
      [['catalog.json'], /answers no controls/],
      [['absent.json'], /no such file/],
      [['broken.json'], /DOCUMENT_UNREADABLE/],
      [['.'], /must be one file/],
      [['ssp.json', '--fail-under', '101'], /from 0 to 100/],
      [['ssp.json', '--write'], /goes with --add-missing/],
      [['ssp.json', '--out', 'profile.json'], /refusing to write/],
    ];
    for (const [args, cause] of refusals)
      expect(cli('coverage', ...args), args.join()).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringMatching(cause),
      });
  },
);

scenario(
  'a report takes its format from its name, and never speaks of implemented controls',
  wholePackage(),
  ({ cli, text }) => {
    for (const name of ['c.html', 'c.csv', 'c.txt']) expect(cli('coverage', 'ssp.json', '--out', name).status).toBe(0);
    expect(text('c.html')).toMatch(/^<!doctype html>/i);
    expect(text('c.csv')).toContain('\r\na-2,a,Control a-2,control,a-2,no,missing,ssp.json,');
    expect(text('c.txt')).toMatch(/^a {2}Group A +1 of 2 +1 of 2 +1 of 2$/m);
    expect(text('c.txt').match(/.*implemented.*/g)).toEqual([expect.stringContaining('no evidence')]);
  },
);
