import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Position,
  type Range,
} from 'vscode-languageserver';
import { editSource, PatchError } from '../edit/edit.ts';
import { causeKeyOf } from '../findings/causes.ts';
import type { DocumentResult } from '../findings/document-result.ts';
import type { Unlabelled } from '../findings/finalize.ts';
import type { Fix } from '../findings/fix.ts';
import { remedyOf } from '../findings/remedy.ts';
import { Planner } from '../fixes/planner.ts';
import type { LoadedDocument } from '../imports/document-store.ts';
import { diagnosticOf, rangeOf } from './diagnostics.ts';
import { suggestedFix } from './suggestions.ts';
import type { FixRequest } from './workspace-fixes.ts';
import type { Buffer, Workspace } from './workspace.ts';

/** One that may reach other files has `data` in place of an edit, since working that out reads the whole workspace. */
export type QuickFix = Omit<CodeAction, 'data'> & { readonly data?: FixRequest };

// Editors ask whenever the cursor moves, and each fix is checked by reading the patched copy.
const MAX_FINDINGS = 10;

const isBefore = (a: Position, b: Position) => a.line < b.line || (a.line === b.line && a.character < b.character);
const meets = (a: Range, b: Range) => !isBefore(a.end, b.start) && !isBefore(b.end, a.start);
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** For the findings in the range or, with none there, on its lines: a fix for each, then one for all like it. */
export function quickFixes(
  workspace: Workspace,
  buffer: Buffer,
  { range, context }: CodeActionParams,
  ns?: string,
): QuickFix[] {
  const analysis = workspace.analyse(buffer);
  const { loaded } = analysis;
  if (!loaded || context.only?.some((kind) => CodeActionKind.QuickFix.startsWith(kind)) === false) return [];
  const { uri, version } = buffer.document;
  const planner = new Planner(workspace.validator, [analysis], { ns, unsafe: true });
  const singles: QuickFix[] = [];
  const byCause = new Map<string, QuickFix>();

  for (const finding of mendableAt(range, analysis, buffer)) {
    const common = {
      kind: CodeActionKind.QuickFix,
      diagnostics: [diagnosticOf(finding, buffer, (path) => workspace.uriOf(path))],
    };
    const plan = planner.plan(finding, loaded);
    const planned = plan && !('reason' in plan) ? plan : undefined;
    const isSafe = remedyOf(finding)?.needs.length === 0;
    const unsafe = !isSafe && planned?.action !== 'add-namespace';
    const request = { uri, version, causeKey: causeKeyOf(finding), unsafe };
    const own = finding.fix ?? suggestedFix(finding, loaded);
    const edit = own && editInBuffer(workspace, loaded, own);
    if (own && edit)
      singles.push({ ...common, title: capitalised(own.description), isPreferred: own === finding.fix, edit });
    if (!planned) continue;
    // A guessed name and a namespace are rival fixes for one finding.
    if (!own || planned.action === 'add-namespace') {
      const data = { ...request, location: finding.location };
      singles.push({ ...common, title: capitalised(planned.description), isPreferred: isSafe, data });
    }
    const title = `Fix all like this in the workspace (${finding.code})`;
    if (!byCause.has(request.causeKey)) byCause.set(request.causeKey, { ...common, title, data: request });
  }
  return [...singles, ...byCause.values()];
}

function mendableAt(range: Range, { findings }: DocumentResult, buffer: Buffer): Unlabelled[] {
  const onLines = findings.filter(({ line }) => line > range.start.line && line <= range.end.line + 1);
  const inRange = onLines.filter((finding) => meets(rangeOf(finding, buffer), range));
  return (inRange.length > 0 ? inRange : onLines)
    .filter((finding) => finding.suggestion ?? remedyOf(finding))
    .slice(0, MAX_FINDINGS);
}

function editInBuffer(workspace: Workspace, document: LoadedDocument, { patch }: Fix): CodeAction['edit'] {
  try {
    const view = workspace.viewOf(document);
    const edits = view.editsOf(editSource(document.source, patch).splices);
    return edits.length > 0 ? { changes: { [view.uri]: edits } } : undefined;
  } catch (error) {
    if (error instanceof PatchError) return undefined;
    throw error;
  }
}
