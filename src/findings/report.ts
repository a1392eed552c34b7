import { findCauses } from './causes.ts';
import { abridged } from './abridge.ts';
import manifest from '../../package.json' with { type: 'json' };
import { compareText } from '../text/quote.ts';
import type { Finding, Report, Settings, Severity } from './finding.ts';
import type { DocumentResult } from './document-result.ts';

export const TOOL = { name: 'oscal-validate', version: manifest.version } as const;

export function summarize(findings: readonly Pick<Finding, 'severity'>[]): Record<Severity, number> {
  const summary = { ERROR: 0, WARNING: 0, INFO: 0, UNVERIFIABLE: 0 };
  for (const { severity } of findings) summary[severity]++;
  return summary;
}

/** Orders the documents by path, labels their findings and finds the causes. */
export function assembleReport(
  results: readonly DocumentResult[],
  settings: Settings = { constraints: [] },
  ofConstraintFiles: Pick<DocumentResult, 'findings' | 'suppressed'> = { findings: [] },
): Report {
  const ordered = results.toSorted((a, b) => compareText(a.document.path, b.document.path));
  // Those of constraint files come last, so that a document's findings have the same labels in every command.
  const all = [...ordered, ofConstraintFiles].flatMap((result) => result.findings);
  const { causes, causeOf } = findCauses(all);
  const findings = all.map((finding, at) => ({
    label: `F${at + 1}`,
    ...abridged(finding),
    cause: causeOf.get(finding) ?? '',
  }));
  const configuration = [...results, ofConstraintFiles].reduce((sum, { suppressed = 0 }) => sum + suppressed, 0);
  return {
    reportVersion: 1,
    tool: TOOL,
    documents: ordered.map(({ document }) => document),
    findings,
    causes,
    summary: summarize(findings),
    settings,
    ...(configuration > 0 && { silenced: { configuration } }),
  };
}

/** Whether some document was not checked at all, which no threshold, baseline or setting may turn into a pass. */
export function isFatal({ code }: Pick<Finding, 'code'>): boolean {
  return code === 'DOCUMENT_UNREADABLE' || code === 'INTERNAL_ERROR';
}

/** Whether a finding fails a run with these settings. */
export function failsRun(finding: Pick<Finding, 'code' | 'severity'>, { settings }: Pick<Report, 'settings'>): boolean {
  return isFatal(finding) || (settings.failOn ?? ['ERROR']).includes(finding.severity);
}
