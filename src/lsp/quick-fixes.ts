import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Position,
  type Range,
} from 'vscode-languageserver';
import type { Unlabelled } from '../findings/finalize.ts';
import type { PatchOperation } from '../findings/finding.ts';
import type { SourceDocument } from '../document/source-document.ts';
import { editSource, PatchError } from '../edit/edit.ts';
import type { Splice } from '../edit/text/splices.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { quote } from '../text/quote.ts';
import { diagnosticOf, rangeOf } from './diagnostics.ts';
import { patchFor, renameInXml } from './suggestions.ts';
import type { Buffer, Workspace } from './workspace.ts';

// Editors ask whenever the cursor moves, and each fix is checked by reading the patched copy.
const MAX_FIXES = 10;

const isBefore = (a: Position, b: Position) => a.line < b.line || (a.line === b.line && a.character < b.character);
const meets = (a: Range, b: Range) => !isBefore(a.end, b.start) && !isBefore(b.end, a.start);

/** For the findings in the range or, with none there, on its lines: the one right answer, or else what was likely meant. */
export function quickFixes(workspace: Workspace, buffer: Buffer, { range, context }: CodeActionParams): CodeAction[] {
  const { findings, loaded } = workspace.analyse(buffer);
  if (!loaded || context.only?.some((kind) => CodeActionKind.QuickFix.startsWith(kind)) === false) return [];
  const view = workspace.viewOf(loaded);
  const onLines = findings.filter(({ line }) => line > range.start.line && line <= range.end.line + 1);
  const inRange = onLines.filter((finding) => meets(rangeOf(finding, buffer), range));
  const mendable = (inRange.length > 0 ? inRange : onLines).filter((finding) => finding.fix ?? finding.suggestion);

  return mendable.slice(0, MAX_FIXES).flatMap((finding): CodeAction[] => {
    const { title, splices } = mend(finding, loaded);
    const edits = view.editsOf(splices);
    if (edits.length === 0) return [];
    return [
      {
        title: title.charAt(0).toUpperCase() + title.slice(1),
        kind: CodeActionKind.QuickFix,
        diagnostics: [diagnosticOf(finding, buffer, (path) => workspace.uriOf(path))],
        isPreferred: finding.fix !== undefined,
        edit: { changes: { [view.uri]: edits } },
      },
    ];
  });
}

function mend(finding: Unlabelled, document: LoadedDocument): { title: string; splices: readonly Splice[] } {
  const { source } = document;
  if (finding.fix) return { title: finding.fix.description, splices: splicesOf(source, finding.fix.patch) };
  const meant = finding.suggestion ?? '';
  const isXmlName = source.format === 'xml' && finding.code === 'PROPERTY_UNDECLARED';
  return {
    title: `change it to ${quote(meant)}`,
    splices: isXmlName ? renameInXml(finding, source, meant) : splicesOf(source, patchFor(finding, document, meant)),
  };
}

function splicesOf(source: SourceDocument, patch: readonly PatchOperation[]): readonly Splice[] {
  try {
    return editSource(source, patch).splices;
  } catch (error) {
    if (error instanceof PatchError) return [];
    throw error;
  }
}
