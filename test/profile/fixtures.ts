import { resolveProfile } from '../../src/profile/resolve.ts';

export const control = (id, rest = {}) => ({ id, title: id.toUpperCase(), ...rest });
export const group = (id, rest = {}) => ({ id, title: id.toUpperCase(), ...rest });
export const part = (id, rest = {}) => ({ id, name: 'item', ...rest });
export const prop = (name, value = 'x', rest = {}) => ({ name, value, ...rest });
export const insert = (id) => `{{ insert: param, ${id} }}`;
export const KEEP = [prop('keep', 'always')];
export const AS_IS = { 'as-is': true };
export const ALL = { 'include-all': {} };
export const calling = (...ids) => ({ 'include-controls': [{ 'with-ids': ids }] });

export const CATALOG = {
  groups: [
    group('a', {
      controls: [
        control('a-1', {
          params: [{ id: 'a-1_p', label: 'period', select: { choice: ['daily', 'weekly'] } }],
          props: [prop('label', 'A-1'), prop('label', 'one', { ns: 'urn:ours', class: 'short' })],
          links: [{ href: '#a-2', rel: 'related' }],
          parts: [part('a-1_smt', { name: 'statement', parts: [part('a-1_smt.a'), part('a-1_smt.b')] })],
          controls: [control('a-1.1', { parts: [part('a-1.1_smt')], controls: [control('a-1.1.1')] })],
        }),
        control('a-2', { params: [{ id: 'a-2_p' }] }),
        control('a-10'),
      ],
    }),
    group('b', { groups: [group('b-inner', { controls: [control('b-1')] })] }),
  ],
};

function frozen(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

/** The inputs are frozen, so every test also shows that resolution leaves them alone. */
export const resolve = (profile, catalogs = [CATALOG, CATALOG]) => resolveProfile(frozen(profile), frozen(catalogs));

/** Groups as `id[…]`, nested controls as `id(…)`. */
export function shape({ controls = [], groups = [] }) {
  return [
    ...controls.map((each) => (each.controls ? `${each.id}(${shape(each)})` : each.id)),
    ...groups.map((each) => `${each.id ?? each.title}[${shape(each)}]`),
  ].join(' ');
}

export const ids = (items) => items?.map(({ id }) => id);
export const faultsOf = ({ faults }) => faults.map(({ kind, pointer, value }) => `${kind} ${pointer} ${value}`);
