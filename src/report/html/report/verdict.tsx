import { type Report, SEVERITIES, type Severity } from '../../../findings/finding.ts';
import { failsRun } from '../../../findings/report.ts';
import { fileName } from '../../../imports/paths.ts';
import { listed } from '../../../text/quote.ts';
import { caveats, DISCLAIMER } from '../../summary.ts';
import { writeAddress } from '../address.ts';
import { Sentence } from '../parts.tsx';
import { amount, figure, SEVERITY_NAMES } from '../words.ts';
import { Basis } from './basis.tsx';
import { Count, CountedNoun } from './count.tsx';
import type { PreparedReport, ListedDocument } from './prepare.ts';

const MEANINGS: Readonly<Record<Severity, string>> = {
  ERROR: 'Break a stated rule',
  WARNING: 'Deserve a look',
  INFO: 'Worth knowing',
  UNVERIFIABLE: 'Open, so not a pass',
};

const isFailing = ({ outcome }: ListedDocument) => outcome === 'fails' || outcome === 'unchecked';

/** Which documents fail, in one line. */
export function verdictOf(prepared: PreparedReport): string {
  const documents = [...prepared.documents.values()];
  const those = (some: readonly ListedDocument[], singular: string, plural: string) => {
    const [first] = documents;
    if (first && documents.length === 1) return `${fileName(first.path)} ${singular}`;
    if (some.length === documents.length)
      return `${some.length === 2 ? 'Both' : `All ${figure(some.length)}`} documents ${plural}`;
    return `${figure(some.length)} of ${amount(documents.length, 'document')} ${some.length === 1 ? singular : plural}`;
  };
  if (documents.length === 0) return 'No OSCAL document was found';
  const failing = documents.filter(isFailing);
  if (failing.length > 0 && failing.every(({ outcome }) => outcome === 'unchecked'))
    return those(failing, 'could not be checked', 'could not be checked');
  if (failing.length > 0) return those(failing, 'fails', 'fail');
  const incomplete = documents.filter(({ outcome }) => outcome === 'incomplete');
  if (incomplete.length > 0) return those(incomplete, 'was not fully checked', 'were not fully checked');
  return those(documents, 'passes validation', 'pass validation');
}

function RunResult({ report }: { readonly report: Report }) {
  const failing = (report.settings.failOn ?? ['ERROR']).map((each) => SEVERITY_NAMES[each].many);
  const hasFailed = report.findings.some((finding) => failsRun(finding, report));
  const [tone, result] = hasFailed
    ? ['ERROR', 'The run failed']
    : report.summary.UNVERIFIABLE > 0
      ? ['UNVERIFIABLE', 'The run did not fail']
      : ['good', 'The run passed'];
  return (
    <p class="lead">
      <b class={`badge ${tone}`}>{result}</b> A run fails on {listed(failing, 'or')}.
    </p>
  );
}

export function Verdict({ prepared }: { readonly prepared: PreparedReport }) {
  const { report } = prepared;
  // The constraint files, and how many controls each plan answers, have places of their own in this view.
  const notes = caveats({ ...report, documents: [], settings: { constraints: [] } }).filter(
    (caveat) => caveat !== DISCLAIMER,
  );
  return (
    <div class="verdict">
      <div>
        <p class="eyebrow">OSCAL validation report</p>
        <h1>{verdictOf(prepared)}</h1>
        <RunResult report={report} />
        <Basis report={report} />
        <p class="muted caveats">
          <Sentence text={notes.join(' ')} /> Validation checks how a document is written. It is no evidence that a
          control is implemented.
        </p>
      </div>
      <ul class="tiles">
        {SEVERITIES.map((severity) => (
          <li class={report.summary[severity] > 0 ? severity : undefined}>
            <a href={report.summary[severity] > 0 ? writeAddress({ severity: severity.toLowerCase() }) : undefined}>
              <Count class="figure" of={severity} value={report.summary[severity]} />{' '}
              <b>
                <CountedNoun of={severity} value={report.summary[severity]} noun={SEVERITY_NAMES[severity]} />
              </b>{' '}
              <small>{MEANINGS[severity]}</small>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
