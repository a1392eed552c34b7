import type { ConstraintFile, ConstraintSet } from '../checks/constraints/constraint-set.ts';
import { compileConstraints } from '../checks/constraints/external/compile.ts';
import { gatherFiles } from '../checks/constraints/external/gather.ts';
import { CALCULATOR } from '../metapath/full/arithmetic/calculator.ts';
import { FullCompiler } from '../metapath/full/compiler.ts';
import { Validator, type ValidatorOptions } from '../validator/validator.ts';

/** How documents are judged, and where their imports come from. */
export interface LibraryOptions extends Omit<ValidatorOptions, 'inputs' | 'constraints'> {
  /** External Metaschema constraints, in XML, JSON or YAML. What they import is among them, or is read from the host. */
  readonly constraints?: readonly ConstraintFile[];
}

/** Throws a ConstraintFileError for a faulty constraint file. */
export function validatorFor(options: LibraryOptions & Pick<ValidatorOptions, 'inputs'>): Validator {
  return new Validator({ ...options, constraints: constraintsOf(options) });
}

function constraintsOf({ constraints = [], host }: LibraryOptions): ConstraintSet | undefined {
  const given = constraints.map(({ path, text }) => ({ path, content: text }));
  // The library's functions are synchronous, so nothing can wait to be loaded.
  return given.length > 0 ? compileConstraints(gatherFiles(given, host), new FullCompiler(CALCULATOR)) : undefined;
}
