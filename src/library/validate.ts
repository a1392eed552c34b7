import type { Report } from '../findings/finding.ts';
import { type LibraryOptions, validatorFor } from './options.ts';

export interface ValidateOptions extends LibraryOptions {
  /** The document's name in the report, and the base of its relative imports. */
  readonly path?: string;
}

/** Compiles its constraint files once, and reads each import once, however often it is called. */
export interface ReusableValidator {
  /** Validates content as though it were the file at `path`. */
  validate(content: string | Uint8Array, path?: string): Report;
  /** Validates files of the host together, in one report. */
  validateFiles(paths: readonly string[]): Report;
  /** Call this when files of the host have changed, appeared or gone. */
  forget(paths: readonly string[]): void;
}

export function createValidator(options: LibraryOptions = {}): ReusableValidator {
  const validator = validatorFor(options);
  return {
    validate: (content, path = 'document') => validator.report([validator.validateContent(content, path)]),
    validateFiles(paths) {
      const batch = validator.withInputs(paths);
      const results = [...new Set(paths)].map((path) => batch.validate(path, () => batch.store.open(path)));
      return validator.report(results);
    },
    forget: (paths) => validator.refresh(paths),
  };
}

/** Validates one document in JSON, YAML or XML. It does no I/O of its own: imports come through `options.host`. */
export function validate(content: string | Uint8Array, options: ValidateOptions = {}): Report {
  return createValidator(options).validate(content, options.path);
}
