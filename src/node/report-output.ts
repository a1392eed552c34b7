// A report or baseline often lies in a folder that the next run searches. That run reads it, but may still renew it.
import { decode } from '../document/decode.ts';
import { counted, printable } from '../text/quote.ts';
import { type BaselineContent, parseBaseline } from './baseline-file.ts';
import { causeOf, UsageError } from './errors.ts';
import type { KnownFindings } from './known-findings.ts';
import { assertMayWrite, contentAt, writeOutput } from './output.ts';
import { readSettingsFile } from './read-text.ts';
import type { Session } from './session.ts';
import type { SettingsFile } from './settings-file.ts';

/** A member near the top of each kind of report that has a document's extension. */
const REPORT_MARK = /"reportVersion"|"\$schema":\s*"[^"]*sarif/;

function textAt(path: string): string | undefined {
  const content = contentAt(path);
  return content && decode(content).text;
}

export function assertMayWriteReport(path: string, { host, inputs }: Session): void {
  const identity = host.identify(path);
  const wasFoundBySearch = inputs.some((input) => !input.isNamed && host.identify(input.path) === identity);
  const text = wasFoundBySearch ? textAt(path) : undefined;
  if (text === '' || REPORT_MARK.test(text?.slice(0, 200) ?? '')) host.touched.delete(identity);
  assertMayWrite(path, host);
}

/** A damaged baseline is simply replaced, unless that would lose the reasons that people wrote into it. */
function readUnlessExpendable(file: SettingsFile): BaselineContent | undefined {
  try {
    return parseBaseline(file);
  } catch (error) {
    if (!/\breason"?:/.test(file.text)) return undefined;
    throw new UsageError(
      `${causeOf(error)}\nIt was not replaced, since its reasons would be lost: mend it, or remove it first`,
    );
  }
}

/** Gives the line that says what was done. */
export function writeBaseline(findings: KnownFindings, path: string, { host }: Session, isUnfinished: boolean): string {
  if (isUnfinished) return 'No baseline was written, since a file could not be checked.';
  const text = textAt(path);
  const isBaseline = text?.includes('baselineVersion') ?? false;
  const replaced = isBaseline ? readUnlessExpendable(readSettingsFile(host, path)) : undefined;
  if (isBaseline || text === '') host.touched.delete(host.identify(path));
  writeOutput(path, findings.format(path, replaced), host);
  host.touched.add(host.identify(path));
  return `Recorded ${counted(findings.size, 'finding')} in ${printable(path)}.`;
}
