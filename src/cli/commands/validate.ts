import type { Report, Severity } from '../../findings/finding.ts';
import { failsRun, isFatal, TOOL } from '../../findings/report.ts';
import { UsageError } from '../../node/errors.ts';
import { writeOutput } from '../../node/output.ts';
import { openSession } from '../../node/session.ts';
import { runValidation } from '../../node/validate-files.ts';
import { PLAIN } from '../../report/style.ts';
import { headline } from '../../report/summary.ts';
import { counted } from '../../text/quote.ts';
import { defineCommand, EXIT } from '../command.ts';
import { formatOfOutput, renderReport, REPORT_FORMATS } from '../formats.ts';
import { describeCommands } from '../registry.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { painter, print, printError, printVerbatim, progressLine } from '../terminal.ts';
import { tuneForSize } from '../tuning.ts';

const THRESHOLDS = ['error', 'warning', 'info', 'unverifiable'] as const;
type Threshold = (typeof THRESHOLDS)[number];

export const validateCommand = defineCommand(
  {
    usage: 'PATH…',
    about: 'Validates OSCAL files, folders, globs or - (standard input), offline.',
    operands: [0, Infinity],
    flags: {
      format: { choices: REPORT_FORMATS, help: "The form of the report (default: by --output's extension, else text)" },
      'fail-on': {
        choices: THRESHOLDS,
        isList: true,
        help: 'The least severity that exits 1 (default: error), or a list of just those that do',
      },
      baseline: { value: 'FILE', help: 'Count, and do not list, the findings that this file records' },
      'write-baseline': { value: 'FILE', help: "Record this run's findings, and exit 0" },
      'fail-on-stale': { help: 'Exit 1 if an entry of the baseline no longer matches' },
      all: { help: 'Show every finding, however many are alike' },
      output: { value: 'FILE', help: 'Write the report to a file' },
      'skip-foreign': { help: 'Skip named files that are not OSCAL too, even if none is left' },
      ...SESSION_FLAGS,
      version: { help: 'Print the version' },
    },
    examples: ['ssp.json', 'package/ --resolve catalogs/ --fail-on error,unverifiable', "'**/*.xml' --format json"],
    more: `${describeCommands()}
Exit: 0 no finding that --fail-on covers; 1 such findings; 2 wrong usage or an unreadable file.\n`,
  },
  async (paths, flags) => {
    if (flags.version) {
      print(`${TOOL.version}\n`);
      return EXIT.done;
    }
    if (paths.length === 0) throw new UsageError('give a file, folder or glob to validate; --help says more');
    if (flags['fail-on-stale'] && flags.baseline === undefined)
      throw new UsageError('--fail-on-stale needs --baseline');
    const {
      output,
      format = formatOfOutput(REPORT_FORMATS, output),
      'write-baseline': newBaseline,
      'skip-foreign': skipForeign,
    } = flags;
    const session = await openSession(paths, sessionOptions(flags));
    session.host.beforeRead = tuneForSize;
    const progress = progressLine();
    const options = {
      onProgress: progress.update,
      skipForeign,
      baseline: flags.baseline,
      fingerprints: format === 'sarif' || format === 'html',
    };
    const { report: found, baseline } = await runValidation(session, options, newBaseline !== undefined);
    progress.clear();
    const failOn = flags['fail-on'] && failingSeverities(flags['fail-on']);
    const report = { ...found, settings: { ...found.settings, failOn } };
    const isUnfinished = report.findings.some(isFatal);
    const isEmpty = !skipForeign && !isUnfinished && report.documents.every(({ model }) => model === null);
    const nothingFound = `nothing to validate: no OSCAL among the ${counted((report.skipped ?? 0) + report.documents.length, 'file')} found`;
    if (isEmpty && report.documents.length === 0) throw new UsageError(nothingFound);

    const files = (output ?? newBaseline) === undefined ? undefined : await import('../../node/report-output.ts');
    if (output !== undefined) files?.assertMayWriteReport(output, session);
    const note =
      baseline && newBaseline !== undefined && files?.writeBaseline(baseline, newBaseline, session, isUnfinished);
    const paint = output === undefined ? painter() : PLAIN;
    const rendered = await renderReport(report, format, { all: flags.all, paint });
    if (output === undefined) printVerbatim(rendered);
    else {
      writeOutput(output, rendered, session.host);
      printError(`${headline(report)}\n`);
    }
    if (note) printError(`${note}\n`);
    if (isEmpty) throw new UsageError(nothingFound);
    if (isUnfinished) return EXIT.usage;
    return note ? EXIT.done : exitCode(report, flags['fail-on-stale']);
  },
);

/** One severity fails the run with those before it. A list means just those that it names. */
function failingSeverities(given: readonly Threshold[]): Severity[] {
  const [only] = given.length === 1 ? given : [];
  const failing = THRESHOLDS.filter((each, at) => (only ? at <= THRESHOLDS.indexOf(only) : given.includes(each)));
  return failing.map((name) => name.toUpperCase() as Severity);
}

function exitCode(report: Report, failsOnStale = false): number {
  const fails = report.findings.some((finding) => failsRun(finding, report));
  return fails || (failsOnStale && report.stale?.length) ? EXIT.findings : EXIT.done;
}
