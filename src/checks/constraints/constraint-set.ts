// All that validation knows of constraint files. The code behind it, in external/, is loaded only when there are some.
import type { Unlabelled } from '../../findings/finalize.ts';
import type { RuleCitation, Settings } from '../../findings/finding.ts';
import type { Scope } from '../../metapath/scope.ts';
import type { ExternalRule } from '../../metaschema/constraint-file/contents.ts';
import type { Node } from '../../tree/node.ts';
import type { Inspection } from '../inspection.ts';
import type { Outcomes, RuleUse, RunRule } from './outcomes.ts';

export interface ConstraintFile {
  readonly path: string;
  /** Given as bytes, its hash in the report is that of the file as it was saved. */
  readonly text: string | Uint8Array;
}

/** A constraint file that cannot be used. The message starts with `path:line:column`. */
export class ConstraintFileError extends Error {}

/** A constraint file's rule, paired with one node on which it is declared. */
export interface AttachedRule {
  readonly use: RuleUse;
  readonly run: RunRule;
  readonly node: Node;
  readonly scope: Scope;
}

/** A constraint file's rule, as its file has it. */
export interface DeclaredRule extends ExternalRule {
  readonly citation: RuleCitation;
  /** `path:line`. */
  readonly place: string;
  /** The paths of its contexts, outermost first. */
  readonly contextPaths: readonly (readonly string[])[];
}

/** Constraint files and all that they import, compiled. */
export interface ConstraintSet {
  readonly files: Settings['constraints'];
  readonly rules: readonly DeclaredRule[];
  /** About the files themselves: the rules that can never apply. */
  readonly findings: readonly Unlabelled[];
  attach(inspection: Inspection, now: string | undefined, outcomes: Outcomes): AttachedRule[];
}
