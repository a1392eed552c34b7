import type { Rule } from '../../model/rule.ts';
import { compareVersions } from '../../model/version.ts';
import type { Erratum } from './erratum.ts';
import { FALSE_ERRORS } from './false-errors.ts';
import { FIRST_RELEASE } from './first-release.ts';
import { NEVER_FIRE } from './never-fire.ts';
import { RELAXED } from './relaxed.ts';
import { SCHEMA_FAULTS } from './schemas.ts';

/** Every departure from what NIST published, in the order applied. */
export const ERRATA: readonly Erratum[] = [
  ...FIRST_RELEASE,
  ...FALSE_ERRORS,
  ...RELAXED,
  ...NEVER_FIRE,
  ...SCHEMA_FAULTS,
];

/** The rules of one definition in one release, corrected, each marked with the errata that touched it. */
export function applyErrata(published: readonly Rule[], owner: string, version: string): Rule[] {
  let rules = [...published];
  for (const { id, from, to, correct, add } of ERRATA) {
    if (compareVersions(version, from ?? version) < 0 || compareVersions(version, to ?? version) > 0) continue;
    const marked = (rule: Rule): Rule => ({ ...rule, errata: [...(rule.errata ?? []), id] });
    rules = rules.map((rule) => {
      const corrected = correct?.(rule, owner);
      return corrected ? marked(corrected) : rule;
    });
    if (add?.owner === owner) rules.push(marked(add.rule));
  }
  return rules;
}
