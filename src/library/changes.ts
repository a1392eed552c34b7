import { changesBetween } from '../controls/changes/changes.ts';
import type { Changes } from '../controls/changes/result.ts';
import { type NamedContent, readContent } from './coverage-input.ts';
import { type LibraryOptions, validatorFor } from './options.ts';

export type { Change, Changes, Impact } from '../controls/changes/result.ts';
export type { NamedContent } from './coverage-input.ts';

export interface ChangesOptions extends LibraryOptions {
  /** A document that builds on the old controls, in which to list the places that need another look. */
  readonly impact?: NamedContent;
}

/** What changed in the content of two versions. Throws an UnsuitableInputError where they cannot be compared. */
export function changes(before: NamedContent, after: NamedContent, options: ChangesOptions = {}): Changes {
  const validator = validatorFor(options);
  const read = (named: NamedContent) => readContent(validator, named);
  return changesBetween(read(before), read(after), validator.graph, { impact: options.impact && read(options.impact) });
}
