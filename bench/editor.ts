// The language server's answers, from a request to its reply.
import { spawn } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { planOnCatalog } from './generated.ts';
import { COMMAND, moderateCatalog } from './inputs.ts';
import { BARE_ENV, median, milliseconds, printTable, SCRATCH } from './measure.ts';

interface Subject {
  readonly name: string;
  readonly path: string;
  /** An id that can be renamed, and a key, each as the text that starts with it. */
  readonly id: string;
  readonly key: string;
}

/** Opens a file in a new server, whose workspace is the file's folder. */
export async function openInServer(path: string) {
  const server = spawn(process.execPath, [COMMAND, 'lsp'], { env: BARE_ENV, stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const diagnosed = (method: string, params: object) =>
    new Promise((done) => {
      connection.onNotification('textDocument/publishDiagnostics', done);
      void connection.sendNotification(method, params);
    });
  connection.listen();
  const rootUri = pathToFileURL(dirname(path)).href;
  await connection.sendRequest('initialize', { processId: null, rootUri, capabilities: {} });
  const [uri, text] = [pathToFileURL(path).href, readFileSync(path, 'utf8')];
  await diagnosed('textDocument/didOpen', { textDocument: { uri, languageId: 'oscal', version: 0, text } });
  const document = TextDocument.create(uri, 'oscal', 0, text);
  const title = /title"?(?:: ?"?|>)./.exec(text);
  const inTitle = document.positionAt((title?.index ?? 0) + (title?.[0].length ?? 0));
  let version = 0;
  return {
    /** Types one letter into the title, and waits for the diagnostics. */
    type: () =>
      diagnosed('textDocument/didChange', {
        textDocument: { uri, version: ++version },
        contentChanges: [{ range: { start: inTitle, end: inTitle }, text: 'x' }],
      }),
    async ask(method: string, needle: string, params = {}) {
      const position = document.positionAt(text.lastIndexOf(needle) + 1);
      const answer = await connection.sendRequest(`textDocument/${method}`, {
        textDocument: { uri },
        position,
        ...params,
      });
      if (!answer) throw new Error(`no answer to ${method} in ${path}`);
    },
    close() {
      connection.dispose();
      server.kill();
    },
  };
}

async function timeAnswers({ path, id, key }: Subject, rounds: number): Promise<number[]> {
  const editor = await openInServer(path);
  const requests = [
    () => editor.type(),
    () => editor.ask('completion', id),
    () => editor.ask('hover', id),
    () => editor.ask('hover', key),
    () => editor.ask('definition', id),
    () => editor.ask('references', id, { context: { includeDeclaration: true } }),
    () => editor.ask('rename', id, { newName: 'renamed' }),
  ];
  const medians: number[] = [];
  for (const request of requests) {
    const times: number[] = [];
    for (let round = 0; round < rounds; round++) {
      // Each request is the first since an edit, so it finds nothing left by the one before.
      await editor.type();
      const start = performance.now();
      await request();
      times.push(performance.now() - start);
    }
    medians.push(median(times));
  }
  editor.close();
  return medians;
}

/** A copy in a folder of its own, since references and rename search the workspace. */
function alone(path: string): string {
  const copy = join(SCRATCH, `workspace-${basename(path)}`, basename(path));
  cpSync(path, copy);
  return copy;
}

/** The generated plan, made to import a copy of the catalog that lies beside it. */
function planOnOwnCatalog(): Subject {
  const path = alone(planOnCatalog(400));
  cpSync(moderateCatalog(), join(dirname(path), 'catalog.json'));
  writeFileSync(path, readFileSync(path, 'utf8').replace(/"href": ?"[^"]*"/, '"href": "catalog.json"'));
  return { name: 'A 1 MB SSP over that catalog', path, id: 'ac-2"', key: 'by-components' };
}

export async function editorAnswers(rounds: number): Promise<void> {
  const catalog = (format: string, key: string): Subject => {
    return {
      name: `The MODERATE catalog, ${format.toUpperCase()}`,
      path: alone(moderateCatalog(format)),
      id: 'ac-02_odp.01',
      key,
    };
  };
  const subjects = [
    catalog('json', 'parts"'),
    catalog('yaml', 'parts:'),
    catalog('xml', 'part id'),
    planOnOwnCatalog(),
  ];
  const rows: string[][] = [];
  for (const subject of subjects) rows.push([subject.name, ...(await timeAnswers(subject, rounds)).map(milliseconds)]);
  const header = [
    'Input',
    'Diagnostics',
    'Completion',
    'Hover, id',
    'Hover, key',
    'Definition',
    'References',
    'Rename',
  ];
  printTable("The language server's answers", header, rows);
}
