import type { DocumentResult } from '../../findings/document-result.ts';
import type { DocumentReport, Finding, Report } from '../../findings/finding.ts';
import { assembleReport, isFatal } from '../../findings/report.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { releaseNamed } from '../../model/release.ts';
import { UsageError } from '../../node/errors.ts';
import { openOneFile, type Session, type SessionOptions, validateInput } from '../../node/session.ts';
import { placeOf } from '../../report/diagnostic.ts';
import { quote } from '../../text/quote.ts';
import { type CauseGroup, groupsOf } from '../prompt/overview.ts';
import { Stopped } from '../stopped.ts';
import type { Setting } from '../verify/verify.ts';

/** The named document, validated. */
export interface OpenedDocument {
  readonly session: Session;
  readonly result: DocumentResult;
  readonly loaded: LoadedDocument;
  readonly bytes: Uint8Array;
  readonly report: Report;
  readonly groups: readonly CauseGroup[];
}

/** What a result says of the validation that it rests on. */
export interface Validation extends Pick<Report, 'summary' | 'silenced'> {
  readonly document: DocumentReport;
}

/** Throws a Stopped for a document of which a model could only guess. */
export async function openDocument(path: string, options: SessionOptions): Promise<OpenedDocument> {
  const session = await openOneFile(path, options);
  let bytes: Uint8Array | undefined;
  const result = validateInput(session, session.input, (read) => (bytes = read));
  const report = assembleReport([result]);
  const { loaded } = result;
  if (!loaded || !bytes) {
    const fatal = report.findings.find(isFatal) ?? report.findings[0];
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
  return { session, result, loaded, bytes, report, groups: groupsOf(report) };
}

export function validationOf({ result: { document }, report: { summary, silenced } }: OpenedDocument): Validation {
  return { document, summary, ...(silenced && { silenced }) };
}

/** What a reply about one finding, or else about the whole report, is checked against. */
export function settingOf({ report, groups, loaded: { source } }: OpenedDocument, finding?: Finding): Setting {
  const { findings, summary } = report;
  const labels = new Map<string, readonly Finding[]>(findings.map((each) => [each.label, [each]]));
  // A request about one finding names no group.
  for (const group of finding ? [] : groups) labels.set(group.label, group.findings);
  const counts = new Set([...Object.values(summary), findings.length, ...groups.map(({ cause }) => cause.count)]);
  const reported = { labels, counts, focus: finding ? [finding] : findings };
  return { reported, release: source.release, source, location: finding?.location };
}
