// Which of `fix`'s actions mends a finding, and what the user must allow first. src/fixes/ carries the actions out.
import type { Finding } from './finding.ts';

export type Action =
  | 'apply-own-fix'
  | 'link-dependency'
  | 'add-namespace'
  | 'keep-as-prop'
  | 'correct-value'
  | 'correct-key'
  | 'correct-reference'
  | 'renew-uuid'
  | 'join-lines'
  | 'make-token'
  | 'remove-empty'
  | 'enclose-text';

export interface Remedy {
  readonly action: Action;
  /** The options that `fix` needs for it. A safe fix needs none. */
  readonly needs: readonly ('unsafe' | 'ns')[];
}

export function remedyOf({ fix }: Pick<Finding, 'severity' | 'data' | 'fix'>): Remedy | undefined {
  return fix && { action: 'apply-own-fix', needs: [] };
}

/** The command that mends a finding, such as `fix --ns URI`. */
export function fixCommandFor(finding: Pick<Finding, 'severity' | 'data' | 'fix'>): string | undefined {
  const needs = remedyOf(finding)?.needs;
  return needs && ['fix', ...needs.map((option) => (option === 'ns' ? '--ns URI' : '--unsafe'))].join(' ');
}
