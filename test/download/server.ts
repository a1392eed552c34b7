import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { COMMAND } from '../support/command.ts';

/**
 * A server on the loopback interface for one test. `routes` maps a path to text or bytes, to an object that is sent as
 * JSON, or to a function of (response, how often the path was asked for). Any other path is a 404.
 */
export async function serve(routes) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, headers: request.headers });
    const route = routes[request.url];
    if (route === undefined) response.writeHead(404).end('Not found');
    else if (typeof route === 'function') route(response, requests.filter(({ path }) => path === request.url).length);
    else response.end(typeof route === 'string' || route instanceof Uint8Array ? route : JSON.stringify(route));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  const host = `127.0.0.1:${port}`;
  return { server, routes, requests, port, host, url: (path) => `http://${host}${path}` };
}

export const redirectTo = (location) => (response) => response.writeHead(302, { location }).end();

/** Runs the built command without blocking this process, whose servers must answer it. */
export function runBeside(args, cwd, env = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env }, maxBuffer: 2 ** 28 };
    execFile(process.execPath, [COMMAND, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
