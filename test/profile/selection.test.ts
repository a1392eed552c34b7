import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { matchesGlob } from '../../src/profile/glob.ts';
import { ALL, calling, control, faultsOf, resolve, shape } from './fixtures.ts';

const matching = (pattern) => ({ 'include-controls': [{ matching: [{ pattern }] }] });
const withChildren = (id) => [{ 'with-ids': [id], 'with-child-controls': 'yes' }];

describe('an import', () => {
  it.each([
    ['takes every control', ALL, 'a-1 a-1.1 a-1.1.1 a-2 a-10 b-1'],
    ['takes each named control once, in the order of the catalog', calling('b-1', 'a-1', 'b-1'), 'a-1 b-1'],
    ['brings no ancestors', calling('a-1.1.1'), 'a-1.1.1'],
    ['brings all descendants on request', { 'include-controls': withChildren('a-1') }, 'a-1 a-1.1 a-1.1.1'],
    ['matches whole ids', matching('?-1'), 'a-1 b-1'],
    ['reads a dot as a dot', matching('a-1.*'), 'a-1.1 a-1.1.1'],
    ['matches nothing without a pattern', matching(undefined), ''],
    [
      'excludes only the control named',
      { ...ALL, 'exclude-controls': [{ 'with-ids': ['a-1.1'] }] },
      'a-1 a-1.1.1 a-2 a-10 b-1',
    ],
    ['lets exclusion win', { ...calling('a-1.1', 'a-2'), 'exclude-controls': withChildren('a-1') }, 'a-2'],
  ])('%s', (_, directive, expected) => {
    const { catalog, faults } = resolve({ imports: [directive] });
    expect([shape(catalog), faults]).toEqual([expected, []]);
  });

  it('reports each id and pattern that names nothing, where it is written', () => {
    const resolution = resolve(
      { imports: [null, matching('z*'), { ...calling('c-1', 'a-1'), 'exclude-controls': { 'with-ids': 'c-2' } }] },
      [{}, { controls: [control('c-1')] }],
    );
    expect(faultsOf(resolution)).toEqual([
      'empty-pattern /profile/imports/1/include-controls/0/matching/0/pattern z*',
      'unknown-control /profile/imports/2/include-controls/0/with-ids/1 a-1',
      'unknown-control /profile/imports/2/exclude-controls/with-ids c-2',
    ]);
    expect(resolution.faults[1].importIndex).toBe(1);
    expect([...resolution.faults[1].candidates()]).toEqual(['c-1']);
  });
});

describe('a glob', () => {
  it('agrees with the regular expression that means the same', () => {
    const text = (...units) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
    const property = fc.property(text('a', '𐐀', '*', '?'), text('a', 'b', '𐐀'), (pattern, id) => {
      const regex = new RegExp(`^${pattern.replaceAll('?', '.').replaceAll('*', '.*')}$`, 'u');
      expect(matchesGlob(pattern, id)).toBe(regex.test(id));
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });

  it('ends on a pattern that would stall a backtracking matcher', () => {
    expect(matchesGlob(`${'*a'.repeat(200)}b`, 'a'.repeat(2000))).toBe(false);
  });
});
