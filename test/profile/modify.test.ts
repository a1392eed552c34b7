import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ALL, AS_IS, calling, CATALOG, control, faultsOf, ids, part, prop, resolve, shape } from './fixtures.ts';

const ORIGINAL = CATALOG.groups[0].controls[0];
const modified = (modify) => resolve({ imports: [ALL], merge: AS_IS, modify });
const altering = (...alters) => modified({ alters: alters.map((alter) => ({ 'control-id': 'a-1', ...alter })) });

function firstControl({ catalog, faults }) {
  expect(faults).toEqual([]);
  return catalog.groups[0].controls[0];
}
const altered = (...alters) => firstControl(altering(...alters));

describe('set-parameter', () => {
  it('replaces single values and extends lists, in order', () => {
    const settings = [
      { label: 'first', constraints: [{ description: 'c1' }], props: [prop('p', 'old', { uuid: 'u' }), prop('q')] },
      {
        label: 'second',
        constraints: [{ description: 'c2' }],
        props: [prop('p', 'new', { uuid: 'u' })],
        values: ['daily'],
      },
    ].map((setting) => ({ 'param-id': 'a-1_p', ...setting }));
    expect(firstControl(modified({ 'set-parameters': settings })).params).toEqual([
      {
        id: 'a-1_p',
        label: 'second',
        constraints: [{ description: 'c1' }, { description: 'c2' }],
        props: [prop('q'), prop('p', 'new', { uuid: 'u' })],
        values: ['daily'],
      },
    ]);
  });

  it('reaches a parameter that an alter adds', () => {
    const alters = [{ 'control-id': 'a-1', adds: [{ params: [{ id: 'new' }] }] }];
    const resolution = modified({ 'set-parameters': [{ 'param-id': 'new', values: ['1'] }], alters });
    expect(firstControl(resolution).params[1]).toEqual({ id: 'new', values: ['1'] });
  });
});

describe('add', () => {
  it.each([
    [undefined, undefined, 'a-1_smt(a-1_smt.a a-1_smt.b) new'],
    ['starting', undefined, 'new a-1_smt(a-1_smt.a a-1_smt.b)'],
    ['before', undefined, 'new a-1_smt(a-1_smt.a a-1_smt.b)'],
    ['after', 'a-1', 'a-1_smt(a-1_smt.a a-1_smt.b) new'],
    ['starting', 'a-1_smt', 'a-1_smt(new a-1_smt.a a-1_smt.b)'],
    ['ending', 'a-1_smt.a', 'a-1_smt(a-1_smt.a(new) a-1_smt.b)'],
    ['before', 'a-1_smt.b', 'a-1_smt(a-1_smt.a new a-1_smt.b)'],
    ['after', 'a-1_smt.a', 'a-1_smt(a-1_smt.a new a-1_smt.b)'],
    ['after', 'a-1_p', 'new a-1_smt(a-1_smt.a a-1_smt.b)'],
    ['ending', 'a-1_p', 'a-1_smt(a-1_smt.a a-1_smt.b) new'],
  ])('puts a part at position %s of %s', (position, id, expected) => {
    const outline = ({ parts }) =>
      parts.map((each) => (each.parts ? `${each.id}(${outline(each)})` : each.id)).join(' ');
    expect(outline(altered({ adds: [{ position, 'by-id': id, parts: [part('new')] }] }))).toBe(expected);
  });

  it('puts each kind of content where the model allows it', () => {
    const add = { position: 'after', 'by-id': 'a-1_smt.a', props: [prop('p')], params: [{ id: 'new' }] };
    const { params, parts } = altered({ adds: [add] });
    expect([ids(params), parts[0].props, parts[0].params]).toEqual([['a-1_p', 'new'], [prop('p')], undefined]);
  });

  it('replaces a title', () => {
    expect(altered({ adds: [{ title: 'Ours' }] }).title).toBe('Ours');
  });

  it('reaches nested controls, directly and through their parent', () => {
    const { controls } = altered(
      { 'control-id': 'a-1.1', adds: [{ parts: [part('new')] }] },
      { adds: [{ 'by-id': 'new', position: 'before', parts: [part('newer')] }] },
    );
    expect(ids(controls[0].parts)).toEqual(['a-1.1_smt', 'newer', 'new']);
  });

  it('takes the place of what the same alter removes', () => {
    const add = { 'by-id': 'a-1_smt.a', position: 'after', parts: [part('a-1_smt.a', { prose: 'Ours' })] };
    const { parts } = altered({ removes: [{ 'by-id': 'a-1_smt.a' }], adds: [add] });
    expect(parts[0].parts).toEqual([...add.parts, part('a-1_smt.b')]);
  });
});

