import type { Report } from './findings/finding.ts';
import { assembleReport } from './findings/report.ts';
import { Validator, type ValidatorOptions } from './validator/validator.ts';

export type { Code } from './findings/codes.ts';
export { type ConstraintFile, ConstraintFileError } from './checks/constraints/external.ts';
export type * from './findings/finding.ts';
export type { Host } from './imports/host.ts';

export interface ValidateOptions extends Omit<ValidatorOptions, 'inputs'> {
  /** The document's name in the report, and the base of its relative imports. */
  readonly path?: string;
}

/** Validates one document in JSON, YAML or XML. It does no I/O of its own: imports come through `options.host`. */
export function validate(text: string | Uint8Array, options: ValidateOptions = {}): Report {
  return assembleReport([new Validator(options).validateContent(text, options.path ?? 'document')]);
}
