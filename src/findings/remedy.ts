// Which of `fix`'s actions mends a finding, and what the user must allow first. src/fixes/ carries the actions out.
import type { FindingData } from './explain.ts';
import type { Finding } from './finding.ts';
import { isMisspeltId, isMisspeltName, isSameButForForm, isSingleNearMiss } from './remedy-near-miss.ts';

/** An option of `fix` that allows more than the safe fixes. */
export type Permission = 'unsafe' | 'ns';

export const OPTION_USAGE: Readonly<Record<Permission, string>> = { unsafe: '--unsafe', ns: '--ns URI' };

const NEEDS = {
  'apply-own-fix': [],
  'link-dependency': [],
  'add-namespace': ['ns'],
  'correct-name': ['ns'],
  'correct-value': ['unsafe'],
  'correct-key': ['unsafe'],
  'correct-reference': ['unsafe'],
  'renew-uuid': ['unsafe'],
  'follow-uuid': ['unsafe'],
  'join-lines': ['unsafe'],
  'make-token': ['unsafe'],
  'remove-empty': ['unsafe'],
  'enclose-text': ['unsafe'],
  'keep-as-prop': ['unsafe', 'ns'],
} as const satisfies Record<string, readonly Permission[]>;

export type Action = keyof typeof NEEDS;

export interface Remedy {
  readonly action: Action;
  /** A safe fix needs none. */
  readonly needs: readonly Permission[];
}

type Facts = Pick<Finding, 'severity' | 'data' | 'fix'>;
type DataOf<Kind> = FindingData & { readonly kind: Kind };

export function remedyOf(finding: Facts): Remedy | undefined {
  const action = finding.fix ? 'apply-own-fix' : actionFor(finding);
  return action && { action, needs: NEEDS[action] };
}

/** The command that mends a finding, such as `fix --ns URI`. */
export function fixCommandFor(finding: Facts, command = 'fix'): string | undefined {
  const needs = remedyOf(finding)?.needs;
  return needs && [command, ...needs.map((option) => OPTION_USAGE[option])].join(' ');
}

function actionFor({ severity, data }: Facts): Action | undefined {
  if (severity !== 'ERROR' && severity !== 'WARNING') return undefined;
  switch (data.kind) {
    case 'value-not-allowed':
      return actionForUnlisted(data);
    case 'datatype':
      return actionForMalformed(data);
    case 'undeclared':
      return data.rename ? 'correct-key' : data.propValue === undefined ? undefined : 'keep-as-prop';
    case 'wrong-type':
      return data.valueKey === undefined ? undefined : 'enclose-text';
    case 'missing':
      return data.key === 'uuid' ? 'renew-uuid' : undefined;
    case 'uuid-repeated':
      // The warning is for an object that a later result restates, which should keep its UUID.
      return severity === 'ERROR' ? 'renew-uuid' : undefined;
    case 'repeated-key':
      return data.name === 'uuid' ? 'renew-uuid' : undefined;
    case 'expectation':
      return data.test?.includes('@depends-on') ? 'link-dependency' : undefined;
    case 'reference-to-nothing':
    case 'profile-change-has-no-target':
    case 'profile-item-absent':
    case 'not-in-baseline':
      return isMisspeltReference(data) ? 'correct-reference' : undefined;
    default:
      return undefined;
  }
}

function actionForUnlisted(data: DataOf<'value-not-allowed'>): Action | undefined {
  const { value, meant, allowed, nameIn } = data;
  if (data.isElsewhere || data.isAllowedLater) return undefined;
  const isMisspelt = meant !== undefined && isSingleNearMiss(value, meant, allowed);
  if (nameIn !== undefined) return isMisspelt && isMisspeltName(value, meant) ? 'correct-name' : 'add-namespace';
  return isMisspelt ? 'correct-value' : undefined;
}

function actionForMalformed(data: DataOf<'datatype'>): Action | undefined {
  const { name, value, datatype } = data;
  if (data.isElsewhere) return undefined;
  if (value === '' && data.isOptional) return 'remove-empty';
  if (datatype === 'uuid' && name === 'uuid') return 'renew-uuid';
  if (value.trim() === '') return undefined;
  if (datatype === 'uuid') return 'follow-uuid';
  // Without its signs, `C++` would be the same name as `C#`.
  if (datatype === 'token' && name === 'name') return /[+#%$*=<>!?]/.test(value) ? undefined : 'make-token';
  // Outside a title, indented lines or a list have a structure that one line would lose.
  const isRunningText = datatype === 'markup-line' || (datatype === 'string' && !/\n[ \t-]/.test(value));
  return isRunningText && /[\r\n]/.test(value) ? 'join-lines' : undefined;
}

interface UnresolvedId {
  readonly id: string;
  readonly meant?: string;
  readonly isControl?: boolean;
  readonly edition?: unknown;
}

function isMisspeltReference({ id, meant, isControl, edition }: UnresolvedId): boolean {
  if (meant === undefined || isControl || !isMisspeltId(id, meant)) return false;
  // In a document that was written for another edition, a like id may well be another thing.
  return edition === undefined || isSameButForForm(id, meant);
}
