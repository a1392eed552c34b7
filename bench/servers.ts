import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import type * as Library from '../src/index.ts';
import { planOnCatalog } from './generated.ts';
import { COMMAND, ours, rev5 } from './inputs.ts';
import { BARE_ENV, interleave, median, milliseconds, printTable, ratio } from './measure.ts';

const REPEATS = 21;

async function timeRepeatedly(work: (turn: number) => unknown): Promise<number> {
  const times: number[] = [];
  for (let turn = 0; turn < REPEATS; turn++) {
    const start = performance.now();
    await work(turn);
    times.push(performance.now() - start);
  }
  return median(times);
}

async function libraryCall(path: string): Promise<number> {
  const { validate } = (await import(pathToFileURL(resolve('dist/index.js')).href)) as typeof Library;
  const text = readFileSync(path, 'utf8');
  return timeRepeatedly(() => validate(text, { path, host: { read: (name) => readFileSync(name) } }));
}

/** From a keystroke in the title to its diagnostics. */
async function editorEdit(path: string): Promise<number> {
  const server = spawn(process.execPath, [COMMAND, 'lsp'], { env: BARE_ENV, stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createProtocolConnection(server.stdout, server.stdin);
  const diagnosed = (method: string, params: object) =>
    new Promise((done) => {
      connection.onNotification('textDocument/publishDiagnostics', done);
      void connection.sendNotification(method, params);
    });
  connection.listen();
  await connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
  await connection.sendNotification('initialized', {});
  const [uri, text] = [pathToFileURL(path).href, readFileSync(path, 'utf8')];
  await diagnosed('textDocument/didOpen', { textDocument: { uri, languageId: 'json', version: 0, text } });
  const lines = text.split('\n');
  const line = lines.findIndex((each) => each.includes('"title"'));
  const at = { line, character: (lines[line]?.length ?? 0) - 3 };
  const time = await timeRepeatedly((turn) =>
    diagnosed('textDocument/didChange', {
      textDocument: { uri, version: turn + 1 },
      contentChanges: [{ range: { start: at, end: at }, text: 'x' }],
    }),
  );
  connection.dispose();
  server.kill();
  return time;
}

async function assistantCall(path: string): Promise<number> {
  const client = new Client({ name: 'bench', version: '1' });
  const args = [COMMAND, 'mcp', '--root', '/'];
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, env: BARE_ENV, cwd: dirname(path) }),
  );
  const time = await timeRepeatedly(async () => {
    const { isError } = await client.callTool({ name: 'validate', arguments: { path } });
    if (isError) throw new Error(`the MCP server refused ${path}`);
  });
  await client.close();
  return time;
}

export async function servers(rounds: number): Promise<void> {
  const inputs = [
    ['The example profile', resolve('examples/profile.json')],
    ['A 1 MB SSP on the SP 800-53 catalog', planOnCatalog(400)],
    ['That 3 MB catalog', rev5('catalog')],
  ] as const;
  const rows: string[][] = [];
  for (const [name, path] of inputs) {
    const { cold } = interleave({ cold: ours(path) }, rounds);
    const warm = [await libraryCall(path), await editorEdit(path), await assistantCall(path)];
    rows.push([name, milliseconds(cold.ms), ...warm.map((ms) => `${milliseconds(ms)}, ${ratio(ms, cold.ms)}`)]);
  }
  printTable('Warm, against a cold run', ['Input', 'Cold', 'Library', 'LSP edit', 'MCP call'], rows);
}
