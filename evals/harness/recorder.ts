import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { withoutSecrets } from '../../src/ai/provider/connect.ts';
import { replaceFile } from '../../src/node/output.ts';
import { sha256 } from '../../src/node/pinned-file.ts';

/** Bodies only: headers carry the credentials. */
export interface Recording {
  readonly request: string;
  readonly response: string;
  readonly date: string;
  readonly seconds: number;
}

/** A `fetch` that answers from the recordings in `folder`, and asks `send`, if there is one, for what they lack. */
export function recordingFetch(folder: string, send: typeof fetch | undefined, used: Recording[]): typeof fetch {
  return async (input, init) => {
    const request = await new Response(init?.body).text();
    const path = join(folder, `${sha256(new URL(new Request(input).url).pathname + request)}.json`);
    if (!existsSync(path)) {
      const start = performance.now();
      const live = send ? await send(input, init) : new Response('{}', { status: 400 });
      if (!live.ok) return live;
      const response = withoutSecrets(await live.text());
      const seconds = Math.round(performance.now() - start) / 1000;
      const recording: Recording = { request, response, date: new Date().toISOString().slice(0, 10), seconds };
      replaceFile(path, JSON.stringify(recording));
    }
    const recording = JSON.parse(readFileSync(path, 'utf8')) as Recording;
    used.push(recording);
    return new Response(recording.response, { headers: { 'content-type': 'application/json' } });
  };
}
