import type { Code } from '../../findings/codes.ts';
import type { ModelName } from '../../model/release.ts';
import type { Rule } from '../../model/rule.ts';

/** Findings that rest on our policy alone. NIST's text has nothing to say for them. */
export const CODES_WITHOUT_EVIDENCE = [
  'DOCUMENT_UNREADABLE',
  'INTERNAL_ERROR',
  'CONSTRAINT_NOT_EVALUATED',
  'IMPORT_AMBIGUOUS',
  'IMPORT_GUESSED',
  'DOCUMENT_NOT_CHECKED',
  'CONTROL_ANSWERED_TWICE',
  'PARAMETER_VALUE_NOT_OFFERED',
  'OSCAL_VERSION_UNKNOWN',
] as const satisfies readonly Code[];

const VALID = 'concepts/validation#what-is-a-valid-oscal-document';
export const EXTENSIONS = 'concepts/overview#oscal-extensions';
const UNIQUENESS = 'concepts/identifier-use#uniqueness';
const UUIDS = 'concepts/overview#use-of-version-4-uuids';
const REFERENCING = 'concepts/overview#referencing-identifiers';
const SCOPE = 'concepts/identifier-use#scope';
const FRAGMENTS = 'concepts/uri-use#linking-to-another-oscal-object';
const LOCATORS = 'concepts/uri-use#linking-to-a-network-resolvable-resource';
const resolution = (anchor: string) => `profile-resolution#${anchor}`;
export const datatypeSection = (name: string): string => `metaschema/datatypes#${name}`;

/** The sections behind each code, most relevant first. They add to the definitions and constraints at a finding. */
export const CODE_SECTIONS: Readonly<Record<Exclude<Code, (typeof CODES_WITHOUT_EVIDENCE)[number]>, string[]>> = {
  DUPLICATE_KEY: [VALID],
  PROPERTY_UNDECLARED: [EXTENSIONS, VALID],
  TYPE_MISMATCH: [],
  REQUIRED_PROPERTY_MISSING: [],
  ARRAY_TOO_SHORT: [],
  CHOICE_VIOLATED: [],
  ELEMENT_OUT_OF_ORDER: [resolution('order'), VALID],
  MARKUP_INVALID: [datatypeSection('markup-data-types'), datatypeSection('markup-data-types~2')],
  DATATYPE_MISMATCH: [],
  CONSTRAINT_NOT_UNIQUE: [],
  CONSTRAINT_VALUE_NOT_ALLOWED: [],
  CONSTRAINT_VALUE_MISMATCH: [],
  CONSTRAINT_CARDINALITY: [],
  CONSTRAINT_EXPECTATION_FAILED: [],
  UUID_NOT_UNIQUE: [UNIQUENESS, UUIDS],
  UUID_REUSED: [UNIQUENESS, UUIDS, `${SCOPE}~2`],
  REFERENCE_UNRESOLVED: [REFERENCING],
  REFERENCE_UNVERIFIABLE: [SCOPE],
  IMPORT_NOT_SUPPLIED: [LOCATORS, SCOPE],
  IMPORT_CIRCULAR: [resolution('URI-circular~2'), resolution('URI-circular')],
  IMPORT_UNUSABLE: [LOCATORS, VALID],
  IMPORT_HAS_ERRORS: [VALID, SCOPE],
};

/** What NIST tells authors about some kinds of constraint. */
export const KIND_SECTIONS: Readonly<Partial<Record<Rule['kind'], string[]>>> = {
  'allowed-values': ['concepts/overview#accepted-values'],
  index: [UNIQUENESS],
  'index-has-key': [REFERENCING],
};

const IDENTIFIERS: Readonly<Partial<Record<ModelName, string>>> = {
  catalog: 'concepts/identifier-use#catalog-identifiers',
  profile: 'concepts/identifier-use#profile-identifiers',
  'component-definition': 'concepts/identifier-use#component-definition-identifiers',
  'system-security-plan': 'concepts/ssp#reference-constraints',
  'assessment-plan': 'concepts/identifier-use#ap-identifiers',
  'assessment-results': 'concepts/identifier-use#ar-identifiers',
  'plan-of-action-and-milestones': 'concepts/identifier-use#poam-identifiers',
};

/** The first step of this list that a location in a profile takes names the directive at fault. */
const DIRECTIVES: readonly (readonly [step: string, anchor: string])[] = [
  ['removes', 'remove-directive'],
  ['adds', 'add-to-element'],
  ['alters', 'control-altering'],
  ['set-parameters', 'param-setting~2'],
  ['insert-controls', 'custom-selection'],
  ['exclude-controls', 'exclude-directive'],
  ['matching', 'include-by-match'],
  ['include-controls', 'include-by-id'],
  ['imports', 'aquiring-resource'],
];

/** The sections behind a rule that NIST states in prose, by the id under which findings cite it. */
export function proseSections(ruleId: string, model: ModelName | null, steps: readonly string[]): string[] {
  const directive = model === 'profile' && DIRECTIVES.find(([step]) => steps.includes(step));
  const ofDirective = directive ? [resolution(directive[1])] : [];
  const identifiers = model && IDENTIFIERS[model];
  switch (ruleId) {
    case 'fragment-reference':
      return steps.includes('imports') ? [resolution('internalref'), FRAGMENTS] : [FRAGMENTS];
    case 'identifier-reference':
      return identifiers ? [identifiers, SCOPE] : [SCOPE];
    case 'import-target':
    case 'profile-resolution':
    case 'inferred-reference':
      return ofDirective;
    default:
      return [];
  }
}
