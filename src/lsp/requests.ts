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
import { quickFixes } from './quick-fixes.ts';
import { findReferences } from './references.ts';
import { prepareRename, rename } from './rename.ts';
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

/** `client` gives what the editor said that it can do, which is known only once it has started the server. */
export function answerRequests(connection: Connection, workspace: Workspace, client: () => ClientCapabilities): void {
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
    const kind = client().textDocument?.hover?.contentFormat?.[0] ?? MarkupKind.PlainText;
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
  connection.onCodeAction((params) => inBuffer(params.textDocument, (buffer) => quickFixes(workspace, buffer, params)));
}
