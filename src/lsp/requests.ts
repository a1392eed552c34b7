// What the server can be asked, and which function answers.
import {
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  MarkupKind,
  MessageType,
  type ServerCapabilities,
  ShowMessageNotification,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
} from 'vscode-languageserver/node';
import { complete } from './completion.ts';
import { type Cursor, cursorAt } from './cursor.ts';
import { findDefinition } from './definition.ts';
import { hover } from './hover.ts';
import { type QuickFix, quickFixes } from './quick-fixes.ts';
import { findReferences } from './references.ts';
import { prepareRename, rename } from './rename.ts';
import type { Settings } from './settings.ts';
import { fixInWorkspace } from './workspace-fixes.ts';
import type { Buffer, Workspace } from './workspace.ts';

export const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix], resolveProvider: true },
  completionProvider: { triggerCharacters: ['"', "'", '#', '>'] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
};

/** What the editor has said of itself, which is known only once it has started the server. */
export interface Editor {
  capabilities: ClientCapabilities;
  settings: Settings;
}

export function answerRequests(connection: Connection, workspace: Workspace, editor: Readonly<Editor>): void {
  const inBuffer = <Result>({ uri }: TextDocumentIdentifier, answer: (buffer: Buffer) => Result) => {
    const buffer = workspace.bufferAt(uri);
    return buffer ? answer(buffer) : null;
  };
  const atCursor = <Result>(params: TextDocumentPositionParams, answer: (cursor: Cursor) => Result) =>
    inBuffer(params.textDocument, (buffer) => {
      const cursor = cursorAt(workspace, buffer, params.position);
      return cursor ? answer(cursor) : null;
    });
  /** A search may read the whole workspace, which is not worth keeping. */
  const searching = async <Result>(answer: Promise<Result> | null) =>
    answer?.finally(() => workspace.forgetUnneeded()) ?? null;
  const warn = (message: string) =>
    void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });

  connection.onCompletion(({ textDocument, position }) =>
    inBuffer(textDocument, (buffer) => complete(workspace, buffer, position)),
  );
  connection.onHover((params) => {
    const kind = editor.capabilities.textDocument?.hover?.contentFormat?.[0] ?? MarkupKind.PlainText;
    return atCursor(params, (cursor) => hover(workspace, cursor, kind));
  });
  connection.onDefinition((params) => atCursor(params, (cursor) => findDefinition(workspace, cursor)));
  connection.onReferences((params) =>
    searching(atCursor(params, (cursor) => findReferences(workspace, cursor, params.context.includeDeclaration))),
  );
  connection.onPrepareRename((params) => atCursor(params, (cursor) => prepareRename(workspace, cursor)));
  connection.onRenameRequest((params) =>
    searching(atCursor(params, (cursor) => rename(workspace, cursor, params.newName, warn))),
  );

  connection.onCodeAction(async (params) => {
    const { ns } = editor.settings;
    const fixes = inBuffer(params.textDocument, (buffer) => quickFixes(workspace, buffer, params, ns));
    const asksLater = editor.capabilities.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');
    return asksLater || !fixes?.some(({ data }) => data) ? fixes : searching(withAllEdits(workspace, fixes, ns));
  });
  connection.onCodeActionResolve(async (action: QuickFix) => {
    const fix = action.data && (await searching(fixInWorkspace(workspace, action.data, editor.settings.ns)));
    if (fix?.warning) warn(fix.warning);
    return fix ? { ...action, edit: fix.edit } : action;
  });
}

/** For an editor that cannot ask for an edit later. "All like this" is left out where there is no other like it. */
async function withAllEdits(workspace: Workspace, fixes: readonly QuickFix[], ns?: string): Promise<QuickFix[]> {
  const finished: QuickFix[] = [];
  for (const { data, ...action } of fixes) {
    const fix = data && (await fixInWorkspace(workspace, data, ns));
    if (!fix) finished.push(action);
    else if (fix.count > (data.location === undefined ? 1 : 0)) finished.push({ ...action, edit: fix.edit });
  }
  return finished;
}
