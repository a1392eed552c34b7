// `fetch` from a server on this machine, so that only the command's own time counts.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { ours, rev5 } from './inputs.ts';
import { interleave, milliseconds, printTable, ratio, SCRATCH, scratchFile } from './measure.ts';

/** A process of its own, since this one blocks while it times a command. */
const SERVER = `
  const { readFile } = require('fs');
  const { basename, join } = require('path');
  const server = require('http').createServer((request, response) =>
    readFile(join(process.argv[2], basename(request.url)), (error, bytes) => response.writeHead(error ? 404 : 200).end(bytes)));
  server.listen(0, '127.0.0.1', () => console.log(server.address().port));`;

export async function fetching(rounds: number): Promise<void> {
  const catalog = rev5('catalog');
  const server = spawn(process.execPath, [scratchFile('server.cjs', SERVER), dirname(catalog)]);
  try {
    const host = `127.0.0.1:${String(await once(server.stdout, 'data')).trim()}`;
    const example = readFileSync('examples/profile.json', 'utf8');
    const profile = scratchFile('by-url.json', example.replace('catalog.xml', `http://${host}/${basename(catalog)}`));
    const folder = join(SCRATCH, 'fetched');
    const fetch = (...more: string[]) => ({
      ...ours('fetch', profile, '--into', folder, '--allow-host', host, ...more),
      exits: [0],
    });
    const { download, again, validate } = interleave(
      { download: fetch('--update'), again: fetch(), validate: ours(profile, '--resolve', folder) },
      rounds,
    );
    const row = (name: string, ms: number) => [name, milliseconds(ms), ratio(ms, validate.ms)];
    printTable(
      'Fetching',
      ['Work', 'Time', 'Ratio'],
      [
        row('Validating a profile with the fetched SP 800-53 catalog', validate.ms),
        row('`fetch --update`, which downloads that catalog', download.ms),
        row('`fetch`, with nothing left to download', again.ms),
      ],
    );
  } finally {
    server.kill();
  }
}
