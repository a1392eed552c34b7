// Loaded into the built command with --import. It stands where a proxy would, and leaves Bedrock's signatures whole.
import { appendFileSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withoutSecrets } from '../../src/ai/provider/connect.ts';
import { sha256 } from '../../src/node/pinned-file.ts';

/** Bodies only: headers carry the credentials. */
export interface Recording {
  readonly request: string;
  readonly response: string;
  readonly date: string;
  readonly seconds: number;
}

/** `trace` is a file that lists the recordings used. */
const { EVALS_RECORDINGS: folder = '', EVALS_TRACE: trace = '', EVALS_MAY_SEND: maySend } = process.env;
const send = globalThis.fetch;

globalThis.fetch = async (input, init) => {
  const { url } = new Request(input);
  const request = await new Response(init?.body).text();
  const path = join(folder, `${sha256(new URL(url).pathname + request)}.json`);
  if (!existsSync(path)) {
    const start = performance.now();
    const live = maySend ? await send(input, init) : new Response('{}', { status: 400 });
    if (!live.ok) return live;
    const response = withoutSecrets(await live.text());
    const seconds = Math.round(performance.now() - start) / 1000;
    const recording: Recording = { request, response, date: new Date().toISOString().slice(0, 10), seconds };
    writeFileSync(`${path}.${process.pid}`, JSON.stringify(recording));
    renameSync(`${path}.${process.pid}`, path);
  }
  const recording = JSON.parse(readFileSync(path, 'utf8')) as Recording;
  appendFileSync(trace, `${path}\n`);
  return new Response(recording.response, { headers: { 'content-type': 'application/json' } });
};
