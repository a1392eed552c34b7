import type { Paint } from '../../report/style.ts';
import { counted, printable } from '../../text/quote.ts';
import type { RunResult } from '../../ai/commands/run.ts';
import { noSource, type Selection } from '../../ai/commands/selection.ts';
import type { Validation } from '../../ai/commands/subject.ts';
import type { Reason } from '../../ai/verify/tally.ts';
import type { Answer } from '../../ai/verify/verify.ts';

const REDIRECT =
  'The model declined. This tool checks structural conformance only; for any other question about a control, a system or a package, seek a qualified assessment.';
const REASONS: Readonly<Record<Reason, string>> = {
  judgment: 'may judge a control, a system or an authorization',
  failedQuote: 'rested on a quote that failed',
  unsupported: 'spoke for NIST without a verified quote',
  misreported: 'misreported the findings',
  misleading: "held a link or imitated this tool's output",
};

/** Every line of the model's is behind a bar, so that none can pass for ours. */
export function renderAnswer({ refused, text, quotes, stopped }: Answer, paint: Paint): string {
  if (stopped !== undefined) return `No usable reply: ${stopped}.\n`;
  const words = text === '' ? [] : text.split('\n').map((line) => `${paint('dim', '│')} ${printable(line)}`.trimEnd());
  const sources = quotes.flatMap((quote, at) => [
    `[${at + 1}] "${printable(quote.text)}"`,
    paint('dim', `    ${printable(quote.title)}`),
    paint('dim', `    ${quote.url} (retrieved ${quote.retrieved})`),
  ]);
  return paragraphs([
    words.join('\n'),
    sources.length > 0 && ["NIST's text, checked verbatim:", ...sources].join('\n'),
    refused && REDIRECT,
    !refused && text === '' && "Nothing of the model's own words passed the checks.",
    !refused && text !== '' && quotes.length === 0 && paint('yellow', "No verified quote supports the model's words."),
  ]);
}

export function paragraphs(blocks: readonly (string | false | undefined)[]): string {
  return blocks.flatMap((block) => (block ? `${block.trimEnd()}\n` : [])).join('\n');
}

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

/** The counts that end every output. */
export function renderClosing({ withheld, sentencesWithheldFor, usage }: RunResult): string {
  if (usage.requests === 0) return '';
  const reasons = Object.entries(REASONS).flatMap(([reason, wording]) => {
    const count = sentencesWithheldFor[reason as Reason];
    return count > 0 ? `  ${counted(count, 'sentence')} ${wording}\n` : [];
  });
  return [
    `Withheld: ${counted(withheld.quotes, 'quote')}, ${counted(withheld.sentences, 'sentence')}, ${counted(withheld.labels, 'label')}.\n`,
    ...reasons,
    `Tokens: ${usage.inputTokens} in (${usage.cachedTokens} from the cache), ${usage.outputTokens} out, in ${counted(usage.requests, 'request')}.\n`,
  ].join('');
}
