/** Why a sentence was withheld. The guard sees every sentence first, so `judgment` is its own count. */
const REASONS = ['judgment', 'failedQuote', 'unsupported', 'misreported', 'misleading'] as const;
export type Reason = (typeof REASONS)[number];

export interface Tally {
  readonly withheld: { quotes: number; sentences: number; labels: number };
  readonly sentencesWithheldFor: Record<Reason, number>;
}

export function sumOf(tallies: readonly Tally[]): Tally {
  const sum = (count: (tally: Tally) => number) => tallies.reduce((total, tally) => total + count(tally), 0);
  const reasons = REASONS.map((reason) => [reason, sum((tally) => tally.sentencesWithheldFor[reason])]);
  return {
    withheld: {
      quotes: sum(({ withheld }) => withheld.quotes),
      sentences: sum(({ withheld }) => withheld.sentences),
      labels: sum(({ withheld }) => withheld.labels),
    },
    sentencesWithheldFor: Object.fromEntries(reasons) as Record<Reason, number>,
  };
}
