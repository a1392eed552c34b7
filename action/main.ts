// The Action's second step: runs the built command, and turns its report into annotations, a summary and outputs.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { Report } from '../src/findings/finding.ts';
import { EXIT } from '../src/cli/command.ts';
import { printVerbatim } from '../src/cli/terminal.ts';
import { causeOf } from '../src/node/errors.ts';
import { FileHost } from '../src/node/file-host.ts';
import { failureAnnotation, renderGithub } from '../src/report/github.ts';
import { renderMarkdown, renderMarkdownFailure } from '../src/report/markdown.ts';
import { headline } from '../src/report/summary.ts';
import { quote } from '../src/text/quote.ts';

const COMMAND = join(import.meta.dirname, '../dist/oscal-validate.cjs');

function linesOf(input: string): string[] {
  const value = process.env[`INPUT_${input.toUpperCase().replace('-', '_')}`] ?? '';
  return value.split('\n').flatMap((line) => line.trim() || []);
}

/** The command reads what it is given by name wherever that lies, but a pull request can make any name a link. */
function confined(input: string, paths = linesOf(input)): string[] {
  const workspace = new FileHost('.');
  const outside = paths.find((path) => !workspace.isInsideRoot(path));
  if (outside !== undefined) throw new Error(`${input}: ${quote(outside)} leads outside the workspace`);
  return paths;
}

function validate(...more: string[]): { status: number; stdout: string; complaint: string } {
  const paths = confined('path');
  if (paths.length === 0) throw new Error('path: give a file, folder or glob to validate');
  const flags = [
    ...['resolve', 'constraints', 'baseline'].flatMap((name) => confined(name).map((path) => `--${name}=${path}`)),
    ...linesOf('fail-on').map((level) => `--fail-on=${level}`),
  ];
  // After `validate` and `--`, no path can be taken for a command or an option.
  const args = [COMMAND, 'validate', '--root=.', ...flags, ...more, '--', ...paths];
  const { status, signal, stdout, stderr, error } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status === null) throw error ?? new Error(`the validator was stopped by ${signal}`);
  return { status, stdout, complaint: stderr.trim() };
}

/** A run of its own, so that the command's rule holds: no output overwrites an input. */
function writeSarif(path: string, report: Report): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!isAbsolute(path)) confined('sarif-file', [path, dirname(path)]);
  const { status, complaint } = validate('--format=sarif', `--output=${path}`);
  if (status === EXIT.usage && !complaint.includes(headline(report))) throw new Error(complaint);
}

function append(variable: 'GITHUB_OUTPUT' | 'GITHUB_STEP_SUMMARY', text: string): void {
  const file = process.env[variable];
  if (file) appendFileSync(file, text);
}

function setOutputs(outputs: Readonly<Record<string, number>>): void {
  for (const [name, value] of Object.entries(outputs)) append('GITHUB_OUTPUT', `${name}=${value}\n`);
}

function run(): number {
  process.chdir(process.env.GITHUB_WORKSPACE ?? '.');
  const { status, stdout, complaint } = validate('--format=json');
  if (stdout === '') throw new Error(complaint);
  const report = JSON.parse(stdout) as Report;
  const { ERROR: errors, WARNING: warnings, INFO: info, UNVERIFIABLE: unverifiable } = report.summary;
  printVerbatim(renderGithub(report));
  append('GITHUB_STEP_SUMMARY', renderMarkdown(report));
  setOutputs({ errors, warnings, info, unverifiable, files: report.documents.length });
  for (const path of linesOf('sarif-file')) writeSarif(path, report);
  return status;
}

function fail(error: unknown): number {
  printVerbatim(failureAnnotation(causeOf(error)));
  append('GITHUB_STEP_SUMMARY', renderMarkdownFailure(causeOf(error)));
  return EXIT.usage;
}

let exitCode: number;
try {
  exitCode = run();
} catch (error) {
  exitCode = fail(error);
}
setOutputs({ 'exit-code': exitCode });
process.exitCode = exitCode;
