import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import type { Finding, Report } from '../findings/finding.ts';
import { assembleReport } from '../findings/report.ts';
import { compareText } from '../text/quote.ts';
import type { Validator } from '../validator/validator.ts';

export interface LabelledResults {
  readonly report: Report;
  /** Each finding of the results, as the report has it. In the report's order. */
  readonly labelled: ReadonlyMap<Unlabelled, Finding>;
}

/** With a `validator`, the report has its settings, and what it found in its constraint files. */
export function labelResults(results: readonly DocumentResult[], validator?: Validator): LabelledResults {
  const ordered = results.toSorted((a, b) => compareText(a.document.path, b.document.path));
  const report = validator?.report(ordered) ?? assembleReport(ordered);
  const findings = ordered.flatMap((result) => result.findings);
  return { report, labelled: new Map(findings.map((finding, at) => [finding, report.findings[at] as Finding])) };
}

/** Findings that an edit brings are numbered apart from those that were there. */
export function labelAsNew(findings: readonly Finding[]): Finding[] {
  return findings.map((finding, at) => ({ ...finding, label: `N${at + 1}` }));
}
