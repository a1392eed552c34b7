import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { changes } from '../../src/index.ts';
import { scenario } from '../cli/scenario.ts';
import { control, make, profileOf, REMOVE, uuid, wholePackage } from '../support/documents.mjs';
import {
  catalogWith,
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

function compare(before, after, others = {}, impact) {
  const files = { ...others, old: before, new: after };
  return changes(named(files, 'old'), named(files, 'new'), {
    ...within(files),
    impact: impact && named(files, impact),
  });
}
const told = ({ details }) =>
  details.map(({ kind, control: id, subject }) => [kind, id, subject].filter(Boolean).join(' '));
const withProse = (prose) => catalogWith([control('a-1', { parts: [{ id: 'a-1_smt', name: 'statement', prose }] })]);

describe('no change', () => {
  it.each(Object.keys(wholePackage()))('is found in %s in any order, with every UUID replaced', (name) => {
    const files = wholePackage();
    const shuffled = (value, draw) => {
      const mixed = (items) =>
        items
          .map((each) => [draw(), each])
          .sort(([a], [b]) => a - b)
          .map(([, each]) => each);
      if (Array.isArray(value)) return mixed(value.map((each) => shuffled(each, draw)));
      if (typeof value !== 'object') return value;
      return Object.fromEntries(mixed(Object.entries(value).map(([key, each]) => [key, shuffled(each, draw)])));
    };
    const own = new Set(JSON.stringify(files[name]).match(/(?<="uuid":")[^"]+/g));
    const property = fc.property(fc.infiniteStream(fc.nat()), (numbers) => {
      const text = JSON.stringify(shuffled(files[name], () => numbers.next().value));
      const renewed = text.replace(/[\d-]{36}/g, (each) => (own.has(each) ? `ABCDEF12${each.slice(8)}` : each));
      expect(compare(files[name], renewed, files)).toMatchObject({ hasChanges: false, details: [] });
    });
    fc.assert(property, { seed: 16, numRuns: 10 });
  });

  it.each([
    ['One *two*\nthree.', 'One _two_ three.'],
    ['* a\n* b', '- a\n- b'],
    ['See <https://example.org>.', 'See [https://example.org](https://example.org).'],
    ['R&amp;D \\[1\\]', 'R&D [1]'],
  ])('is found between %j and %j', (a, b) => expect(compare(withProse(a), withProse(b)).hasChanges).toBe(false));

  it('is found in a default written out, another time zone, or bookkeeping', () => {
    const version = (published, more, sortId) =>
      catalogWith(
        [
          control('a-1', {
            props: [
              { name: 'label', value: 'A', ...more },
              { name: 'sort-id', value: sortId },
            ],
          }),
        ],
        { 'metadata/published': published, 'metadata/last-modified': published },
      );
    const result = compare(
      version('2026-03-01T09:30:00Z', {}, '1'),
      version('2026-03-01T10:30:00.000+01:00', { ns: 'http://csrc.nist.gov/ns/oscal' }, '2'),
    );
    expect(result).toMatchObject({ hasChanges: false, setAside: [{ what: 'sort ids', count: 1 }] });
  });
});

describe('catalogs', () => {
  it.each([
    ['Within 30 days.', 'Within 3.0 days.'],
    ['cybersecurity', 'cyber security'],
    ['Allow *.example.org', 'Allow .example.org'],
    ['[guide](a.pdf)', '[guide](b.pdf)'],
    ['每月', '每年'],
  ])('differ between %j and %j', (a, b) =>
    expect(told(compare(withProse(a), withProse(b)))).toEqual(['reworded a-1 part a-1_smt / prose']),
  );

  it('mark the words, and say where each version has them', () => {
    const [change] = compare(withProse('Review all accounts yearly.'), withProse('Review accounts monthly.')).details;
    expect(change.words.map(({ kind, text }) => `${kind}:${text}`)).toEqual([
      'same:Review ',
      'removed:all ',
      'same:accounts ',
      'removed:yearly',
      'added:monthly',
      'same:.',
    ]);
    expect(change).toMatchObject({
      family: 'a',
      statement: 'a-1_smt',
      new: { path: 'new', location: '/catalog/groups/0/controls/0/parts/0/prose', line: expect.any(Number) },
    });
  });

  it('tell a withdrawal and where to, and a move', () => {
    const before = catalogWith(['a-1', 'a-2', 'a-3'].map((id) => control(id)));
    const result = compare(
      before,
      catalogWith([control('a-1', { controls: [control('a-3')] }), withdrawn('a-2', 'a-1')]),
    );
    expect(result.controls).toEqual({ added: [], removed: [], changed: ['a-2'], moved: ['a-3'], withdrawn: ['a-2'] });
    expect(result.details).toMatchObject([
      { kind: 'moved', before: 'a', after: 'a / a-1' },
      { kind: 'withdrawn', withdrawnTo: ['a-1'] },
    ]);
  });

  it('do not take a renamed group without an id for a move', () => {
    const grouped = (title, first, second) =>
      make('catalog', {
        groups: [
          { title, controls: first.map((id) => control(id)) },
          { title: 'Other', controls: second.map((id) => control(id)) },
        ],
      });
    expect(
      told(
        compare(
          grouped('Old name', ['a-1', 'a-2', 'a-3'], ['b-1']),
          grouped('New name', ['a-1', 'a-2'], ['b-1', 'a-3']),
        ),
      ),
    ).toEqual(['moved a-3 control', 'reworded group "New name" / title']);
  });

  it('set aside a prop that changes in nearly every control, but no prose', () => {
    const edition = (year, title) =>
      catalogWith(
        Array.from({ length: 30 }, (_, n) =>
          control(`a-${n}`, { title, props: [{ name: 'edition', ns: 'urn:x', value: year }] }),
        ),
      );
    expect(compare(edition('2025', 'A'), edition('2026', 'A'))).toMatchObject({
      hasChanges: true,
      details: [],
      setAside: [{ count: 30 }],
    });
    expect(compare(edition('2025', 'A'), edition('2026', 'B')).details).toHaveLength(30);
  });

  it('are compared for profiles as resolved, with the fate of a control that left', () => {
    const files = {
      'one.json': catalogWith([control('a-1'), control('a-2')]),
      'two.json': catalogWith([control('a-1'), withdrawn('a-2', 'a-1')]),
    };
    const modify = { 'set-parameters': [setting('a-1_prm', 'week')] };
    expect(compare(profileOf('one.json'), profileOf('two.json', ['a-1'], { modify }), files).details).toMatchObject([
      { kind: 'added', control: 'a-1', parameter: 'a-1_prm', after: 'week', new: { path: 'two.json' } },
      { kind: 'removed', control: 'a-2', withdrawnTo: ['a-1'], old: { path: 'one.json' } },
    ]);
  });
});

describe('responses', () => {
  const response = `${REQUIREMENTS}/0/statements/0/by-components/0`;

  it('are followed through new UUIDs', () => {
    const result = compare(
      make('ssp'),
      make('ssp', {
        [`${REQUIREMENTS}/0/uuid`]: uuid(1),
        [`${response}/uuid`]: uuid(2),
        [`${response}/description`]: 'Done weekly.',
      }),
    );
    expect(told(result)).toEqual(['reworded a-1 statement a-1_smt / by-component "Component 304" / description']);
    expect([result.controls.changed, result.setAside]).toEqual([
      ['a-1'],
      [{ what: 'a new UUID on the same object', count: 2 }],
    ]);
  });

  it('to another control are other responses, whatever their UUID', () => {
    expect(compare(make('ssp'), make('ssp', { [`${REQUIREMENTS}/0/control-id`]: 'a-2' })).controls).toMatchObject({
      added: ['a-2'],
      removed: ['a-1'],
      changed: [],
    });
  });

  it('show a reference that now names another component', () => {
    expect(compare(make('ssp'), make('ssp', { [`${response}/component-uuid`]: uuid(305) })).details).toMatchObject([
      { kind: 'changed', control: 'a-1', before: uuid(304), after: uuid(305) },
    ]);
  });

  it('that go with their component are each told', () => {
    const result = compare(make('components'), make('components', { components: REMOVE }));
    expect([result.controls.removed, told(result)]).toEqual([
      ['a-3'],
      ['removed component "Tool"', 'removed a-3 component "Tool" / response'],
    ]);
  });
});

it('compares other models by object', () => {
  const after = make('poam', {
    'poam-items/0/uuid': uuid(1),
    'poam-items/0/description': 'Now.',
    'poam-items/1': { uuid: uuid(2), title: 'More', description: 'Later.' },
    unknown: [1],
  });
  expect(told(compare(make('poam'), after))).toEqual([
    'reworded poam-item "Catch up" / description',
    'added poam-item "More"',
    'added unknown',
  ]);
});

describe('impact', () => {
  const requirements = [
    requirement('a-1', {
      'set-parameters': [setting('a-1_prm', 'month')],
      statements: ['a', 'b'].map((item) => statement(`a-1_smt.${item}`, 'Done.')),
    }),
    requirement('a-2', says('Done.')),
  ];
  const files = planOn([nestedControl('a-1'), control('a-2')], requirements);
  const impactOf = (edits, impact = 'ssp.json') =>
    compare(
      files['catalog.json'],
      catalogWith([nestedControl('a-1'), control('a-2')].map((each, at) => edits(each, at) ?? each).flat()),
      { ...files, 'p.json': profileOf('catalog.json') },
      impact,
    ).impact.map(({ location, reason }) => `${location.replace(/.*requirements/, '')} ${reason}`);
  const inFirst = (edit) => (each, at) => {
    if (at === 0) edit(each);
  };

  it('is on the statement whose words changed, and on no other', () => {
    expect(impactOf(inFirst((each) => (each.parts[0].parts[0].parts[1].prose = 'the limits.')))).toEqual([
      '/0/statements/0/by-components/0 the statement `a-1_smt.a` was reworded',
    ]);
    expect(impactOf(inFirst((each) => each.parts[0].parts.pop()))).toEqual([
      '/0/statements/1/by-components/0 the statement `a-1_smt.b` was removed',
    ]);
  });

  it('is on the value of a changed parameter, and on the statement that uses it', () => {
    expect(impactOf(inFirst((each) => (each.params[0].label = 'official')))).toEqual([
      '/0/set-parameters/0 the parameter `a-1_prm` is now `[Assignment: official]`, and was `[Assignment: period]`',
      '/0/statements/1/by-components/0 the statement `a-1_smt.b` uses `a-1_prm`, which changed',
    ]);
  });

  it('is not caused by guidance or labels', () => {
    const decorate = (each) => [
      each.parts.push({ name: 'guidance', prose: 'Mind.' }),
      (each.parts[0].parts[0].props[0].value = '(a)'),
    ];
    expect(impactOf(inFirst(decorate))).toEqual([]);
  });

  it('names a withdrawn control, and a new one', () => {
    const replace = (_, at) => (at === 1 ? [withdrawn('a-2', 'a-3'), control('a-3')] : undefined);
    expect(impactOf(replace)).toEqual([
      '/1/by-components/0 the control was withdrawn, and is now part of `a-3`',
      ' the control is new, and nothing is written for it',
    ]);
    expect(impactOf(replace, 'p.json')[0]).toMatch(
      /^\/profile\/imports\/0\/include-controls\/0\/with-ids\/1 the control was withdrawn/,
    );
  });
});

scenario(
  'the command prints marked words, and says by its exit code what happened',
  {
    ...wholePackage(),
    'old.json': withProse('Review all accounts yearly.'),
    'new.json': withProse('Review accounts\u001b monthly.'),
    'lost.json': profileOf('absent.json'),
  },
  ({ cli, json }) => {
    expect(cli('changes', 'old.json', 'new.json')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Review [-all-] accounts [-yearly-]{+\\u001b monthly+}.'),
    });
    expect(cli('changes', 'old.json', 'new.json', '--fail-on-change').status).toBe(1);
    expect(cli('changes', 'old.json', 'new.json', '--format', 'html').stdout).toMatch(/^<!doctype html>/i);
    expect(json('changes', 'catalog.json', 'new.json', '--control', 'a-2').details).toMatchObject([
      { kind: 'removed', control: 'a-2' },
    ]);
    const refusals = [
      [['profile.json', 'lost.json'], 1, /absent\.json/],
      [['ssp.json', 'catalog.json'], 2, /cannot be compared/],
      [['ssp.json', 'ssp.json', '--impact', 'ssp.json'], 2, /two catalogs or profiles/],
      [['old.json', 'new.json', '--impact', 'absent.json'], 2, /no such file/],
      [['old.json', 'new.json', '--control', 'z-1'], 2, /neither version/],
      [['old.json', '.'], 2, /folder/],
    ];
    for (const [args, status, cause] of refusals)
      expect(cli('changes', ...args), args.join()).toMatchObject({
        status,
        stdout: '',
        stderr: expect.stringMatching(cause),
      });
  },
);
