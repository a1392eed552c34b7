import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import type { Finding, Report, Settings } from '../findings/finding.ts';
import { assembleReport } from '../findings/report.ts';
import { compareText } from '../text/quote.ts';

export interface LabelledResults {
  readonly report: Report;
  /** Each finding of the results, as the report has it. In the report's order. */
  readonly labelled: ReadonlyMap<Unlabelled, Finding>;
}

export function labelResults(results: readonly DocumentResult[], settings?: Settings): LabelledResults {
  const ordered = results.toSorted((a, b) => compareText(a.document.path, b.document.path));
  const report = assembleReport(ordered, settings);
  const findings = ordered.flatMap((result) => result.findings);
  return { report, labelled: new Map(report.findings.map((finding, at) => [findings[at] as Unlabelled, finding])) };
}

/** Findings that an edit brings are numbered apart from those that were there. */
export function labelAsNew(findings: readonly Finding[]): Finding[] {
  return findings.map((finding, at) => ({ ...finding, label: `N${at + 1}` }));
}
