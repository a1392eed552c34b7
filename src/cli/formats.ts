import type { Report } from '../findings/finding.ts';
import { portablePath } from '../node/file-host.ts';
import { withoutLogCommands } from '../report/job-log.ts';
import { renderJson } from '../report/json.ts';
import { renderText, type TextOptions } from '../report/text.ts';

export const REPORT_FORMATS = ['text', 'json', 'sarif', 'github', 'html', 'csv'] as const;

/** The format that a file's extension names, or else text. */
export function formatOfOutput<Format extends string>(formats: readonly Format[], path = ''): Format | 'text' {
  return formats.find((each) => path.toLowerCase().endsWith(`.${each}`)) ?? 'text';
}

/** The rarer formats are loaded only when asked for, so that none slows the usual run. */
export async function renderReport(
  report: Report,
  format: (typeof REPORT_FORMATS)[number],
  options: TextOptions,
): Promise<string> {
  switch (format) {
    case 'text':
      return withoutLogCommands(renderText(report, options));
    case 'json':
      return withoutLogCommands(renderJson(report));
    case 'sarif':
      return withoutLogCommands((await import('../report/sarif.ts')).renderSarif(report, portablePath(process.cwd())));
    case 'github':
      return (await import('../report/github.ts')).renderGithub(report);
    case 'csv':
      return withoutLogCommands((await import('../report/csv-findings.ts')).renderFindingsCsv(report));
    case 'html':
      return (await import('../report/html/report-file.tsx')).renderHtml(report);
  }
}
