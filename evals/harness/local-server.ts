import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export interface LocalServer {
  readonly url: string;
  stop(): Promise<void>;
}

const START_SECONDS = 300;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Runs a shell command that serves on loopback at $PORT and holds every reply to the schema in the file $SCHEMA. */
export async function startServer(command: string, schemaFile: string, logFile: string): Promise<LocalServer> {
  const port = await freePort();
  const log = openSync(logFile, 'w');
  const child = spawn('sh', ['-c', `exec ${command}`], {
    env: { ...process.env, PORT: String(port), SCHEMA: schemaFile },
    stdio: ['ignore', log, log],
  });
  const ended = once(child, 'exit');
  // Asked politely, a server would first finish a reply that nobody waits for.
  process.once('exit', () => child.kill('SIGKILL'));
  const url = `http://127.0.0.1:${port}`;
  const stop = async () => {
    child.kill();
    await ended;
  };
  for (let waits = 0; waits < START_SECONDS * 4 && child.exitCode === null && !child.signalCode; waits++) {
    const health = await fetch(`${url}/health`).catch(() => undefined);
    if (health?.ok) return { url, stop };
    await sleep(250);
  }
  await stop();
  throw new Error(`the server did not start: see ${logFile}`);
}
