// What `coverage`, `init` and `changes` share.
import { MissingBaselineError, UnsuitableInputError } from '../controls/errors.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { UsageError } from '../node/errors.ts';
import { portablePath } from '../node/file-host.ts';
import { nameOf, openInput, type Session } from '../node/session.ts';
import { withoutLogCommands } from '../report/job-log.ts';
import { printable } from '../text/quote.ts';
import { EXIT } from './command.ts';
import { emit, showFindings } from './document-output.ts';
import { formatOfOutput } from './formats.ts';
import { printError } from './terminal.ts';
import { tuneForSize } from './tuning.ts';

export const RESULT_FORMAT_FLAG = {
  format: {
    choices: ['text', 'json', 'csv', 'html'],
    help: "The form of the output (default: by --out's extension, else text)",
  },
} as const;

export type ResultFormat = (typeof RESULT_FORMAT_FLAG.format.choices)[number];

export function resultFormat({ format, out }: { readonly format?: ResultFormat; readonly out?: string }): ResultFormat {
  return format ?? formatOfOutput(RESULT_FORMAT_FLAG.format.choices, out);
}

/** Reads a file that the user named, without validating it. If it cannot be read, says why and gives nothing. */
export function readNamed(session: Session, path: string): LoadedDocument | undefined {
  session.host.beforeRead = tuneForSize;
  const input = { path: portablePath(path), isNamed: true };
  const opened = openInput(session, input);
  if (opened.status === 'loaded') return opened.document;
  showFindings(
    session.validator.validate(nameOf(input), () => opened),
    () => true,
  );
  return undefined;
}

/** Shows the findings about a document's imports, which say how to supply what is missing. */
export function showImportFindings({ validator }: Session, document: LoadedDocument): void {
  const result = validator.validate(document.path, () => ({ status: 'loaded', document }));
  const sites = new Set(validator.graph.importsOf(document).map(({ node }) => node.pointer));
  showFindings(
    result,
    ({ location, code, severity }) => sites.has(location) && severity !== 'INFO' && code !== 'REFERENCE_UNVERIFIABLE',
  );
}

/** Runs a command's work, and turns what the documents do not allow into a message and an exit code. */
export async function reportingRefusals(session: Session, work: () => number | Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof MissingBaselineError))
      throw error instanceof UnsuitableInputError ? new UsageError(error.message) : error;
    showImportFindings(session, error.document);
    printError(`oscal-validate: ${printable(error.message)}\n`);
    return EXIT.findings;
  }
}

export function emitResult(text: string, format: ResultFormat, out: string | undefined, { host }: Session): void {
  emit(out === undefined && format !== 'html' ? withoutLogCommands(text) : text, out, host);
}
