// Taking a document to another edition of its catalog.
import { describe, expect, it } from 'vitest';
import { stage } from '../cli/scenario.ts';
import { catalogOf, control, make, profileOf, uuid } from '../support/documents.mjs';
import {
  catalogWith,
  mappingOf,
  planOn,
  requirement,
  REQUIREMENTS,
  says,
  setting,
  statement,
  withdrawn,
} from './support.ts';

const impactOf = (before, after, document) =>
  stage({ 'old.json': catalogWith(before), 'new.json': catalogWith(after), 'own.json': document })
    .json('changes', 'old.json', 'new.json', '--impact', 'own.json')
    .impact.map(({ control: id, cause, isStub }) => [id, cause, isStub]);
const planWith = (...requirements) => make('ssp', { [REQUIREMENTS]: requirements });

describe('--remove-stale', () => {
  it('removes untouched stubs of what is gone, and nothing that has a word of the author', () => {
    const kept = [
      requirement('b-2', says('TODO: ask Ann')),
      requirement('b-3', { ...says('TODO'), remarks: 'Later.' }),
    ];
    const answered = requirement('a-1', { statements: [statement('a-1_smt', 'TODO')] });
    const withStale = {
      ...answered,
      'set-parameters': [setting('a-1_old', 'TODO')],
      statements: [statement('a-1_smt.z', 'TODO'), ...answered.statements],
    };
    const { json, root } = stage(planOn([control('a-1')], [requirement('b-1', says('TODO')), withStale, ...kept]));
    expect(json('coverage', 'ssp.json', '--remove-stale', '--write').removed).toEqual(['b-1', 'a-1_smt.z', 'a-1_old']);
    expect(root('ssp.json')['control-implementation']['implemented-requirements']).toEqual([answered, ...kept]);
  });

  it('removes nothing without the baseline', () => {
    const { cli, text } = stage({ 'ssp.json': planWith(requirement('b-1', says('TODO'))) });
    const before = text('ssp.json');
    expect([cli('coverage', 'ssp.json', '--remove-stale', '--write').status, text('ssp.json')]).toEqual([1, before]);
  });
});

describe('--impact', () => {
  it('lists stubs last, and marks them', () => {
    const plan = planWith(requirement('a-1', says('TODO')), requirement('a-2', says('We do.')));
    expect(impactOf([control('a-1'), control('a-2')], [control('a-3')], plan)).toEqual([
      ['a-2', 'control-removed', undefined],
      ['a-3', 'control-added', undefined],
      ['a-1', 'control-removed', true],
    ]);
  });

  it('counts a control that is no longer withdrawn as new', () => {
    const plan = planWith(requirement('a-1', says('We do.')));
    expect(impactOf([control('a-1'), withdrawn('a-2')], [control('a-1'), control('a-2')], plan)).toEqual([
      ['a-2', 'control-added', undefined],
    ]);
  });

  it("follows a parameter that another's choice inserts", () => {
    const choosing = { id: 'a-1_prm', select: { choice: ['never', 'every {{ insert: param, inner }}'] } };
    const edition = (label) => [control('a-1', { params: [choosing, { id: 'inner', label }] })];
    expect(impactOf(edition('period'), edition('event'), planWith(requirement('a-1', says('We do.'))))).toEqual([
      ['a-1', 'parameter-changed', undefined],
    ]);
  });

  it('keeps to the side of a mapping that changed', () => {
    const { json } = stage({
      'other.json': catalogOf(['a-1', 'a-2']),
      'new.json': catalogOf(['a-1']),
      'map.json': mappingOf([['a-2', 'a-1']]),
    });
    expect(json('changes', 'other.json', 'new.json', '--impact', 'map.json').impact).toEqual([]);
  });
});

it('takes a new UUID that leaves a reference behind for a change', () => {
  const { cli } = stage({
    'old.json': make('ssp'),
    'new.json': make('ssp', { 'system-implementation/components/0/uuid': uuid(999) }),
  });
  expect(cli('changes', 'old.json', 'new.json', '--fail-on-change').status).toBe(1);
});

it('reaches no share of a baseline that selects nothing, and says why', () => {
  const { cli } = stage({
    'catalog.json': catalogOf(['b-1']),
    'profile.json': profileOf('catalog.json'),
    'ssp.json': make('ssp'),
  });
  expect(cli('coverage', 'ssp.json', '--fail-under', '100')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('selects an id that its catalog lacks'),
  });
});

it.each([
  ['- TODO', 0],
  ['# TODO', 0],
  ['1. T.B.D.', 0],
  ['_TBD_', 0],
  ['(TBD)', 0],
  ['&nbsp;', 0],
  ['- Reviewed monthly.', 1],
])('counts %j as %i answers', (description, answered) => {
  const { json } = stage(planOn([control('a-1')], [requirement('a-1', says(description))]));
  expect(json('coverage', 'ssp.json').controls.answered).toBe(answered);
});
