import { describe, expect, it } from 'vitest';
import { validate } from '../../src/index.ts';
import { control, make, wholePackage } from '../support/documents.mjs';
import { named, planOn, requirement, says, setting, within } from './support.ts';

const findingsOf = (files, path = 'ssp.json') => validate(named(files, path).content, within(files, path)).findings;

describe('a control answered twice', () => {
  it('is a warning at the second entry, which points to the first', () => {
    const files = planOn(
      [control('a-1'), control('a-2')],
      ['a-1', 'a-2', 'a-1'].map((id) => requirement(id, says('Done.'))),
    );
    expect(findingsOf(files)).toMatchObject([
      {
        code: 'CONTROL_ANSWERED_TWICE',
        severity: 'WARNING',
        location: expect.stringMatching(/requirements\/2\/control-id$/),
        related: [{ location: expect.stringMatching(/requirements\/0\/control-id$/) }],
      },
    ]);
  });

  it('needs two written responses in one implementation of a component definition', () => {
    const codes = (changes) =>
      findingsOf({ ...wholePackage(), 'c.json': make('components', changes) }, 'c.json').map(({ code }) => code);
    const second = 'components/0/control-implementations/0/implemented-requirements/1';
    expect(codes({ [second]: requirement('a-3', { description: 'Again.' }) })).toEqual(['CONTROL_ANSWERED_TWICE']);
    expect(codes({ [second]: requirement('a-3', { description: '' }) })).toEqual([]);
    const other = {
      ...requirement(),
      'control-id': undefined,
      source: 'catalog.json',
      description: 'More.',
      'implemented-requirements': [requirement('a-3', { description: 'Again.' })],
    };
    expect(codes({ 'components/0/control-implementations/1': other })).toEqual([]);
  });
});

describe('the values of a parameter', () => {
  const ONE = { choice: ['privileged', 'non-privileged'] };
  const MANY = {
    'how-many': 'one-or-more',
    choice: ['Organization-level', 'Mission/business process-level', 'System-level'],
  };
  const OPEN = { choice: ['lock the account for {{ insert: param, other }}', 'notify [Assignment: a role]'] };

  it.each([
    [ONE, ['Non-privileged.'], []],
    [ONE, ['TODO'], []],
    [{ choice: ['remove', 'disable'] }, ['removes'], []],
    [ONE, ['privileged', 'Privileged'], []],
    [MANY, ['system-level', 'organization level'], []],
    [MANY, ['organization-level, mission/business process-level, and system-level'], []],
    [OPEN, ['lock the account for 30 minutes'], []],
    [OPEN, ['notify the owner'], []],
    [{ choice: ['daily', '{{ insert: param, other }}'] }, ['at each release'], []],
    [{ choice: ['≥', '*'] }, ['*'], []],
    [undefined, ['one', 'two'], []],
    [ONE, ['guest'], ['value-not-offered']],
    [ONE, ['not privileged'], ['value-not-offered']],
    [MANY, ['System-level', 'every 3 years'], ['value-not-offered']],
    [OPEN, ['delete the account'], ['value-not-offered']],
    [ONE, ['privileged', 'non-privileged'], ['too-many-values']],
    [ONE, ['privileged and non-privileged'], ['too-many-values']],
    [{ 'how-many': 'one' }, ['one', 'two'], ['too-many-values']],
  ])('%j given %j', (select, values, kinds) => {
    const params = [{ id: 'a-1_prm', select }, { id: 'other' }];
    const files = planOn(
      [control('a-1', { params })],
      [requirement('a-1', { 'set-parameters': [setting('a-1_prm', ...values)], ...says('Done.') })],
    );
    expect(findingsOf(files).map(({ code, severity, data }) => [code, severity, data.kind])).toEqual(
      kinds.map((kind) => ['PARAMETER_VALUE_NOT_OFFERED', 'WARNING', kind]),
    );
  });

  it('go by the choices that the profile leaves', () => {
    const files = {
      ...wholePackage(),
      'catalog.json': make('catalog', { 'groups/0/controls/0/params/0/select': { choice: ['week'] } }),
    };
    expect(findingsOf(files)).toMatchObject([
      { message: expect.stringContaining('`month`'), help: 'use `week`', control: 'a-1', family: 'a' },
    ]);
    const modify = { 'set-parameters': [{ 'param-id': 'a-1_prm', select: { choice: ['month'] } }] };
    expect(findingsOf({ ...files, 'profile.json': make('profile', { modify }) })).toEqual([]);
  });
});
