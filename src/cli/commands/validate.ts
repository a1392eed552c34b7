import { statSync } from 'node:fs';
import type { Report, Severity } from '../../findings/finding.ts';
import { isFatal, TOOL } from '../../findings/report.ts';
import type { KnownFindings } from '../../node/known-findings.ts';
import { UsageError } from '../../node/errors.ts';
import type { FileHost } from '../../node/file-host.ts';
import { writeOutput } from '../../node/output.ts';
import { openSession, readTextFile } from '../../node/session.ts';
import { runValidation } from '../../node/validate-files.ts';
import { PLAIN } from '../../report/style.ts';
import { headline } from '../../report/summary.ts';
import { counted, printable } from '../../text/quote.ts';
import { columns, defineCommand, EXIT } from '../command.ts';
import { renderReport, REPORT_FORMATS } from '../formats.ts';
import { COMMANDS } from '../registry.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';
import { painter, print, printError, printVerbatim, progressLine } from '../terminal.ts';
import { tuneForSize } from '../tuning.ts';

/** Each threshold fails on its own severity and those before it. */
const THRESHOLDS = ['error', 'warning', 'info', 'unverifiable'] as const;

export const validateCommand = defineCommand(
  {
    usage: 'PATH…',
    about: 'Validates OSCAL files, folders, globs or - (standard input), offline.',
    operands: [0, Infinity],
    flags: {
      format: { choices: REPORT_FORMATS, help: 'The form of the report (default: text)' },
      'fail-on': { choices: THRESHOLDS, help: 'The least severity that exits 1 (default: error)' },
      baseline: { value: 'FILE', help: 'Count, and do not list, the findings that this file records' },
      'write-baseline': { value: 'FILE', help: "Record this run's findings, and exit 0" },
      all: { help: 'Show every finding, however many are alike' },
      output: { value: 'FILE', help: 'Write the report to a file' },
      'skip-foreign': { help: 'Skip named files that are not OSCAL too, even if none is left' },
      ...SESSION_FLAGS,
      version: { help: 'Print the version' },
    },
    examples: ['ssp.json', 'package/ --resolve catalogs/ --fail-on unverifiable', "'**/*.xml' --format json"],
    more: `Commands:\n${columns([...COMMANDS].map(([name, { summary }]) => [name, summary]))}
Exit: 0 nothing at or above --fail-on; 1 findings; 2 wrong usage or an unreadable file.\n`,
  },
  async (paths, flags) => {
    if (flags.version) {
      print(`${TOOL.version}\n`);
      return EXIT.done;
    }
    if (paths.length === 0) throw new UsageError('give a file, folder or glob to validate; --help says more');
    const session = await openSession(paths, sessionOptions(flags));
    session.host.beforeRead = tuneForSize;
    const progress = progressLine();
    const { 'write-baseline': newBaseline, 'skip-foreign': skipForeign } = flags;
    const options = {
      onProgress: progress.update,
      skipForeign,
      baseline: flags.baseline,
      fingerprints: flags.format === 'sarif' || flags.format === 'html',
    };
    const { report, baseline } = await runValidation(session, options, newBaseline !== undefined);
    progress.clear();
    if (report.documents.length === 0 && !skipForeign) {
      throw new UsageError(`nothing to validate: no OSCAL among the ${counted(report.skipped ?? 0, 'file')} found`);
    }

    const note = baseline && newBaseline !== undefined && writeBaseline(baseline, newBaseline, report, session.host);
    const paint = flags.output === undefined ? painter() : PLAIN;
    const rendered = await renderReport(report, flags.format ?? 'text', { all: flags.all, paint });
    if (flags.output === undefined) printVerbatim(rendered);
    else {
      writeOutput(flags.output, rendered, session.host);
      printError(`${headline(report)}\n`);
    }
    if (note) printError(`${note}\n`);
    if (report.findings.some(isFatal)) return EXIT.usage;
    return note ? EXIT.done : exitCode(report, flags['fail-on'] ?? 'error');
  },
);

/** Gives the line that says what was done. */
function writeBaseline(baseline: KnownFindings, path: string, report: Report, host: FileHost): string {
  if (report.findings.some(isFatal)) return 'No baseline was written, since a file could not be checked.';
  const identity = host.identify(path);
  // An earlier baseline is read when it is --baseline, or lies in a folder that is searched. It is no input.
  const isRead = host.touched.has(identity) && statSync(path, { throwIfNoEntry: false })?.isFile();
  if (isRead && /^\s*\{\s*"baselineVersion"/.test(readTextFile(host, path))) host.touched.delete(identity);
  writeOutput(path, baseline.format(path), host);
  host.touched.add(host.identify(path));
  return `Recorded ${counted(baseline.size, 'finding')} in ${printable(path)}.`;
}

function exitCode({ summary }: Report, threshold: (typeof THRESHOLDS)[number]): number {
  const failing = THRESHOLDS.slice(0, THRESHOLDS.indexOf(threshold) + 1);
  return failing.some((name) => summary[name.toUpperCase() as Severity] > 0) ? EXIT.findings : EXIT.done;
}
