import type { Severity } from './finding.ts';
import type { DocumentResult } from './document-result.ts';
import { gravityOf, hasWorsened, Identifier, type Identity } from './identity.ts';
import { pairUp } from '../text/pair-up.ts';

/** As much of a finding as it takes to know it again, and to see whether it has become worse. */
export interface Entry extends Identity {
  readonly severity: Severity;
  readonly count?: number;
}

/** One for each finding, in their order. */
export function entriesOf({ findings, loaded }: DocumentResult): Entry[] {
  const identifier = new Identifier(loaded);
  return findings.map((finding) => {
    const { code, ...rest } = identifier.identify(finding);
    const { severity, count } = finding;
    return { code, severity, ...rest, ...(count !== undefined && { count }) };
  });
}

export function keyOf({ code, rules, at, value }: Identity): string {
  return JSON.stringify([code, at, value ?? null, rules]);
}

/** The entries, of either version, that the other has too. Each accounts for one, and for none that is worse. */
export function keptEntries(earlier: readonly Entry[], later: readonly Entry[]): Set<Entry> {
  const worstFirst = (a: Entry, b: Entry) => gravityOf(b) - gravityOf(a) || (b.count ?? 1) - (a.count ?? 1);
  const partners = pairUp(earlier.toSorted(worstFirst), later.toSorted(worstFirst), [
    (entry) => `${keyOf(entry)} ${entry.severity} ${entry.count}`,
    keyOf,
  ]);
  return new Set([...partners].filter(([entry, partner]) => !hasWorsened(partner, entry)).flat());
}
