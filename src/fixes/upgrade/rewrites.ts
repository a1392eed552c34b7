// What NIST renamed or replaced, where the tables know only that the old value is deprecated or gone.

/** Changes the flags of each object that has a given value. */
export interface Rewrite {
  /** The release that made the change. */
  readonly since: string;
  /** The name of the object, such as `prop`. */
  readonly object: string;
  /** Only in one of these objects. */
  readonly within?: readonly string[];
  /** Only where the holder's own `name` is one of these. */
  readonly holderNamed?: readonly string[];
  /** The flag that has the old value, or none for a field's own value. A `name` counts in OSCAL's namespace only. */
  readonly flag?: string;
  readonly from: string;
  /** The new value, where it changes. */
  readonly to?: string;
  /** The namespace that the name moved to. */
  readonly ns?: string;
}

const RMF = 'http://csrc.nist.gov/ns/rmf';
const FEDRAMP = 'http://fedramp.gov/ns/oscal';
const RFC_4122 = 'http://datatracker.ietf.org/doc/html/rfc4122';
const METHOD_PARTS = ['assessment', 'assessment-method'];
/** An assessment's other parts have names of their own, which did not change. */
const CONTROL_CONTENT = ['control', 'alter', 'objectives-and-methods'];

const renamedPart = (from: string, to: string): Rewrite => ({
  since: '1.0.1',
  object: 'part',
  within: CONTROL_CONTENT,
  flag: 'name',
  from,
  to,
});
const fedrampSystem = (object: string, flag: string): Rewrite[] =>
  ['http://fedramp.gov', 'https://fedramp.gov'].map((from) => ({ since: '1.0.3', object, flag, from, to: FEDRAMP }));

export const REWRITES: readonly Rewrite[] = [
  renamedPart('objective', 'assessment-objective'),
  renamedPart('assessment', 'assessment-method'),
  renamedPart('objects', 'assessment-objects'),
  {
    since: '1.0.1',
    object: 'prop',
    within: ['control', 'alter'],
    holderNamed: METHOD_PARTS,
    flag: 'name',
    from: 'method',
    ns: RMF,
  },
  { since: '1.0.1', object: 'prop', within: ['param'], flag: 'name', from: 'aggregates', ns: RMF },
  { since: '1.0.1', object: 'prop', within: ['param'], flag: 'name', from: 'legacy-identifier', to: 'alt-identifier' },
  ...fedrampSystem('system-id', 'identifier-type'),
  ...fedrampSystem('facet', 'system'),
  ...fedrampSystem('threat-id', 'system'),
  {
    since: '1.0.3',
    object: 'system-id',
    flag: 'identifier-type',
    from: 'https://ietf.org/rfc/rfc4122',
    to: 'http://ietf.org/rfc/rfc4122',
  },
  { since: '1.2.0', object: 'system-id', flag: 'identifier-type', from: 'http://ietf.org/rfc/rfc4122', to: RFC_4122 },
  {
    since: '1.2.0',
    object: 'prop',
    within: ['component', 'inventory-item'],
    flag: 'name',
    from: 'hardware-model',
    to: 'model',
  },
  { since: '1.2.0', object: 'type', within: ['observation'], from: 'finding', to: 'discovery' },
];
