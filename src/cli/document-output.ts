// What `resolve` and `convert` share: one document in, one document out.
import { assembleReport } from '../findings/report.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import { formatNamed } from '../document/format-name.ts';
import type { ModelName } from '../model/release.ts';
import type { LostValue } from '../library/convert.ts';
import { counted, printable, shortened } from '../text/quote.ts';
import type { Format } from '../document/source-document.ts';
import type { FileHost } from '../node/file-host.ts';
import { writeOutput } from '../node/output.ts';
import { renderDiagnostic } from '../report/diagnostic.ts';
import { PLAIN } from '../report/style.ts';
import { renderFindings } from '../report/text.ts';
import type { DocumentReport, Finding } from '../findings/finding.ts';
import { EXIT, type Values } from './command.ts';
import { printError, printVerbatim } from './terminal.ts';

export const OUTPUT_FLAGS = {
  to: { choices: ['json', 'yaml', 'xml'], help: "The format to write (default: by --out's extension)" },
  out: { value: 'FILE', help: 'Write to a file, not to standard output' },
} as const;

export function chosenFormat({ to, out }: Values<typeof OUTPUT_FLAGS>): Format | undefined {
  return to ?? formatNamed(out ?? '');
}

/** Prints or writes an OSCAL document of this model. */
export function emit(text: string, out: string | undefined, host: FileHost, model?: ModelName): void {
  if (out === undefined) printVerbatim(text);
  else writeOutput(out, text, host, model);
}

/** Shows on standard error the findings that bear on the command. */
export function showFindings(result: DocumentResult, matters: (finding: Finding) => boolean): void {
  const { findings, documents } = assembleReport([result]);
  printFindings(findings.filter(matters), documents);
}

export function printFindings(findings: readonly Finding[], documents: readonly DocumentReport[] = []): void {
  const releases = new Map(documents.map(({ path, judgedBy }) => [path, judgedBy]));
  const render = (finding: Finding) => renderDiagnostic(finding, releases.get(finding.path), PLAIN);
  const blocks = renderFindings(findings, false, render, PLAIN);
  if (blocks.length > 0) printError(`${blocks.join('\n')}\n`);
}

const SHOWN_LOSSES = 20;

/** Says why nothing was written, and gives the exit code. `path` is the file that the losses' lines are in. */
export function showLosses(losses: readonly LostValue[], format: Format, path = ''): number {
  for (const { pointer, problem, line, column } of losses.slice(0, SHOWN_LOSSES)) {
    const place = line === undefined ? '' : `${path}:${line}:${column}: `;
    printError(`${printable(`${place}${problem} (${shortened(pointer, 200)})`)}\n`);
  }
  const lost = counted(losses.length, 'value');
  printError(`oscal-validate: nothing was written, since ${format.toUpperCase()} would lose ${lost}\n`);
  return EXIT.findings;
}
