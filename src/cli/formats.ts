import type { Report } from '../checks/finding.ts';
import { renderJson } from '../report/json.ts';
import { renderText, type TextOptions } from '../report/text.ts';

export const REPORT_FORMATS = ['text', 'json'] as const;

export function renderReport(
  report: Report,
  format: (typeof REPORT_FORMATS)[number],
  options: TextOptions,
): Promise<string> {
  return Promise.resolve(format === 'json' ? renderJson(report) : renderText(report, options));
}
