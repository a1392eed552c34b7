import type { DocumentReport, Finding, Report, Severity } from '../../../findings/finding.ts';
import { remedyOf } from '../../../findings/remedy.ts';
import { failsRun, isFatal, summarize } from '../../../findings/report.ts';
import { listIn } from '../../../text/collections.ts';

/** In the order in which documents are listed. */
const OUTCOMES = ['unchecked', 'fails', 'incomplete', 'passes'] as const;

export interface ListedDocument extends DocumentReport {
  readonly counts: Readonly<Record<Severity, number>>;
  readonly outcome: (typeof OUTCOMES)[number];
}

/** A report, with what its sections all need worked out once. */
export interface PreparedReport {
  readonly report: Report;
  /** The causes that `fix` can mend, by id, each with the help of one of its findings. */
  readonly fixableCauses: ReadonlyMap<string, string>;
  /** By path, worst first. */
  readonly documents: ReadonlyMap<string, ListedDocument>;
  /** A short stand-in for the path of each file that has findings, which may be a constraint file. */
  readonly fileNumbers: ReadonlyMap<string, number>;
  /** The page that validates adds buttons, which a saved report could not act on. */
  readonly hasActions: boolean;
}

export function prepareReport(report: Report, { hasActions = false } = {}): PreparedReport {
  const fixableCauses = new Map(
    report.findings
      .filter(remedyOf)
      .toReversed()
      .map(({ cause, help }) => [cause, help]),
  );
  const findingsIn = new Map<string, Finding[]>();
  for (const finding of report.findings) listIn(findingsIn, finding.path).push(finding);
  const documents = report.documents.map((document): ListedDocument => {
    const findings = findingsIn.get(document.path) ?? [];
    return { ...document, counts: summarize(findings), outcome: outcomeOf(findings, report) };
  });
  documents.sort(
    (a, b) =>
      OUTCOMES.indexOf(a.outcome) - OUTCOMES.indexOf(b.outcome) ||
      b.counts.ERROR - a.counts.ERROR ||
      b.counts.WARNING - a.counts.WARNING,
  );
  const fileNumbers = new Map([...findingsIn.keys()].map((path, at) => [path, at]));
  return {
    report,
    fixableCauses,
    documents: new Map(documents.map((each) => [each.path, each])),
    fileNumbers,
    hasActions,
  };
}

function outcomeOf(findings: readonly Finding[], report: Report): ListedDocument['outcome'] {
  if (findings.some(isFatal)) return 'unchecked';
  if (findings.some((finding) => failsRun(finding, report))) return 'fails';
  return findings.some(({ severity }) => severity === 'UNVERIFIABLE') ? 'incomplete' : 'passes';
}
