import type { Validation } from '../../ai/commands/open-document.ts';
import type { RunResult } from '../../ai/commands/run.ts';
import { noSource, type Selection } from '../../ai/commands/selection.ts';
import type { Reason } from '../../ai/verify/tally.ts';
import { renderSilenced } from '../../report/patch.ts';
import { counted } from '../../text/quote.ts';

const REASONS: Readonly<Record<Reason, string>> = {
  judgment: 'may judge a control, a system or an authorization',
  failedQuote: "cited or quoted something that is not in NIST's text",
  unsupported: 'spoke for NIST without a citation',
  misreported: 'misreported the findings',
  misleading: "held a link or imitated this tool's output",
};

export function renderSelection(
  { matched, limit, beyondLimit, withoutSource }: Selection,
  { summary }: Validation,
): string {
  const total = Object.values(summary).reduce((sum, count) => sum + count, 0);
  if (matched === 0)
    return total === 0 ? NO_FINDINGS : `None of the ${counted(total, 'finding')} is selected, so no model was called.`;
  return [
    `Sent ${matched - beyondLimit - withoutSource.length} of ${counted(total, 'finding')}, gravest first (--limit ${limit}).`,
    beyondLimit > 0 &&
      `For the other ${beyondLimit} that match, raise --limit or choose with --label, --code or --severity.`,
    withoutSource.length > 0 && `${noSource(withoutSource)}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export const NO_FINDINGS = 'The validator has no findings, so no model was called.';

/** The counts that end every output. They cover both tries. */
export function renderClosing(result: RunResult & Partial<Validation>): string {
  const { withheld, sentencesWithheldFor, usage, silenced } = result;
  if (usage.requests === 0) return renderSilenced(silenced);
  const counts = [
    counted(withheld.quotes, 'quote'),
    counted(withheld.sentences, 'sentence'),
    counted(withheld.labels, 'label'),
    ...(withheld.examples > 0 ? [counted(withheld.examples, 'example')] : []),
  ];
  const reasons = Object.entries(REASONS).flatMap(([reason, wording]) => {
    const count = sentencesWithheldFor[reason as Reason];
    return count > 0 ? `  ${counted(count, 'sentence')} ${wording}\n` : [];
  });
  return [
    renderSilenced(silenced),
    `Withheld: ${counts.join(', ')}.\n`,
    ...reasons,
    `Tokens: ${usage.inputTokens} in (${usage.cachedTokens} from the cache), ${usage.outputTokens} out, in ${counted(usage.requests, 'request')}.\n`,
  ].join('');
}
