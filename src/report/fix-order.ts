import type { Code } from '../findings/codes.ts';
import type { Finding } from '../findings/finding.ts';

export interface FixGroup {
  /** `G1`, `G2`… in the order of mending. */
  readonly label: string;
  readonly title: string;
  /** Why the group stands where it does. */
  readonly why: string;
  readonly findings: readonly Finding[];
}

/** In the order of mending: what hides or changes other findings comes first. */
const STAGES = {
  unreadable: {
    title: 'Files that were not checked',
    why: 'Nothing in these files was checked, so more findings may follow once they can be read.',
  },
  release: {
    title: 'OSCAL release',
    why: 'The declared release decides which rules apply, so settling it can change every other finding.',
  },
  imports: {
    title: 'Imports',
    why: 'References into an imported document can be checked only once that document is supplied and sound.',
  },
  structure: {
    title: 'Structure',
    why: 'Other tools reject a document of the wrong shape, and misplaced content is checked only once it is in place.',
  },
  values: {
    title: 'Values',
    why: 'Each of these can be mended where it stands. A corrected type or name can bring further rules to bear.',
  },
  identifiers: {
    title: 'Identifiers',
    why: 'References depend on identifiers, so make these unique before mending what points at them.',
  },
  references: {
    title: 'References',
    why: 'With the identifiers settled, each reference can be pointed at the right object.',
  },
  conditions: {
    title: 'Counts and conditions',
    why: 'These rules relate several values to each other, so they are easiest to meet once each value is right.',
  },
  warnings: {
    title: 'Warnings',
    why: 'These do not make a document invalid, but a reader or another tool may stumble on them.',
  },
  unverifiable: {
    title: 'Left unchecked',
    why: 'What was supplied cannot settle these. They are no pass: supply what each names, and validate again.',
  },
  notes: { title: 'Notes', why: 'These are worth knowing, and are no defects.' },
} as const;

type Stage = keyof typeof STAGES;

const STAGE_OF_CODE: Readonly<Record<Code, Stage>> = {
  DOCUMENT_UNREADABLE: 'unreadable',
  INTERNAL_ERROR: 'unreadable',
  OSCAL_VERSION_UNKNOWN: 'release',
  IMPORT_NOT_SUPPLIED: 'imports',
  DOCUMENT_NOT_CHECKED: 'unreadable',
  CONTROL_ANSWERED_TWICE: 'conditions',
  PARAMETER_VALUE_NOT_OFFERED: 'values',
  IMPORT_GUESSED: 'imports',
  IMPORT_AMBIGUOUS: 'imports',
  IMPORT_CIRCULAR: 'imports',
  IMPORT_UNUSABLE: 'imports',
  IMPORT_HAS_ERRORS: 'imports',
  DUPLICATE_KEY: 'structure',
  PROPERTY_UNDECLARED: 'structure',
  TYPE_MISMATCH: 'structure',
  REQUIRED_PROPERTY_MISSING: 'structure',
  ARRAY_TOO_SHORT: 'structure',
  CHOICE_VIOLATED: 'structure',
  ELEMENT_OUT_OF_ORDER: 'structure',
  MARKUP_INVALID: 'structure',
  DATATYPE_MISMATCH: 'values',
  CONSTRAINT_VALUE_NOT_ALLOWED: 'values',
  CONSTRAINT_VALUE_MISMATCH: 'values',
  CONSTRAINT_NOT_UNIQUE: 'identifiers',
  UUID_NOT_UNIQUE: 'identifiers',
  UUID_REUSED: 'identifiers',
  REFERENCE_UNRESOLVED: 'references',
  REFERENCE_UNVERIFIABLE: 'references',
  CONSTRAINT_CARDINALITY: 'conditions',
  CONSTRAINT_EXPECTATION_FAILED: 'conditions',
  CONSTRAINT_NOT_EVALUATED: 'conditions',
};

const STAGE_OF_SEVERITY = { WARNING: 'warnings', UNVERIFIABLE: 'unverifiable', INFO: 'notes' } as const;

function stageOf({ code, severity }: Finding): Stage {
  const stage = STAGE_OF_CODE[code];
  // These decide what else can be found, so they come first whatever their severity.
  const comesFirst = stage === 'unreadable' || stage === 'release' || stage === 'imports';
  return comesFirst || severity === 'ERROR' ? stage : STAGE_OF_SEVERITY[severity];
}

/** At most one group for each kind of mistake, none empty. Within a group, findings keep their order. */
export function groupInFixOrder(findings: readonly Finding[]): FixGroup[] {
  return Object.entries(STAGES)
    .map(([stage, wording]) => ({ ...wording, findings: findings.filter((finding) => stageOf(finding) === stage) }))
    .filter((group) => group.findings.length > 0)
    .map((group, at) => ({ label: `G${at + 1}`, ...group }));
}
