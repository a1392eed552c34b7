import type { Code } from '../../src/findings/codes.ts';
import type { Format } from '../../src/document/source-document.ts';
import { make, REMOVE, uuid } from '../../test/support/documents.mjs';

/** One document of each model. */
export const KINDS = ['catalog', 'profile', 'ssp', 'plan', 'results', 'poam', 'components', 'mapping'] as const;
export type Kind = (typeof KINDS)[number];
export const FORMATS = ['json', 'yaml', 'xml'] as const;

/** Each key is a path below the document's root. */
export type Changes = Readonly<Record<string, unknown>>;
export type Edit = readonly [RegExp, string];

export interface Defect {
  readonly name: string;
  readonly code: Code;
  /** What to change in a kind of document. Undefined where the defect cannot occur in it. */
  changes(kind: Kind): Changes | undefined;
  /** Made to the saved text. A defect with edits exists only in the formats that have one. */
  readonly edits?: Readonly<Partial<Record<Format, Edit>>>;
  readonly formats?: readonly Format[];
  readonly files?: Readonly<Record<string, string>>;
  readonly flags?: readonly string[];
}

/** Where each kind imports another, and which. */
const IMPORTS: Readonly<Partial<Record<Kind, readonly [string, Kind]>>> = {
  profile: ['imports/0/href', 'catalog'],
  ssp: ['import-profile/href', 'profile'],
  plan: ['import-ssp/href', 'ssp'],
  results: ['import-ap/href', 'plan'],
  poam: ['import-ssp/href', 'ssp'],
  components: ['components/0/control-implementations/0/source', 'catalog'],
  mapping: ['mappings/0/source-resource/href', 'catalog'],
};
const SELECTED = 'reviewed-controls/control-selections/0/include-controls/0/control-id';
const CONTROL_IDS: Readonly<Partial<Record<Kind, string>>> = {
  profile: 'imports/0/include-controls/0/with-ids/0',
  ssp: 'control-implementation/implemented-requirements/0/control-id',
  plan: SELECTED,
  results: `results/0/${SELECTED}`,
  components: 'components/0/control-implementations/0/implemented-requirements/0/control-id',
  mapping: 'mappings/0/maps/0/sources/0/id-ref',
};
const UNEVALUABLE = `<metaschema-meta-constraints xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0"><context>
<metapath target="/*"/><constraints><expect id="house" target="." test="doc('absent.json')/catalog"/></constraints>
</context></metaschema-meta-constraints>`;

const anywhere = (changes: Changes) => () => changes;
const party = (more: object) =>
  anywhere({ 'metadata/parties/-': { uuid: uuid(1), type: 'person', name: 'Owner', ...more } });
const resource = (more: object) => anywhere({ 'back-matter': { resources: [{ uuid: uuid(2), ...more }] } });
const importing =
  (href: (imported: Kind) => string, more: Changes = {}) =>
  (kind: Kind) => {
    const [path, imported] = IMPORTS[kind] ?? [];
    return path && imported ? { [path]: href(imported), ...more } : undefined;
  };
const filesOf = (name: (kind: Kind) => string, changes: Changes) =>
  Object.fromEntries(KINDS.map((kind) => [name(kind), JSON.stringify(make(kind, changes))]));
const REMARKED = anywhere({ 'metadata/remarks': 'Reviewed in spring.' });
const RLINKS = [{ href: 'guide.pdf' }];

