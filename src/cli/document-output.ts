// What `resolve` and `convert` share: one document in, one document out.
import { assembleReport } from '../checks/report.ts';
import type { DocumentResult } from '../checks/validator.ts';
import type { Format } from '../document/source-document.ts';
import type { FileHost } from '../node/file-host.ts';
import { writeOutput } from '../node/output.ts';
import { renderDiagnostic } from '../report/diagnostic.ts';
import { PLAIN } from '../report/style.ts';
import { renderFindings } from '../report/text.ts';
import type { Finding } from '../checks/finding.ts';
import type { Values } from './command.ts';
import { print, printError } from './terminal.ts';

export const OUTPUT_FLAGS = {
  to: { choices: ['json', 'yaml', 'xml'], help: "The format to write (default: by --out's extension)" },
  out: { value: 'FILE', help: 'Write to a file, not to standard output' },
} as const;

const EXTENSIONS = new Map<string | undefined, Format>([
  ['json', 'json'],
  ['yaml', 'yaml'],
  ['yml', 'yaml'],
  ['xml', 'xml'],
]);

export function chosenFormat({ to, out }: Values<typeof OUTPUT_FLAGS>): Format | undefined {
  return to ?? EXTENSIONS.get(out?.split('.').at(-1)?.toLowerCase());
}

export function emit(text: string, out: string | undefined, host: FileHost): void {
  if (out === undefined) print(text);
  else writeOutput(out, text, host);
}

/** Shows on standard error the findings that bear on the command. Returns how many there are. */
export function showFindings(result: DocumentResult, matters: (finding: Finding) => boolean): number {
  const findings = assembleReport([result]).findings.filter(matters);
  const blocks = renderFindings(
    findings,
    false,
    (finding) => renderDiagnostic(finding, result.document.judgedBy, PLAIN),
    PLAIN,
  );
  if (blocks.length > 0) printError(`${blocks.join('\n')}\n`);
  return findings.length;
}
