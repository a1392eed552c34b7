import { findingsByCause } from '../findings/causes.ts';
import type { Report } from '../findings/finding.ts';
import { counted, longestBacktickRun, printable, shortened } from '../text/quote.ts';
import { describeExtent } from './causes.ts';
import { renderDiagnostic } from './diagnostic.ts';
import { PLAIN } from './style.ts';
import { caveats, headline } from './summary.ts';

/** GitHub drops a job summary of more than 1 MiB. This many three-byte characters stay below that. */
const MAX_LENGTH = 300_000;
const EXAMPLES = 2;

/** Only in a code block is text safe from all that GitHub adds to Markdown: mentions, bare links, emoji and maths. */
function codeBlock(text: string): string {
  const fence = '`'.repeat(Math.max(longestBacktickRun(text), 2) + 1);
  return `${fence}text\n${text.trimEnd()}\n${fence}`;
}

/** A job summary: the counts, then each cause with its remedy and its first findings. */
export function renderMarkdown(report: Report): string {
  const releases = new Map(report.documents.map(({ path, judgedBy }) => [path, judgedBy]));
  const findings = findingsByCause(report.findings);
  const sections = report.causes.map((cause) => {
    const examples = (findings.get(cause.id) ?? [])
      .slice(0, EXAMPLES)
      .map((each) => renderDiagnostic(each, releases.get(each.path), PLAIN));
    const body = [`${cause.summary}\n→ ${cause.remedy}\n`, ...examples].join('\n');
    return `### ${cause.id}: ${describeExtent(cause)}\n\n${codeBlock(body)}`;
  });
  let room = MAX_LENGTH;
  const shown = sections.filter(({ length }) => (room -= length + 2) >= 0);
  const blocks = [
    '## OSCAL validation',
    `**${headline(report)}**`,
    caveats(report).length > 0 && codeBlock(caveats(report).join('\n')),
    ...shown,
    shown.length < sections.length &&
      `This list is cut short. The job's log has all ${counted(sections.length, 'cause')}.`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** The job summary of a run that could not do its work. */
export function renderMarkdownFailure(cause: string): string {
  return `## OSCAL validation failed\n\n${codeBlock(shortened(cause, 4000).split('\n').map(printable).join('\n'))}\n`;
}
