import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { COMMAND, folderWith } from './command.ts';
import { shared } from './shared.ts';

export const DUMMY_KEYS = {
  anthropic: { ANTHROPIC_API_KEY: 'sk-dummy-key-0123456789' },
  bedrock: { AWS_ACCESS_KEY_ID: 'DUMMYKEYID0123456789', AWS_SECRET_ACCESS_KEY: 'dummy/secret+0123456789' },
};

/** A scripted HTTP response, in place of a reply. */
export const http = (status, body = {}, headers = {}) => ({ http: { status, body, headers } });

/** A message with this very text, which need not be JSON. */
export const message = (raw, stop_reason = 'end_turn') =>
  http(200, {
    type: 'message',
    role: 'assistant',
    content: [
      { type: 'thinking', thinking: 'THOUGHTS', signature: '' },
      { type: 'text', text: raw },
    ],
    stop_reason,
    usage: { input_tokens: 100, cache_read_input_tokens: 20, output_tokens: 7 },
  });

/** What a script can see of a request: its passages by id, its data by name, and a true quote. */
function describeRequest(request, body) {
  const user = body.messages[0].content;
  const [, ...pieces] = user.slice(0, user.indexOf('\n</passages>')).split(/\n+\[(S\d+)\] .*\n/);
  const passages = Object.fromEntries(pieces.flatMap((id, at) => (at % 2 === 0 ? [[id, pieces[at + 1]]] : [])));
  const data = [...user.matchAll(/^<data name="(\w+)">\n(.*)\n<\/data>$/gm)].map(([, name, value]) => [
    name,
    JSON.parse(value),
  ]);
  const [source, words] =
    Object.entries(passages).flatMap(([id, passage]) => {
      const run = /\b[A-Za-z]+(?: [a-z]+){6}\b/.exec(passage);
      return run ? [[id, run[0]]] : [];
    })[0] ?? [];
  const { url, headers } = request;
  return { url, headers, body, user, passages, data: Object.fromEntries(data), quote: { source, text: words } };
}

/**
 * A loopback server for both providers, which lasts for one test. `script` is a reply, a list of replies in turn, or
 * a function from a request to either a reply or `http(…)`.
 */
export async function modelServer(script) {
  const state = { requests: [], active: 0, mostActive: 0 };
  const server = createServer(async (request, response) => {
    const seen = describeRequest(request, await json(request));
    const turn = state.requests.push(seen) - 1;
    state.mostActive = Math.max(state.mostActive, ++state.active);
    const step = Array.isArray(script) ? script[Math.min(turn, script.length - 1)] : script;
    const reply = await (typeof step === 'function' ? step(seen) : step);
    const { status, body, headers } =
      reply.http ?? message(JSON.stringify({ refused: false, text: '', quotes: [], ...reply })).http;
    state.active--;
    response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  onTestFinished(close);
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}`, close });
}

/** Gives a suite its own cache folder, and the means to run the built command against a scripted server. */
export function useModelCommands() {
  let home;
  beforeAll(() => void (home = mkdtempSync(join(tmpdir(), 'oscal-home-'))));
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  const environment = (server, provider = 'anthropic') => ({
    HOME: home,
    XDG_CACHE_HOME: home,
    OSCAL_VALIDATE_MIRROR: shared('nist'),
    OSCAL_VALIDATE_AI_PROVIDER: provider,
    ANTHROPIC_BASE_URL: server.url,
    ANTHROPIC_BEDROCK_BASE_URL: server.url,
    AWS_EC2_METADATA_DISABLED: 'true',
    ...DUMMY_KEYS[provider],
  });

  async function converse(
    args,
    script,
    { files = {}, cwd = folderWith(files), provider, env, command = COMMAND } = {},
  ) {
    const server = await modelServer(script);
    const child = spawn(process.execPath, [command, ...args], {
      cwd,
      env: { ...environment(server, provider), ...env },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const closed = new Promise((done) => child.on('close', done));
    const [stdout, stderr, status] = await Promise.all([text(child.stdout), text(child.stderr), closed]);
    const result = args.includes('json') && stdout !== '' ? JSON.parse(stdout) : undefined;
    return { status, stdout, stderr, output: stdout + stderr, result, cwd, server, requests: server.requests };
  }
  return { converse, environment };
}
