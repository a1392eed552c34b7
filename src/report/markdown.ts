import type { Report } from '../findings/finding.ts';
import { counted, printable, shortened } from '../text/quote.ts';
import { renderDiagnostic } from './diagnostic.ts';
import { groupInFixOrder } from './fix-order.ts';
import { PLAIN } from './style.ts';
import { caveats, headline } from './summary.ts';
import { renderFindings } from './text.ts';

/** GitHub drops a job summary of more than 1 MiB. Eleven groups of this many three-byte characters stay below that. */
const GROUP_LENGTH = 28_000;

/** Only in a code block is text safe from all that GitHub adds to Markdown: mentions, bare links, emoji and maths. */
function codeBlock(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}text\n${text.trimEnd()}\n${fence}`;
}

/** A job summary: the counts, then the first findings of each group in fix order. */
export function renderMarkdown(report: Report): string {
  const releases = new Map(report.documents.map(({ path, judgedBy }) => [path, judgedBy]));
  const groups = groupInFixOrder(report.findings).flatMap(({ title, why, findings }, at) => {
    const blocks = renderFindings(
      findings,
      false,
      (each) => renderDiagnostic(each, releases.get(each.path), PLAIN),
      PLAIN,
    );
    let room = GROUP_LENGTH;
    const shown = blocks.filter(({ length }) => (room -= length + 1) >= 0);
    return [
      `### ${at + 1}. ${title} (${findings.length})`,
      why,
      codeBlock(shown.join('\n')),
      shown.length < blocks.length &&
        `This list is cut short. The job's log has all ${counted(findings.length, 'finding')}.`,
    ];
  });
  const notes = caveats(report).map((caveat) => `- ${caveat}`);
  return `${['## OSCAL validation', `**${headline(report)}**`, notes.join('\n'), ...groups].filter(Boolean).join('\n\n')}\n`;
}

/** The job summary of a run that could not do its work. */
export function renderMarkdownFailure(cause: string): string {
  return `## OSCAL validation failed\n\n${codeBlock(shortened(cause, 4000).split('\n').map(printable).join('\n'))}\n`;
}
