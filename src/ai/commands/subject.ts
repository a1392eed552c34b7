import type { DocumentReport, Finding, Report } from '../../findings/finding.ts';
import { assembleReport, isFatal } from '../../findings/report.ts';
import type { DocumentResult } from '../../findings/document-result.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { releaseNamed } from '../../model/release.ts';
import { UsageError } from '../../node/errors.ts';
import { openOneFile, type Session, type SessionOptions, validateInput } from '../../node/session.ts';
import { placeOf } from '../../report/diagnostic.ts';
import { type FixGroup, groupInFixOrder } from '../../report/fix-order.ts';
import { quote } from '../../text/quote.ts';
import { kindsIn } from '../prompt/overview.ts';
import { Stopped } from '../stopped.ts';
import type { Facts } from '../verify/labels.ts';

/** The named document, validated. */
export interface Subject {
  readonly session: Session;
  readonly result: DocumentResult;
  readonly loaded: LoadedDocument;
  readonly bytes: Uint8Array;
  readonly report: Report;
  readonly groups: readonly FixGroup[];
}

/** What a result says of the validation that it rests on. */
export interface Validation extends Pick<Report, 'summary' | 'silenced'> {
  readonly document: DocumentReport;
}

/** Throws a Stopped for a document of which a model could only guess. */
export async function openSubject(path: string, options: SessionOptions): Promise<Subject> {
  const session = await openOneFile(path, options);
  let bytes: Uint8Array | undefined;
  const result = validateInput(session, session.input, (read) => (bytes = read));
  const report = assembleReport([result]);
  const { loaded } = result;
  if (!loaded || !bytes) {
    const fatal = report.findings.find(isFatal);
    const problem = fatal ? `${placeOf(fatal)}: ${fatal.message}` : `cannot read ${path}`;
    if (!bytes) throw new UsageError(problem);
    throw new Stopped(`${problem}\nThe document does not parse as OSCAL, so no model was called. Mend that first.`);
  }
  const wanted = options.oscalVersion ?? loaded.source.declaredVersion;
  if (releaseNamed(wanted) !== loaded.source.release) {
    const problem = wanted
      ? `this tool holds no OSCAL release ${quote(wanted)} for this kind of document`
      : 'the document declares no OSCAL release';
    throw new Stopped(
      `${problem}, so there is no text of NIST's to quote and no model was called. Choose a release with --oscal-version`,
    );
  }
  return { session, result, loaded, bytes, report, groups: groupInFixOrder(report.findings) };
}

export function validationOf({ result: { document }, report: { summary, silenced } }: Subject): Validation {
  return { document, summary, ...(silenced && { silenced }) };
}

/** Groups have labels only where the reader is shown them. */
export function factsOf({ report }: Subject, focus: readonly Finding[], groups: readonly FixGroup[] = []): Facts {
  const { findings, summary } = report;
  const sets = [findings, focus, ...[findings, ...groups.map((group) => group.findings)].flatMap(kindsIn)];
  return {
    labels: new Map([
      ...findings.map((finding) => [finding.label, [finding]] as const),
      ...groups.map((group) => [group.label, group.findings] as const),
    ] as (readonly [string, readonly Finding[]])[]),
    focus,
    counts: new Set([
      ...Object.values(summary),
      ...sets.map(({ length }) => length),
      ...groups.map((group) => group.findings.length),
    ]),
  };
}
