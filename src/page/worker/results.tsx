// What can be asked about checked files, without changing them.
import { zipSync } from 'fflate';
import { changesBetween } from '../../controls/changes/changes.ts';
import type { Changes } from '../../controls/changes/result.ts';
import { coverageOf, coverageRows } from '../../controls/coverage/coverage.ts';
import { decode } from '../../document/decode.ts';
import { formatNamed, withoutExtension } from '../../document/format-name.ts';
import type { Format } from '../../document/source-document.ts';
import { convertDocument } from '../../document/write.ts';
import { locateSites } from '../../findings/locate.ts';
import { fileName } from '../../imports/paths.ts';
import { renderChangesCsv, renderCoverageCsv } from '../../report/csv-controls.ts';
import { renderFindingsCsv } from '../../report/csv-findings.ts';
import { renderChangesHtml } from '../../report/html/changes-file.tsx';
import { ChangesView } from '../../report/html/controls/changes.tsx';
import { CoverageView } from '../../report/html/controls/coverage.tsx';
import { renderCoverageHtml } from '../../report/html/coverage-file.tsx';
import { folderOf } from '../../report/html/parts.tsx';
import { renderHtml } from '../../report/html/report-file.tsx';
import { toHtml } from '../../report/html/to-html.ts';
import { counted, quote } from '../../text/quote.ts';
import type { Comparison, Download, MarkedSource } from '../messages.ts';
import { type Checked, documentAt, loadedOrThrow } from './check.ts';
import { nameOfVersion } from './file-set.ts';

const LOSSES_NAMED = 3;

function download(name: string, content: string | Uint8Array): Download {
  return { name, content: new Blob([content as BlobPart], { type: 'application/octet-stream' }) };
}

export function savedReport({ report }: Checked, form: 'html' | 'csv'): Download {
  return download(`oscal-report.${form}`, form === 'html' ? renderHtml(report) : renderFindingsCsv(report));
}

export function markedSource({ report, set, validator }: Checked, label: string): MarkedSource {
  const path = report.findings.find((finding) => finding.label === label)?.path ?? '';
  const content = set.files.get(path)?.content.read();
  if (!content) throw new Error(`${quote(path)} is not among the files.`);
  const opened = validator.store.open(path);
  const marks = report.findings
    .filter((finding) => finding.path === path)
    .map(({ label, severity, message, help, line, column, endColumn }) => ({
      label,
      severity,
      message,
      help,
      line,
      column,
      endColumn,
    }));
  const format = opened.status === 'loaded' ? opened.document.source.format : formatNamed(path);
  return { path, text: decode(content).text, format, marks };
}

export function coverageHtml(checked: Checked, path: string): string {
  return toHtml(<CoverageView coverage={coverageOf(documentAt(checked, path), checked.validator.graph)} hasActions />);
}

export function savedCoverage(checked: Checked, path: string, form: 'html' | 'csv'): Download {
  const [document, { graph }] = [documentAt(checked, path), checked.validator];
  const text =
    form === 'html'
      ? renderCoverageHtml(coverageOf(document, graph))
      : renderCoverageCsv(coverageRows(document, graph));
  return download(`${withoutExtension(fileName(path))}-coverage.${form}`, text);
}

function changesOf(checked: Checked, comparison: Comparison): Changes {
  const { set, validator } = checked;
  const open = (name: string, counterpart: string) => {
    const version = set.otherVersions.find((each) => nameOfVersion(each) === name);
    if (!version) return documentAt(checked, name);
    // A chosen file came without a folder. Beside its counterpart, its relative imports mean the same files.
    const path = version.origin === 'chosen to compare' ? folderOf(counterpart) + version.path : version.path;
    return loadedOrThrow(validator.store.parse(version.content.read(), path, name), version.path);
  };
  const impact = comparison.impact ? documentAt(checked, comparison.impact) : undefined;
  return changesBetween(open(comparison.old, comparison.new), open(comparison.new, comparison.old), validator.graph, {
    impact,
  });
}

export function changesHtml(checked: Checked, comparison: Comparison): string {
  return toHtml(<ChangesView changes={changesOf(checked, comparison)} />);
}

export function savedChanges(checked: Checked, comparison: Comparison, form: 'html' | 'csv'): Download {
  const changes = changesOf(checked, comparison);
  return download(`oscal-changes.${form}`, form === 'html' ? renderChangesHtml(changes) : renderChangesCsv(changes));
}

export function converted(checked: Checked, path: string, format: Format): Download {
  const document = documentAt(checked, path);
  const result = convertDocument(document.source, format);
  if ('text' in result) return download(`${withoutExtension(fileName(path))}.${format}`, result.text);
  const named = result.losses.slice(0, LOSSES_NAMED);
  const problems = locateSites(document, path, named).map(({ line }, at) => `line ${line}: ${named[at]?.problem}`);
  const lost = `${counted(result.losses.length, 'thing')} would be lost in ${format.toUpperCase()}`;
  throw new Error(`${quote(path)} was not converted, since ${lost}. Mend these first: ${problems.join('; ')}.`);
}

/** One file as itself, and several as a zip with their folders. */
export function mendedFiles({ set }: Checked): Download {
  const mended = [...set.files.values()].filter(({ isMended }) => isMended);
  const [only] = mended;
  if (only && mended.length === 1) return download(fileName(only.path), only.content.read());
  return download(
    'mended-files.zip',
    zipSync(Object.fromEntries(mended.map(({ path, content }) => [path, content.read()]))),
  );
}
