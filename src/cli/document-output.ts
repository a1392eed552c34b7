// What `resolve` and `convert` share: one document in, one document out.
import { assembleReport } from '../findings/report.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import { formatNamed } from '../document/format-name.ts';
import type { ModelName } from '../model/release.ts';
import type { Loss } from '../document/loss.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { locateSites } from '../findings/locate.ts';
import { counted, printable, shortened } from '../text/quote.ts';
import type { Format } from '../document/source-document.ts';
import type { FileHost } from '../node/file-host.ts';
import { writeOutput } from '../node/output.ts';
import { placeOf, renderDiagnostic } from '../report/diagnostic.ts';
import { PLAIN } from '../report/style.ts';
import { renderFindings } from '../report/text.ts';
import type { Finding } from '../findings/finding.ts';
import { EXIT, type Values } from './command.ts';
import { printError, printVerbatim } from './terminal.ts';

export const OUTPUT_FLAGS = {
  to: { choices: ['json', 'yaml', 'xml'], help: "The format to write (default: by --out's extension)" },
  out: { value: 'FILE', help: 'Write to a file, not to standard output' },
} as const;

export function chosenFormat({ to, out }: Values<typeof OUTPUT_FLAGS>): Format | undefined {
  return to ?? formatNamed(out ?? '');
}

export { assertNamedAlike } from '../node/output.ts';

/** Prints or writes an OSCAL document of this model. */
export function emit(text: string, out: string | undefined, host: FileHost, model?: ModelName): void {
  if (out === undefined) printVerbatim(text);
  else writeOutput(out, text, host, model);
}

/** Shows on standard error the findings that bear on the command. */
export function showFindings(result: DocumentResult, matters: (finding: Finding) => boolean): void {
  const findings = assembleReport([result]).findings.filter(matters);
  const blocks = renderFindings(
    findings,
    false,
    (finding) => renderDiagnostic(finding, result.document.judgedBy, PLAIN),
    PLAIN,
  );
  if (blocks.length > 0) printError(`${blocks.join('\n')}\n`);
}

const SHOWN_LOSSES = 20;

/** Says why nothing was written, and gives the exit code. `document` is where the pointers lead, if anywhere. */
export function showLosses(losses: readonly Loss[], format: Format, document?: LoadedDocument): number {
  const shown = losses.slice(0, SHOWN_LOSSES);
  const places = document
    ? locateSites(document, document.path, shown).map((position) => `${placeOf(position)}: `)
    : [];
  const lines = shown.map(
    ({ pointer, problem }, at) => `${places[at] ?? ''}${printable(`${problem} (${shortened(pointer, 200)})`)}\n`,
  );
  printError(
    `${lines.join('')}oscal-validate: nothing was written, since ${format.toUpperCase()} would lose ${counted(losses.length, 'value')}\n`,
  );
  return EXIT.findings;
}
