import { control, make, uuid } from '../support/documents.mjs';

export const REQUIREMENTS = 'control-implementation/implemented-requirements';
export const NOW = '2026-03-01T09:30:00Z';

const textOf = (content) => (typeof content === 'string' ? content : JSON.stringify(content, null, 2));

/** The library's options for the file at `path` among `files`. */
export const within = (files, path) => ({ path, host: { read: (name) => files[name] && textOf(files[name]) } });
export const named = (files, path) => ({ path, content: textOf(files[path]) });
export const counts = ({ total, answered, missing }) => [total, answered, missing];

let serial = 1000;
export const fresh = () => uuid(serial++);

export const says = (description, more = {}) => ({
  'by-components': [{ 'component-uuid': uuid(304), uuid: fresh(), description, ...more }],
});
export const statement = (id, description) => ({ 'statement-id': id, uuid: fresh(), ...says(description) });
export const requirement = (id, more = {}) => ({ uuid: fresh(), 'control-id': id, ...more });
export const setting = (id, ...values) => ({ 'param-id': id, values });

const item = (id, prose, more = {}) => ({ id, name: 'item', prose, ...more });

/** A control whose statement has the items a and b, the first of them with two of its own. */
export const nestedControl = (id, marked = []) => {
  const part = (suffix, prose, more = {}) =>
    item(`${id}_smt.${suffix}`, prose, {
      props: [
        { name: 'label', value: `${suffix.at(-1)}.` },
        ...(marked.includes(suffix)
          ? [{ name: 'response-point', ns: 'https://example.org/ns', value: 'Answer.' }]
          : []),
      ],
      ...more,
    });
  const first = part('a', 'Write down:', { parts: [part('a.1', 'the roles; and'), part('a.2', 'the duties.')] });
  const second = part('b', `Review them {{ insert: param, ${id}_prm }}.`);
  return control(id, { parts: [{ id: `${id}_smt`, name: 'statement', parts: [first, second] }] });
};

export const withdrawn = (id, ...successors) => ({
  id,
  title: `Control ${id}`,
  props: [{ name: 'status', value: 'withdrawn' }],
  ...(successors.length > 0 && { links: successors.map((each) => ({ href: `#${each}`, rel: 'incorporated-into' })) }),
});

export const catalogWith = (controls, more = {}) => make('catalog', { 'groups/0/controls': controls, ...more });

/** A plan with these requirements, directly on a catalog with these controls. */
export const planOn = (controls, requirements, more = {}) => ({
  'catalog.json': catalogWith(controls),
  'ssp.json': make('ssp', { 'import-profile/href': 'catalog.json', [REQUIREMENTS]: requirements, ...more }),
});

/** One mapping from `catalog.json` to `other.json`. Each map is a source's id and a target's. */
export const mappingOf = (maps) => ({
  'mapping-collection': {
    uuid: fresh(),
    metadata: make('profile').profile.metadata,
    provenance: {
      method: 'human',
      'matching-rationale': 'semantic',
      status: 'draft',
      'mapping-description': 'By hand.',
    },
    mappings: [
      {
        uuid: fresh(),
        'source-resource': { type: 'catalog', href: 'catalog.json' },
        'target-resource': { type: 'catalog', href: 'other.json' },
        maps: maps.map(([source, target]) => ({
          uuid: fresh(),
          relationship: 'equal-to',
          sources: [{ type: source.includes('smt') ? 'statement' : 'control', 'id-ref': source }],
          targets: [{ type: 'control', 'id-ref': target }],
        })),
      },
    ],
  },
});
