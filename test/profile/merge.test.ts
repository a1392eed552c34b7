import { describe, expect, it } from 'vitest';
import {
  ALL,
  AS_IS,
  calling,
  CATALOG,
  control,
  faultsOf,
  group,
  ids,
  insert,
  KEEP,
  part,
  prop,
  resolve,
  shape,
} from './fixtures.ts';

const shapeOf = (imports, merge, catalogs) => shape(resolve({ imports, merge }, catalogs).catalog);

describe('as-is', () => {
  it('reproduces the catalog, and shares what it does not change', () => {
    const { catalog } = resolve({ imports: [ALL], merge: AS_IS });
    expect(catalog).toEqual(CATALOG);
    expect(catalog.groups[0].controls[0].parts).toBe(CATALOG.groups[0].controls[0].parts);
  });

  it('moves a control up past those left out, and drops emptied groups', () => {
    expect(shapeOf([calling('a-1', 'a-1.1.1')], AS_IS)).toBe('a[a-1(a-1.1.1)]');
    expect(shapeOf([calling('a-1.1', 'b-1')], AS_IS)).toBe('a[a-1.1] b[b-inner[b-1]]');
  });

  it('is flat when false', () => {
    expect(shapeOf([calling('a-1', 'a-1.1')], { 'as-is': false })).toBe('a-1 a-1.1');
  });

  it('keeps a group that says so, and under include-all one that was always empty', () => {
    const groups = [group('kept', { props: KEEP, controls: [control('k')] }), group('intro')];
    const catalog = { controls: [control('c')], groups };
    expect(shapeOf([calling('c')], AS_IS, [catalog])).toBe('c kept[]');
    expect(shapeOf([ALL], AS_IS, [catalog])).toBe('c kept[k] intro[]');
  });

  it('unites groups that share an id', () => {
    const overlay = { groups: [group('a', { parts: [part('note')], controls: [control('a-99')] })] };
    const { catalog } = resolve({ imports: [calling('a-2'), ALL], merge: AS_IS }, [CATALOG, overlay]);
    expect([shape(catalog), ids(catalog.groups[0].parts)]).toEqual(['a[a-2 a-99]', ['note']]);
  });
});

describe('combine', () => {
  const twice = [calling('a-1'), calling('a-1', 'a-1.1')];
  const rivals = ['one', 'two'].map((title) => ({
    controls: [control('c', { title, props: [prop('both'), prop(title)] })],
  }));
  const combined = (method) =>
    resolve({ imports: [ALL, ALL], merge: { combine: { method } } }, rivals).catalog.controls;

  it('keeps clashes by default', () => {
    expect(shapeOf(twice, AS_IS)).toBe('a[a-1 a-1(a-1.1)]');
    expect(combined('keep').map(({ title }) => title)).toEqual(['one', 'two']);
  });

  it('use-first discards later controls, but not their children', () => {
    expect(combined('use-first')).toEqual(rivals[0].controls);
    expect(shapeOf(twice, { ...AS_IS, combine: { method: 'use-first' } })).toBe('a[a-1(a-1.1)]');
  });

  it('merge unites their contents', () => {
    expect(combined('merge')).toEqual([
      control('c', { title: 'one', props: [prop('both'), prop('one'), prop('two')] }),
    ]);
  });
});

describe('custom', () => {
  const inserting = (id, ...directives) => group(id, { 'insert-controls': directives });

  it.each([
    [undefined, 'a-2 b-1 a-10 a-1'],
    ['keep', 'a-1 a-2 a-10 b-1'],
    ['ascending', 'a-1 a-2 a-10 b-1'],
    ['descending', 'b-1 a-10 a-2 a-1'],
  ])('orders by %s', (order, expected) => {
    const custom = { 'insert-controls': [{ order, ...calling('a-2', 'b-1', 'a-10', 'a-1') }] };
    expect(shapeOf([ALL], { custom })).toBe(expected);
  });

  it('has only the declared groups and the inserted controls', () => {
    const family = {
      'include-controls': [{ matching: [{ pattern: 'a-1*' }] }],
      'exclude-controls': [{ 'with-ids': ['a-10'] }],
    };
    const custom = { groups: [group('x', { groups: [inserting('y', family, calling('b-1'))] }), group('z')] };
    expect(shapeOf([ALL], { custom })).toBe('x[y[a-1(a-1.1(a-1.1.1)) b-1]] z[]');
  });

  it('gives a group the contents of the imported one with its id', () => {
    const source = { groups: [group('g', { title: 'Theirs', parts: [part('note')], controls: [control('c')] })] };
    const { catalog } = resolve({ imports: [ALL], merge: { custom: { groups: [inserting('g', ALL)] } } }, [source]);
    expect(catalog.groups).toEqual([group('g', { parts: [part('note')], controls: [control('c')] })]);
  });

  it('inserts a control twice only under keep', () => {
    const custom = { groups: [inserting('x', calling('a-2')), inserting('y', ALL)] };
    expect(shapeOf([calling('a-2', 'b-1')], { custom })).toBe('x[a-2] y[a-2 b-1]');
    expect(shapeOf([calling('a-2', 'b-1')], { custom, combine: { method: 'use-first' } })).toBe('x[a-2] y[b-1]');
  });

  it('reports a control that no import includes', () => {
    const custom = { groups: [inserting('x', calling('b-1'))] };
    expect(faultsOf(resolve({ imports: [calling('a-2')], merge: { custom } }))).toEqual([
      'unselected-control /profile/merge/custom/groups/0/insert-controls/0/include-controls/0/with-ids/0 b-1',
    ]);
  });
});

describe('loose parameters', () => {
  const params = [
    { id: 'inserted', select: { choice: [insert('chosen')] }, props: [prop('aggregates', 'aggregated')] },
    ...['chosen', 'aggregated', 'unused'].map((id) => ({ id })),
  ];
  const child = control('child', { parts: [part('s', { prose: `Every ${insert('inserted')}.` })] });
  const source = {
    params: [{ id: 'top' }],
    groups: [group('g', { params: [{ id: 'grouped' }], controls: [control('parent', { params, controls: [child] })] })],
  };
  const loose = (profile) => ids(resolve(profile, [source, source]).catalog.params);

  it('come once from the catalog and from groups that are discarded', () => {
    expect(loose({ imports: [calling('parent'), calling('child')] })).toEqual(['top', 'grouped']);
    expect(loose({ imports: [ALL], merge: AS_IS })).toEqual(['top']);
  });

  it('come from unselected controls as far as they are needed', () => {
    expect(loose({ imports: [calling('child')], merge: AS_IS })).toEqual(['top', 'inserted', 'chosen', 'aggregated']);
  });

  it('are not fetched when an alter supplies them', () => {
    const modify = { alters: [{ 'control-id': 'child', adds: [{ params: [{ id: 'inserted' }] }] }] };
    expect(loose({ imports: [calling('child')], merge: AS_IS, modify })).toEqual(['top']);
  });
});
