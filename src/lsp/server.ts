import { setTimeout as sleep } from 'node:timers/promises';
import { TextDocument } from 'vscode-languageserver-textdocument';
import {
  type Connection,
  createConnection,
  type InitializeParams,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
} from 'vscode-languageserver/node';
import { TOOL } from '../findings/report.ts';
import { causeOf } from '../node/errors.ts';
import { openSession, type Session, type SessionOptions } from '../node/session.ts';
import { diagnosticsOf, notice } from './diagnostics.ts';
import { LiveSession } from './live-session.ts';
import { answerRequests, CAPABILITIES, type Editor } from './requests.ts';
import { Scheduler } from './scheduler.ts';
import { mergeSettings } from './settings.ts';
import { fileOfUri } from './uris.ts';
import { Workspace } from './workspace.ts';

const POLL_MS = 500;
// However many files there are to look at, polling takes about a fiftieth of the time at most.
const POLL_REST = 50;

/** Serves on standard input and output until the editor ends the process. Throws at once for a wrong flag. */
export async function serveEditor(flags: SessionOptions): Promise<void> {
  const session = await openSession([], flags);
  new Server(session, flags).listen();
}

class Server {
  readonly #connection: Connection;
  readonly #scheduler = new Scheduler(() => this.#publishNext());
  readonly #flags: SessionOptions;
  readonly #live: LiveSession;
  readonly #workspace: Workspace;
  readonly #editor: Editor = { capabilities: {}, settings: {} };
  #given: unknown;

  constructor(session: Session, flags: SessionOptions) {
    this.#flags = flags;
    this.#workspace = new Workspace(session);
    this.#live = new LiveSession(
      session,
      () => (this.#editor.settings = mergeSettings(this.#flags, this.#given, this.#workspace.folder)),
    );
    this.#connection = createConnection(process.stdin, process.stdout, {
      messageStrategy: {
        handleMessage: (message, next) => {
          this.#scheduler.wake();
          return next(message);
        },
      },
    });
  }

  listen(): void {
    const [connection, workspace] = [this.#connection, this.#workspace];
    connection.onInitialize((params) => this.#initialize(params));
    connection.onDidChangeWatchedFiles(() => workspace.checkDisk());
    answerRequests(connection, workspace, this.#editor);

    const documents = new TextDocuments(TextDocument);
    documents.onDidChangeContent(({ document }) => workspace.update(document));
    documents.onDidClose(({ document: { uri } }) => {
      workspace.close(uri);
      void connection.sendDiagnostics({ uri, diagnostics: [] });
    });
    documents.listen(connection);
    connection.listen();
    // A long message arrives in pieces, and is worth waiting for.
    process.stdin.on('data', () => this.#scheduler.wake());
  }

  async #initialize({ workspaceFolders, rootUri, initializationOptions, capabilities }: InitializeParams) {
    const folderUris = workspaceFolders?.length ? workspaceFolders.map(({ uri }) => uri) : [rootUri ?? ''];
    this.#workspace.folders = folderUris.flatMap((uri) => fileOfUri(uri) ?? []);
    this.#editor.capabilities = capabilities;
    this.#given = initializationOptions;
    await this.#updateSession();
    void this.#poll();
    return { capabilities: CAPABILITIES, serverInfo: TOOL };
  }

  async #updateSession(): Promise<void> {
    if (!(await this.#live.update())) return;
    const { session, problem } = this.#live;
    this.#workspace.use(session);
    if (problem === undefined) return;
    const message = `${TOOL.name}: ${problem}`;
    await this.#connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message });
  }

  async #poll(): Promise<void> {
    for (let cost = 0; ;) {
      await sleep(Math.max(POLL_MS, cost * POLL_REST), undefined, { ref: false });
      const start = performance.now();
      await this.#updateSession();
      this.#workspace.checkDisk();
      cost = Math.min(performance.now() - start, 100);
      this.#scheduler.wake();
    }
  }

  /** A setting or a house rule that is not in force must not pass for a clean result. */
  #settingsNotices() {
    const { problem, session } = this.#live;
    const ofRules = (session.validator.constraints?.findings ?? []).map(({ path, line, message, help, severity }) =>
      notice(`${path}:${line}: ${message}; ${help}`, severity),
    );
    return problem === undefined ? ofRules : [notice(`the settings are not in force: ${problem}`, 'ERROR'), ...ofRules];
  }

  /** The buffer last edited goes first, and its importers only when no edit is waiting. */
  #publishNext(): boolean {
    const workspace = this.#workspace;
    const buffer = [...workspace.unpublished].at(-1);
    if (!buffer) return false;
    const { uri, version } = buffer.document;
    try {
      const diagnostics = diagnosticsOf(workspace, buffer, this.#editor.settings.maxDiagnostics);
      if (buffer.analysis?.isOscal) diagnostics.push(...this.#settingsNotices());
      void this.#connection.sendDiagnostics({ uri, version, diagnostics });
    } catch (error) {
      this.#connection.console.error(`cannot validate ${uri}: ${causeOf(error)}`);
    }
    workspace.unpublished.delete(buffer);
    return workspace.unpublished.size > 0;
  }
}