describe('remove', () => {
  const [plain, ours] = ORIGINAL.props;

  it.each([
    [{ 'by-name': 'label' }, { props: undefined }],
    [{ 'by-name': 'label', 'by-ns': 'http://csrc.nist.gov/ns/oscal' }, { props: [ours] }],
    [{ 'by-ns': 'urn:ours' }, { props: [plain] }],
    [{ 'by-class': 'short' }, { props: [plain] }],
    [{ 'by-item-name': 'link' }, { links: undefined }],
    [{ 'by-id': 'a-1_p' }, { params: undefined }],
    [{ 'by-id': 'a-1.1' }, { controls: undefined }],
    [{ 'by-id': 'a-1_smt.a' }, { parts: [{ ...ORIGINAL.parts[0], parts: [part('a-1_smt.b')] }] }],
    [{ 'by-id': 'a-1_p', 'by-item-name': 'part' }, {}],
    [{}, {}],
  ])('%j takes out what meets all of it', (remove, change) => {
    expect(altered({ removes: [remove] })).toEqual({ ...ORIGINAL, ...change });
  });
});

describe('faults', () => {
  it('name what is not selected', () => {
    const modify = {
      'set-parameters': [{ 'param-id': 'a-2_p' }],
      alters: [{ 'control-id': 'a-2', adds: [{ 'by-id': 'x' }] }],
    };
    const resolution = resolve({ imports: [calling('a-1')], modify });
    expect(faultsOf(resolution)).toEqual([
      'unselected-control /profile/modify/alters/0/control-id a-2',
      'unknown-param /profile/modify/set-parameters/0/param-id a-2_p',
    ]);
    expect(resolution.faults.map((fault) => [...fault.candidates()])).toEqual([['a-1'], ['a-1_p']]);
  });

  it('name targets that are outside the control, or gone', () => {
    const resolution = altering(
      { 'control-id': 'a-1.1', removes: [{ 'by-id': 'a-1_smt' }] },
      { removes: [{ 'by-id': 'a-1_smt' }, { 'by-id': 'a-1_smt.a' }, { 'by-name': 'absent' }] },
      { adds: [{ 'by-id': 'a-1_smt.b', props: [prop('p')] }] },
    );
    expect(faultsOf(resolution)).toEqual([
      'unknown-target /profile/modify/alters/0/removes/0/by-id a-1_smt',
      'unknown-target /profile/modify/alters/2/adds/0/by-id a-1_smt.b',
    ]);
    expect(resolution.faults[0].candidates()).toEqual(['a-1.1_smt', 'a-1.1.1']);
  });

  it.each([
    ['a-9', 'a-9'],
    ['A-02', 'a-2'],
  ])('do not follow on from the unknown with-id %s', (written, meant) => {
    const resolution = resolve({
      imports: [calling(written)],
      merge: { custom: { 'insert-controls': [calling(meant)] } },
      modify: {
        'set-parameters': [{ 'param-id': `${meant}_p` }],
        alters: [{ 'control-id': meant }, { 'control-id': 'b-1' }],
      },
    });
    expect(faultsOf(resolution)).toEqual([
      `unknown-control /profile/imports/0/include-controls/0/with-ids/0 ${written}`,
      'unselected-control /profile/modify/alters/1/control-id b-1',
    ]);
  });
});

describe('resolution', () => {
  it('copes with 20,000 ids, settings and alters', () => {
    const names = Array.from({ length: 20_000 }, (_, index) => `c-${index}`);
    const controls = names.map((id) => control(id, { params: [{ id: `${id}_p` }] }));
    const modify = {
      'set-parameters': names.map((id) => ({ 'param-id': `${id}_p`, values: [id] })),
      alters: names.map((id) => ({ 'control-id': id, adds: [{ 'by-id': `${id}_p`, props: [prop('p')] }] })),
    };
    const { catalog, faults } = resolve({ imports: [calling(...names)], modify }, [{ controls }]);
    expect(faults).toEqual([]);
    expect(catalog.controls.at(-1).params).toEqual([{ id: 'c-19999_p', values: ['c-19999'], props: [prop('p')] }]);
  });

  it('gives a catalog whatever is wrong with the structure of its inputs', () => {
    const alter = {
      'control-id': 'a-1',
      removes: [{ 'by-id': 'a-1_smt.a' }],
      adds: [{ 'by-id': 'a-1_smt', parts: [part('n')] }],
    };
    const modify = { 'set-parameters': [{ 'param-id': 'a-1_p', props: [prop('p')] }], alters: [alter] };
    const custom = { groups: [{ id: 'a', 'insert-controls': [{ order: 'ascending', ...ALL }] }] };
    const junk = fc.constantFrom(null, 7, true, '__proto__', [], {}, [null], [[{}]], [{}], { id: {}, controls: [{}] });
    const damage = fc.dictionary(fc.nat(130).map(String), junk, { maxKeys: 6 });
    const property = fc.property(
      fc.constantFrom(AS_IS, { custom }, { combine: { method: 'merge' } }),
      damage,
      (merge, at) => {
        const inputs = [{ imports: [calling('a-1', 'a-2'), ALL], merge, modify }, CATALOG];
        let count = 0;
        const [profile, source] = inputs.map((input) =>
          JSON.parse(JSON.stringify(input), (key, value) =>
            key !== '' && ++count in at ? structuredClone(at[count]) : value,
          ),
        );
        expect(shape(resolve(profile, [source, source]).catalog)).toBeTypeOf('string');
      },
    );
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});
