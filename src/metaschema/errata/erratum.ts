import { OSCAL_NAMESPACE } from '../../model/definition.ts';
import type { Rule } from '../../model/rule.ts';

/** Returns the corrected rule, or undefined for a rule that it leaves alone. `owner` is the key of its definition. */
export type Correction = (rule: Rule, owner: string) => Rule | undefined;

export interface Erratum {
  readonly id: string;
  /** First and last release affected; open-ended where absent. */
  readonly from?: string;
  readonly to?: string;
  /** What is wrong as published. */
  readonly reason: string;
  /** What we do. */
  readonly remedy: string;
  /** With neither `correct` nor `add`, the checks themselves carry the remedy out. */
  readonly correct?: Correction;
  readonly add?: { readonly owner: string; readonly rule: Rule };
}

export const IN_OSCAL_NAMESPACE = `has-oscal-namespace('${OSCAL_NAMESPACE}')`;

type OfKind<Kind> = Rule & { readonly kind: Kind };

/** Corrects the rules of one kind whose owner and target match. */
export function where<Kind extends Rule['kind']>(
  kind: Kind,
  owners: RegExp,
  targets: RegExp,
  change: (rule: OfKind<Kind>) => Partial<OfKind<Kind>> | undefined,
): Correction {
  const isOfKind = (rule: Rule): rule is OfKind<Kind> => rule.kind === kind;
  return (rule, owner) => {
    if (!isOfKind(rule) || !owners.test(owner) || !targets.test(rule.target)) return undefined;
    const changes = change(rule);
    return changes && Object.assign({ ...rule }, changes);
  };
}

export function anyOf(...corrections: Correction[]): Correction {
  return (rule, owner) => corrections.map((correct) => correct(rule, owner)).find(Boolean);
}

export const ANY = /(?:)/;
export const warn = () => ({ level: 'WARNING' }) as const;

export function alsoAllow(...names: string[]) {
  return ({ values }: OfKind<'allowed-values'>) => {
    const missing = names.filter((name) => !values.includes(name));
    return missing.length > 0 ? { values: [...values, ...missing] } : undefined;
  };
}

/** Adds the namespace test to the last `prop` or `part` step of a target that has none. */
export function inOscalNamespace({ target }: Rule): { target: string } | undefined {
  if (target.includes('has-oscal-namespace') || target.includes('@ns')) return undefined;
  const narrowed = target.replace(/^(.*\b(?:prop|part))(?=[[/])/, `$1[${IN_OSCAL_NAMESPACE}]`);
  return narrowed === target ? undefined : { target: narrowed };
}
