import type { Report } from '../findings/finding.ts';
import { renderTable } from './csv.ts';

/** A row for each finding. */
export function renderFindingsCsv({ findings, causes }: Report): string {
  const summaries = new Map(causes.map(({ id, summary }) => [id, summary]));
  return renderTable(
    [
      'label',
      'severity',
      'code',
      'control',
      'family',
      'cause',
      'cause summary',
      'message',
      'help',
      'file',
      'line',
      'column',
      'location',
      'rules',
    ],
    findings.map(
      ({ label, severity, code, control, family, cause, message, help, path, line, column, location, rules }) => [
        label,
        severity,
        code,
        control,
        family,
        cause,
        summaries.get(cause),
        message,
        help,
        path,
        line,
        column,
        location,
        rules.map(({ id }) => id).join(' '),
      ],
    ),
  );
}
