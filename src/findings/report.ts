import { abridged } from './abridge.ts';
import manifest from '../../package.json' with { type: 'json' };
import { compareText } from '../text/quote.ts';
import type { Finding, Report, Severity } from './finding.ts';
import type { DocumentResult } from './document-result.ts';

export const TOOL = { name: 'oscal-validate', version: manifest.version } as const;

export function summarize(findings: readonly Pick<Finding, 'severity'>[]): Record<Severity, number> {
  const summary = { ERROR: 0, WARNING: 0, INFO: 0, UNVERIFIABLE: 0 };
  for (const { severity } of findings) summary[severity]++;
  return summary;
}

/** Orders the documents by path and labels their findings. */
export function assembleReport(results: readonly DocumentResult[]): Report {
  const ordered = results.toSorted((a, b) => compareText(a.document.path, b.document.path));
  const findings = ordered
    .flatMap((result) => result.findings)
    .map((finding, at) => ({ label: `F${at + 1}`, ...abridged(finding) }));
  const configuration = results.reduce((sum, { suppressed = 0 }) => sum + suppressed, 0);
  return {
    reportVersion: 1,
    tool: TOOL,
    documents: ordered.map(({ document }) => document),
    findings,
    summary: summarize(findings),
    ...(configuration > 0 && { silenced: { configuration } }),
  };
}

/** Whether some document was not checked at all, which no threshold, baseline or setting may turn into a pass. */
export function isFatal({ code }: Pick<Finding, 'code'>): boolean {
  return code === 'DOCUMENT_UNREADABLE' || code === 'INTERNAL_ERROR';
}
