import type { Finding, Report, Severity } from '../findings/finding.ts';
import { normalizePath } from '../imports/paths.ts';
import { printable } from '../text/quote.ts';
import { placeOf } from './diagnostic.ts';
import { withoutLogCommands } from './job-log.ts';
import { caveats, headline } from './summary.ts';

const COMMANDS: Readonly<Record<Severity, string>> = {
  ERROR: 'error',
  WARNING: 'warning',
  INFO: 'notice',
  UNVERIFIABLE: 'notice',
};

const inert = (text: string) => withoutLogCommands(printable(text));
const escapeMessage = (lines: readonly string[]) => lines.map((line) => inert(line).replaceAll('%', '%25')).join('%0A');
const escapeProperty = (text: string) => inert(text.replace(/[%:,]/g, encodeURIComponent));

/** A finding's message for places that have no severity of their own for what is unverifiable. */
export function standaloneMessage({ severity, message }: Finding): string {
  return severity === 'UNVERIFIABLE' ? `Unverifiable, not a pass: ${message}` : message;
}

function annotation(finding: Finding): string {
  const { label, code, severity, path, line, column, endColumn, help, related } = finding;
  const file = escapeProperty(normalizePath(path));
  const place = `file=${file},line=${line},endLine=${line},col=${column},endColumn=${endColumn}`;
  // The log shows only the message, so the place is repeated there.
  const message = escapeMessage([
    standaloneMessage(finding),
    `at ${placeOf(finding)}`,
    ...related.map((other) => `${other.message}: ${placeOf(other)}`),
    `help: ${help}`,
  ]);
  return `::${COMMANDS[severity]} ${place},title=${label} ${code}::${message}\n`;
}

/** An error annotation that belongs to no file. */
export function failureAnnotation(message: string): string {
  return `::error title=oscal-validate::${escapeMessage(message.split('\n'))}\n`;
}

/** GitHub Actions workflow commands, one for each finding, then the summary as plain lines. */
export function renderGithub(report: Report): string {
  return `${report.findings.map(annotation).join('')}${[headline(report), ...caveats(report)].join('\n')}\n`;
}
