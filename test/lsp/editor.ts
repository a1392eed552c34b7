import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { extname, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, onTestFinished, vi } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { COMMAND, folderWith } from '../support/command.ts';
import { projectRoot } from '../support/shared.ts';

export const json = (value) => JSON.stringify(value, null, 2);
export const codes = (diagnostics) => diagnostics.map(({ code }) => code);
export const example = (name) => readFileSync(join(projectRoot, 'examples', name), 'utf8');
export const examples = () =>
  Object.fromEntries(['ssp.yaml', 'profile.json', 'catalog.xml'].map((name) => [name, example(name)]));

/** Starts the built server in a new folder of `files`, and talks to it as an editor does. */
export async function startEditor(
  files = {},
  { args = [], initializationOptions, cwd, capabilities = {}, command = COMMAND } = {},
) {
  const folder = folderWith(files);
  const server = spawn(process.execPath, [command, 'lsp', '--stdio', ...args], { cwd: cwd ?? folder });
  const exited = new Promise((resolve) => server.on('exit', resolve));
  const connection = createProtocolConnection(server.stdout, server.stdin);
  onTestFinished(() => {
    connection.dispose();
    server.kill();
  });
  const [published, messages, documents] = [[], [], new Map()];
  connection.onNotification('textDocument/publishDiagnostics', (params) => void published.push(params));
  connection.onNotification('window/showMessage', ({ message }) => void messages.push(message));
  connection.listen();
  const rootUri = pathToFileURL(folder).href;
  const initialized = await connection.sendRequest('initialize', {
    processId: null,
    rootUri,
    capabilities,
    initializationOptions,
  });
  await connection.sendNotification('initialized', {});

  const uriOf = (name) => (name.includes(':') ? name : pathToFileURL(join(folder, name)).href);
  const documentOf = (name) => documents.get(uriOf(name));
  const ask = (method, name, params) =>
    connection.sendRequest(`textDocument/${method}`, { textDocument: { uri: uriOf(name) }, ...params });
  const latest = (name) => published.findLast(({ uri }) => uri === uriOf(name));
  const until = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

  const editor = {
    folder,
    server,
    exited,
    connection,
    initialized,
    published,
    messages,
    uriOf,
    ask,
    text: (name, range) => documentOf(name).getText(range),
    /** The place just inside the last `needle`. */
    at: (name, needle) => documentOf(name).positionAt(editor.text(name).lastIndexOf(needle) + 1),
    /** The diagnostics of the buffer's current version. */
    diagnostics: (name) =>
      until(() => {
        expect(latest(name)?.version).toBe(documentOf(name).version);
        return latest(name).diagnostics;
      }),
    expectCodes: (name, expected) => until(() => expect(codes(latest(name).diagnostics)).toEqual(expected)),
    async open(name, text = readFileSync(join(folder, name), 'utf8'), languageId = extname(name).slice(1)) {
      const [uri, version] = [uriOf(name), (documentOf(name)?.version ?? 0) + 1];
      documents.set(uri, TextDocument.create(uri, languageId, version, text));
      await connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId, version, text } });
      return editor.diagnostics(name);
    },
    close: (name) => connection.sendNotification('textDocument/didClose', { textDocument: { uri: uriOf(name) } }),
    /** Applies edits to our copy, and gives the notification that tells of them. */
    change(name, edits) {
      const document = documentOf(name);
      const contentChanges = edits.toReversed().map(({ range, newText }) => ({ range, text: newText }));
      TextDocument.update(document, contentChanges, document.version + 1);
      return { textDocument: { uri: document.uri, version: document.version }, contentChanges };
    },
    async apply(name, edits) {
      await connection.sendNotification('textDocument/didChange', editor.change(name, edits));
      return editor.diagnostics(name);
    },
    replace(name, old, newText) {
      const document = documentOf(name);
      const start = document.getText().lastIndexOf(old);
      expect(start).toBeGreaterThanOrEqual(0);
      const range = { start: document.positionAt(start), end: document.positionAt(start + old.length) };
      return editor.apply(name, [{ range, newText }]);
    },
    /** Asks about the place just inside the last `needle`. */
    askAt: (method, name, needle, params) => ask(method, name, { position: editor.at(name, needle), ...params }),
    /** Applies an edit of several files, opening those that are not open, and gives their names. */
    async applyEverywhere({ changes }) {
      const names = Object.keys(changes).map((uri) => relative(folder, fileURLToPath(uri)));
      for (const name of names) {
        if (!documentOf(name)) await editor.open(name);
        await editor.apply(name, changes[uriOf(name)]);
      }
      return names.sort();
    },
    /** Opens a text, and asks for completion where it has `|`. */
    async complete(name, marked) {
      await editor.open(name, marked.replace('|', ''));
      return (await ask('completion', name, { position: documentOf(name).positionAt(marked.indexOf('|')) })).items;
    },
  };
  return editor;
}
