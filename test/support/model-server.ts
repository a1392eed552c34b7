import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, onTestFinished, vi } from 'vitest';
import { installWithOwnCorpus } from '../ai/own-corpus.ts';
import { folderWith } from './command.ts';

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

/** What a script can see of a request: its sentences and facts by id, its data by name, and its first sentence. */
function describeRequest({ url, headers }, body) {
  const user = body.messages[0].content;
  const numbered = (pattern) => Object.fromEntries([...user.matchAll(pattern)].map(([, id, words]) => [id, words]));
  const sentences = numbered(/^\[(S\d+\.\d+)\] (?:The value `\S+`: )?(.*)$/gm);
  const facts = numbered(/^\[(T\d+)\] (.*)$/gm);
  const blocks = Object.entries(numbered(/^<data name="(\w+)">\n(.*)\n<\/data>$/gm));
  const data = Object.fromEntries(blocks.map(([name, value]) => [name, JSON.parse(value)]));
  return { url, headers, body, user, sentences, facts, data, quote: { sentence: 'S1.1', text: sentences['S1.1'] } };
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
      reply.http ?? message(JSON.stringify({ refused: false, text: '', ...reply })).http;
    state.active--;
    response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1', ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const close = () => new Promise((closed) => server.close(closed).closeAllConnections());
  onTestFinished(close);
  return Object.assign(state, { url: `http://127.0.0.1:${server.address().port}`, close });
}

/** Gives a suite the built package with a corpus of our own, and the means to run it against a scripted server. */
export function useModelCommands() {
  let home, dist;
  beforeAll(() => {
    home = mkdtempSync(join(tmpdir(), 'oscal-home-'));
    dist = installWithOwnCorpus(home);
  });
  afterAll(() => rmSync(home, { recursive: true, force: true }));

  const environment = (server, provider = 'anthropic') => ({
    HOME: home,
    XDG_CACHE_HOME: home,
    OSCAL_VALIDATE_AI_PROVIDER: provider,
    ANTHROPIC_BASE_URL: server.url,
    ANTHROPIC_BEDROCK_BASE_URL: server.url,
    AWS_EC2_METADATA_DISABLED: 'true',
    ...DUMMY_KEYS[provider],
  });

  /** `oscal-validate/ai`, pointed for one test at a server with this script. */
  async function library(script) {
    const server = await modelServer(script);
    for (const [name, value] of Object.entries(environment(server))) vi.stubEnv(name, value);
    onTestFinished(() => vi.unstubAllEnvs());
    return { ...(await import(pathToFileURL(join(dist, 'ai.js')).href)), requests: server.requests };
  }

  async function converse(
    args,
    script,
    { files = {}, cwd = folderWith(files), provider, env, command = join(dist, 'oscal-validate.cjs') } = {},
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
  return { converse, environment, library };
}
