import type { Finding } from '../findings/finding.ts';
import { NEVER_FIRE } from '../metaschema/errata/never-fire.ts';
import { listed } from '../text/quote.ts';

/** Says so where a finding rests on something other than NIST's rule as published. */
export function departureOf({ rules, severity }: Finding): string | undefined {
  const nist = rules.filter(({ source }) => source === 'nist');
  if (nist.length === 0) {
    return rules.some(({ source }) => source === 'constraints')
      ? "This rule comes from a constraints file, and is not NIST's."
      : "This rule is this tool's own policy, and is not NIST's.";
  }
  const errata = [...new Set(nist.flatMap((rule) => rule.errata ?? []))];
  // The other errata only excuse, so an error that they leave standing is NIST's.
  const isStricter = (id: string) => NEVER_FIRE.some((erratum) => erratum.id === id);
  const standsAsPublished = severity === 'ERROR' && nist.some((rule) => !rule.errata?.some(isStricter));
  if (errata.length === 0 || standsAsPublished) return undefined;
  return `This tool departs from NIST's wording of the rule, by its own erratum ${listed(errata, 'and')}.`;
}
