import { ControlReader } from '../../controls/control-text.ts';
import { ANSWERED_MEANS, type Coverage, coverageOf, coverageRows } from '../../controls/coverage/coverage.ts';
import { isControlSource } from '../../controls/baseline.ts';
import { TOOL } from '../../findings/report.ts';
import type { LoadedDocument } from '../../imports/document-store.ts';
import { UsageError } from '../../node/errors.ts';
import { openOneFile, type Session } from '../../node/session.ts';
import { renderControl } from '../../report/control-text.ts';
import { renderCoverage } from '../../report/coverage.ts';
import { renderJson } from '../../report/json.ts';
import { PLAIN } from '../../report/style.ts';
import { defineCommand, EXIT, type Values } from '../command.ts';
import {
  emitResult,
  readNamed,
  reportingRefusals,
  RESULT_FORMAT_FLAG,
  resultFormat,
  showImportFindings,
} from '../controls.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { isTerminal, painter, printError } from '../terminal.ts';

const FLAGS = {
  control: { value: 'ID', help: 'Show one control, with its parameters filled in, beside its responses' },
  'fail-under': { value: 'PERCENT', help: 'Exit 1 if a smaller share of the controls is answered' },
  'add-missing': { help: 'Add a TODO stub for all that has no entry. Shows the diff, unless --write or --out' },
  'remove-stale': { help: 'Remove the untouched stubs of what the baseline no longer has. Shows the diff likewise' },
  write: { help: 'With either of those: change the file in place' },
  out: { value: 'FILE', help: 'Write the report to a file or, with either of those, a copy of the document' },
  ...RESULT_FORMAT_FLAG,
  all: { help: 'List every missing id, or show the whole diff' },
  ...SESSION_FLAGS,
} as const;

type Flags = Values<typeof FLAGS>;

const editsStubs = (flags: Flags) => flags['add-missing'] ?? flags['remove-stale'];

export const command = defineCommand(
  {
    usage: 'coverage FILE',
    about: `Shows which controls, statements and parameters of its baseline a document has a response or a value for.\nFILE is a system security plan, a component definition, assessment results or a mapping.\n${ANSWERED_MEANS}`,
    operands: [1, 1],
    flags: FLAGS,
    examples: [
      'coverage ssp.yaml --fail-under 100',
      'coverage ssp.yaml --control ac-2',
      'coverage ssp.yaml --out coverage.csv',
      'coverage ssp.yaml --add-missing --write',
    ],
    more: 'Exit: 0 done; 1 the baseline is not at hand, or the share is under --fail-under; 2 wrong usage or an unreadable file.\n',
  },
  async ([path = ''], flags) => {
    const least = leastShare(flags);
    if (editsStubs(flags)) return (await import('../controls-stubs.ts')).editStubs(path, flags);
    if (flags.write) throw new UsageError('--write goes with --add-missing or --remove-stale');
    const session = await openOneFile(path, sessionOptions(flags));
    const document = readNamed(session, path);
    if (!document) return EXIT.usage;
    return reportingRefusals(session, async () => {
      if (flags.control !== undefined) return showControl(session, document, flags.control, flags);
      const coverage = coverageOf(document, session.validator.graph);
      if (coverage.missingBaselines.length > 0) showImportFindings(session, document);
      emitResult(await render(coverage, session, document, flags), resultFormat(flags), flags.out, session);
      if (!coverage.controls) return EXIT.findings;
      const { answered, total } = coverage.controls;
      // A baseline that gives no control at all is a mistake, and no share of it is reached.
      if (100 * answered >= least * Math.max(total, 1)) return EXIT.done;
      printError(`oscal-validate: ${answered} of ${total} controls is under ${least}%\n`);
      return EXIT.findings;
    });
  },
);

function leastShare(flags: Flags): number {
  const written = flags['fail-under'];
  if (written === undefined) return 0;
  if (flags.control !== undefined || editsStubs(flags))
    throw new UsageError(
      '--fail-under judges the whole document, so it does not go with --control, --add-missing or --remove-stale',
    );
  const share = /^\d+(?:\.\d+)?%?$/.test(written) ? Number.parseFloat(written) : NaN;
  if (share <= 100) return share;
  throw new UsageError(`--fail-under takes a percentage from 0 to 100, not ${written}`);
}

async function render(
  coverage: Coverage,
  { validator }: Session,
  document: LoadedDocument,
  flags: Flags,
): Promise<string> {
  const isShown = flags.out === undefined;
  switch (resultFormat(flags)) {
    case 'text':
      return renderCoverage(coverage, {
        all: flags.all,
        paint: isShown ? painter() : PLAIN,
        bars: isShown && isTerminal(1),
      });
    case 'json':
      return renderJson({ reportVersion: 1, tool: TOOL, ...coverage });
    case 'csv':
      return (await import('../../report/csv-controls.ts')).renderCoverageCsv(coverageRows(document, validator.graph));
    case 'html':
      return (await import('../../report/html/coverage-file.tsx')).renderCoverageHtml(coverage);
  }
}

function showControl(session: Session, document: LoadedDocument, id: string, flags: Flags): number {
  const format = resultFormat(flags);
  if (format !== 'text' && format !== 'json') throw new UsageError(`--control gives text or json, not ${format}`);
  const matches = new ControlReader(document, session.validator.graph).require(id);
  const hasResponses = matches.some(({ responses }) => responses.length > 0);
  const caveats = isControlSource(document)
    ? []
    : [hasResponses ? ANSWERED_MEANS : 'The document has no response to it.'];
  const paint = flags.out === undefined ? painter() : PLAIN;
  const text =
    format === 'json'
      ? renderJson({ reportVersion: 1, tool: TOOL, path: document.path, matches, caveats })
      : [...matches.map((control) => renderControl(control, paint)), ...caveats.map((caveat) => `${caveat}\n`)].join(
          '\n',
        );
  emitResult(text, format, flags.out, session);
  return EXIT.done;
}