export const DEFECTS: readonly Defect[] = [
  {
    name: 'cut-short',
    code: 'DOCUMENT_UNREADABLE',
    changes: anywhere({}),
    edits: { json: [/\}\s*$/, ''], yaml: [/title: /, 'title: ['], xml: [/<\/metadata>/, ''] },
  },
  {
    name: 'version-twice',
    code: 'DUPLICATE_KEY',
    changes: anywhere({}),
    edits: {
      json: [/^ *"version": .*\n/m, '$&$&'],
      yaml: [/^ *version: .*\n/m, '$&$&'],
      xml: [/^ *<version>.*\n/m, '$&$&'],
    },
  },
  {
    name: 'misspelt-remarks',
    code: 'PROPERTY_UNDECLARED',
    changes: REMARKED,
    edits: { json: [/remarks/, 'remark'], yaml: [/remarks/, 'remark'], xml: [/remarks/g, 'remark'] },
  },
  {
    name: 'number-for-text',
    code: 'TYPE_MISMATCH',
    changes: anywhere({ 'metadata/version': 1.5 }),
    formats: ['json', 'yaml'],
  },
  { name: 'no-version', code: 'REQUIRED_PROPERTY_MISSING', changes: anywhere({ 'metadata/version': REMOVE }) },
  {
    name: 'empty-props',
    code: 'ARRAY_TOO_SHORT',
    changes: anywhere({ 'metadata/props': [] }),
    formats: ['json', 'yaml'],
  },
  {
    name: 'address-and-location',
    code: 'CHOICE_VIOLATED',
    changes: () => ({
      ...party({ addresses: [{ city: 'Town' }], 'location-uuids': [uuid(3)] })(),
      'metadata/locations': [{ uuid: uuid(3), title: 'Office', address: { city: 'Town' } }],
    }),
  },
  {
    name: 'version-before-title',
    code: 'ELEMENT_OUT_OF_ORDER',
    changes: anywhere({}),
    edits: { xml: [/^( *<title>.*\n.*\n)( *<version>.*\n)/m, '$2$1'] },
  },
  { name: 'foreign-markup', code: 'MARKUP_INVALID', changes: REMARKED, edits: { xml: [/spring/, '<span>$&</span>'] } },
  {
    name: 'no-time-zone',
    code: 'DATATYPE_MISMATCH',
    changes: anywhere({ 'metadata/last-modified': '2026-03-01T09:30:00' }),
  },
  { name: 'malformed-uuid', code: 'DATATYPE_MISMATCH', changes: anywhere({ uuid: 'document-1' }) },
  {
    name: 'prop-twice',
    code: 'CONSTRAINT_NOT_UNIQUE',
    changes: anywhere({ 'metadata/props': [0, 1].map(() => ({ name: 'keywords', value: 'access' })) }),
  },
  { name: 'party-type', code: 'CONSTRAINT_VALUE_NOT_ALLOWED', changes: party({ type: 'company' }) },
  {
    name: 'prop-without-namespace',
    code: 'CONSTRAINT_VALUE_NOT_ALLOWED',
    changes: anywhere({ 'metadata/props': [{ name: 'priority', value: 'P1' }] }),
  },
  { name: 'country-name', code: 'CONSTRAINT_VALUE_MISMATCH', changes: party({ addresses: [{ country: 'Canada' }] }) },
  { name: 'resource-without-content', code: 'CONSTRAINT_CARDINALITY', changes: resource({ title: 'Guide' }) },
  {
    name: 'citation-without-title',
    code: 'CONSTRAINT_EXPECTATION_FAILED',
    changes: resource({ citation: { text: 'A guide' }, rlinks: RLINKS }),
  },
  {
    name: 'rule-needs-absent-file',
    code: 'CONSTRAINT_NOT_EVALUATED',
    changes: anywhere({}),
    files: { 'rules.xml': UNEVALUABLE },
    flags: ['--constraints', 'rules.xml'],
  },
  {
    name: 'uuid-twice',
    code: 'UUID_NOT_UNIQUE',
    changes: () => ({ uuid: uuid(2), ...resource({ rlinks: RLINKS })() }),
  },
  {
    name: 'uuid-of-import',
    code: 'UUID_REUSED',
    changes: importing((kind) => `other-${kind}.json`, resource({ rlinks: RLINKS })()),
    files: filesOf((kind) => `other-${kind}.json`, { uuid: uuid(2) }),
  },
  {
    name: 'misspelt-role',
    code: 'REFERENCE_UNRESOLVED',
    changes: () => ({
      ...party({})(),
      'metadata/roles/-': { id: 'creator', title: 'Creator' },
      'metadata/responsible-parties/-': { 'role-id': 'craetor', 'party-uuids': [uuid(1)] },
    }),
  },
  {
    name: 'control-in-capitals',
    code: 'REFERENCE_UNRESOLVED',
    changes: (kind) => (CONTROL_IDS[kind] ? { [CONTROL_IDS[kind]]: 'A-1' } : undefined),
  },
  {
    name: 'controls-of-absent-import',
    code: 'REFERENCE_UNVERIFIABLE',
    changes: (kind) => (CONTROL_IDS[kind] ? importing(() => 'absent.json')(kind) : undefined),
  },
  { name: 'misspelt-import', code: 'IMPORT_NOT_SUPPLIED', changes: importing((kind) => `${kind}.jsn`) },
  {
    name: 'two-candidates',
    code: 'IMPORT_AMBIGUOUS',
    changes: importing((kind) => `https://example.org/any-${kind}.json`),
    files: {
      ...filesOf((kind) => `a/any-${kind}.json`, {}),
      ...filesOf((kind) => `b/any-${kind}.json`, { uuid: uuid(4) }),
    },
    flags: ['--resolve', 'a', '--resolve', 'b'],
  },
  {
    name: 'imports-itself',
    code: 'IMPORT_CIRCULAR',
    changes: (kind) =>
      kind === 'profile'
        ? { 'imports/-': { href: 'SELF', 'include-all': {} } }
        : kind === 'components'
          ? { 'import-component-definitions': [{ href: 'SELF' }] }
          : undefined,
  },
  { name: 'wrong-model', code: 'IMPORT_UNUSABLE', changes: importing(() => 'poam.json') },
  {
    name: 'flawed-import',
    code: 'IMPORT_HAS_ERRORS',
    changes: importing((kind) => `flawed-${kind}.json`),
    files: filesOf((kind) => `flawed-${kind}.json`, { 'metadata/version': REMOVE }),
  },
  { name: 'future-release', code: 'OSCAL_VERSION_UNKNOWN', changes: anywhere({ 'metadata/oscal-version': '1.9.0' }) },
];
