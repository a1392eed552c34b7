/** Why a sentence was withheld. The guard sees every sentence first, so `judgment` is its own count. */
const REASONS = ['judgment', 'failedQuote', 'unsupported', 'misreported', 'misleading'] as const;
export type Reason = (typeof REASONS)[number];

/** `quotes` counts citations of nothing, and words in quotation marks that are in no passage. */
const KINDS = ['quotes', 'sentences', 'labels', 'examples'] as const;

export interface Tally {
  readonly withheld: Record<(typeof KINDS)[number], number>;
  readonly sentencesWithheldFor: Record<Reason, number>;
}

export function sumOf(tallies: readonly Tally[]): Tally {
  const sums = <Name extends string>(names: readonly Name[], countsOf: (tally: Tally) => Record<Name, number>) =>
    Object.fromEntries(
      names.map((name) => [name, tallies.reduce((sum, tally) => sum + countsOf(tally)[name], 0)]),
    ) as Record<Name, number>;
  return {
    withheld: sums(KINDS, (tally) => tally.withheld),
    sentencesWithheldFor: sums(REASONS, (tally) => tally.sentencesWithheldFor),
  };
}

export function totalWithheld({ withheld }: Tally): number {
  return KINDS.reduce((sum, kind) => sum + withheld[kind], 0);
}
