import type { Severity } from '../../findings/finding.ts';
import type { ModelName } from '../../model/release.ts';

export const SEVERITY_NAMES: Readonly<Record<Severity, { readonly one: string; readonly many: string }>> = {
  ERROR: { one: 'error', many: 'errors' },
  WARNING: { one: 'warning', many: 'warnings' },
  INFO: { one: 'note', many: 'notes' },
  UNVERIFIABLE: { one: 'unverifiable', many: 'unverifiable' },
};

export const MODEL_TITLES: Readonly<Record<ModelName, string>> = {
  catalog: 'catalog',
  profile: 'profile',
  'component-definition': 'component definition',
  'system-security-plan': 'SSP',
  'assessment-plan': 'assessment plan',
  'assessment-results': 'assessment results',
  'plan-of-action-and-milestones': 'POA&M',
  'mapping-collection': 'mapping',
};

/** `12,345`, whatever the locale. */
export function figure(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function amount(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}
