import type { UnknownName } from '../findings/kinds/unevaluated.ts';
import { Query, type QueryItem } from '../validator/query.ts';
import { readContent } from './coverage-input.ts';
import { CALCULATOR } from '../metapath/full/arithmetic/calculator.ts';
import { FullCompiler } from '../metapath/full/compiler.ts';
import { validatorFor } from './options.ts';
import type { ValidateOptions } from './validate.ts';

export { QueryError, type QueryItem } from '../validator/query.ts';

export interface QueryOptions extends Omit<ValidateOptions, 'constraints' | 'levels'> {
  /** A path to the nodes at which the expression is evaluated. By default it is evaluated once, at the document. */
  readonly context?: string;
}

export interface QueryResult {
  readonly items: readonly QueryItem[];
  /** The steps that can match nothing in any OSCAL document, each with the name that was probably meant. */
  readonly unknownSteps: readonly UnknownName[];
}

/** Evaluates Metapath on a document. Throws a QueryError for the expression, and an UnsuitableInputError for the content. */
export function query(expression: string, content: string | Uint8Array, options: QueryOptions = {}): QueryResult {
  const compiled = new Query(new FullCompiler(CALCULATOR), expression, options.context);
  const validator = validatorFor(options);
  const document = readContent(validator, { path: options.path ?? 'document', content });
  return { items: compiled.run(document, validator.graph, options.now), unknownSteps: compiled.unknownSteps };
}
