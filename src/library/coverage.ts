import { ControlReader, type ControlWithResponses } from '../controls/control-text.ts';
import { type Coverage, coverageOf } from '../controls/coverage/coverage.ts';
import { readContent } from './coverage-input.ts';
import { addStubs, type AddedStubs } from './coverage-stubs.ts';
import type { ValidateOptions } from './validate.ts';
import { validatorFor } from './options.ts';

export type { ControlWithResponses } from '../controls/control-text.ts';
export type { Coverage, Tally } from '../controls/coverage/coverage.ts';
export { UnsuitableInputError } from '../controls/errors.ts';

function open(content: string | Uint8Array, options: ValidateOptions) {
  const validator = validatorFor(options);
  return { document: readContent(validator, { path: options.path ?? 'document', content }), graph: validator.graph };
}

/** What of its baselines a document has answered. Throws an UnsuitableInputError for one that answers no controls. */
export function coverage(content: string | Uint8Array, options: ValidateOptions = {}): Coverage {
  const { document, graph } = open(content, options);
  return coverageOf(document, graph);
}

/** A control with its parameters filled in, beside the document's responses: once for each baseline that has it. */
export function readControl(
  content: string | Uint8Array,
  id: string,
  options: ValidateOptions = {},
): ControlWithResponses[] {
  const { document, graph } = open(content, options);
  return new ControlReader(document, graph).require(id);
}

/** The document's text with a stub for each control, statement and parameter that it has no entry for. */
export function addMissing(
  content: string | Uint8Array,
  options: ValidateOptions = {},
): { text: string } & Omit<AddedStubs, 'file'> {
  const { document, graph } = open(content, options);
  const { file, ...controls } = addStubs(document, graph);
  return { text: file.text, ...controls };
}
