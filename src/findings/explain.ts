import { CONSTRAINT_WORDINGS, type ConstraintData } from './kinds/constraint.ts';
import { FILE_WORDINGS, type FileData } from './kinds/file.ts';
import { IMPORT_WORDINGS, type ImportData } from './kinds/import.ts';
import { PROFILE_WORDINGS, type ProfileData } from './kinds/profile.ts';
import { CONTROL_REFERENCE_WORDINGS, type ControlReferenceData } from './kinds/reference-to-control.ts';
import { REFERENCE_WORDINGS, type ReferenceData } from './kinds/reference.ts';
import { RELEASE_WORDINGS, type ReleaseData } from './kinds/release.ts';
import { RESPONSE_WORDINGS, type ResponseData } from './kinds/response.ts';
import { TYPE_WORDINGS, type TypeData } from './kinds/structure-type.ts';
import { UNDECLARED_WORDINGS, type UndeclaredData } from './kinds/structure-undeclared.ts';
import { WRITING_WORDINGS, type WritingData } from './kinds/structure-writing.ts';
import { STRUCTURE_WORDINGS, type StructureData } from './kinds/structure.ts';
import { UNEVALUATED_WORDINGS, type UnevaluatedData } from './kinds/unevaluated.ts';
import { UUID_WORDINGS, type UuidData } from './kinds/uuid.ts';
import { VALUE_WORDINGS, type ValueData } from './kinds/value.ts';
import type { Explanation, FindingPlace, Wording, Wordings } from './wording.ts';

/** The facts of a finding. Its message, help and fix are made from these, and code reads nothing else. */
export type FindingData =
  | FileData
  | ReleaseData
  | WritingData
  | StructureData
  | UndeclaredData
  | TypeData
  | ValueData
  | ConstraintData
  | UnevaluatedData
  | UuidData
  | ReferenceData
  | ControlReferenceData
  | ResponseData
  | ProfileData
  | ImportData;

const WORDINGS: Wordings<FindingData> = {
  ...FILE_WORDINGS,
  ...RELEASE_WORDINGS,
  ...WRITING_WORDINGS,
  ...STRUCTURE_WORDINGS,
  ...UNDECLARED_WORDINGS,
  ...TYPE_WORDINGS,
  ...VALUE_WORDINGS,
  ...CONSTRAINT_WORDINGS,
  ...UNEVALUATED_WORDINGS,
  ...UUID_WORDINGS,
  ...REFERENCE_WORDINGS,
  ...CONTROL_REFERENCE_WORDINGS,
  ...RESPONSE_WORDINGS,
  ...PROFILE_WORDINGS,
  ...IMPORT_WORDINGS,
};

export function wordingOf({ kind }: FindingData): Wording<FindingData> {
  return WORDINGS[kind] as Wording<FindingData>;
}

export function explain(data: FindingData, place: FindingPlace): Explanation {
  return wordingOf(data).explain(data, place);
}
