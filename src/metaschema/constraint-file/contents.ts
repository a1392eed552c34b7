// What a constraint file holds, whichever its format and root.
import type { ModelName } from '../../model/release.ts';
import type { Rule } from '../../model/rule.ts';
import type { Element } from '../element.ts';

/** A text in a constraint file, and where it starts. */
export interface Written {
  readonly text: string;
  readonly offset: number;
  readonly element: Element;
}

export interface ExternalRule {
  readonly rule: Rule;
  readonly element: Element;
  /** The rule's expressions as they were written, for faults to point at. */
  readonly target: Written;
  readonly test: Written | undefined;
  readonly keys: readonly Written[];
  /** Text with `{expression}` in it. */
  readonly message: Written | undefined;
  readonly title: string | undefined;
  readonly description: string | undefined;
  readonly helpUrl: string | undefined;
}

/** Rules for the nodes that `paths` reach: from the document, or from the enclosing context's nodes. */
export interface Context {
  readonly paths: readonly Written[];
  /** The first step of each path names a definition, and stands for every use of it. */
  readonly startsAtDefinition?: true;
  /** The only model to which it applies. */
  readonly model?: ModelName;
  /** It is for a module or namespace that is not OSCAL's; `expected` holds those that are. */
  readonly foreign?: { readonly name: Written; readonly expected: readonly string[] };
  readonly variables: readonly { readonly name: string; readonly expression: Written }[];
  readonly rules: readonly ExternalRule[];
  readonly contexts: readonly Context[];
}

export interface ConstraintFileContents {
  readonly imports: readonly Written[];
  readonly contexts: readonly Context[];
}
