import { TOOL } from '../../findings/report.ts';
import { DEFAULT_FETCH_FOLDER } from '../../imports/urls.ts';
import { renderFetch } from '../../report/fetch.ts';
import { renderJson } from '../../report/json.ts';
import { printable } from '../../text/quote.ts';
import { defineCommand, EXIT } from '../command.ts';
import { FORMAT_FLAG, SESSION_FLAGS } from '../session-flags.ts';
import { print, printError } from '../terminal.ts';

/** A large file says this often how far it has come. */
const PROGRESS_INTERVAL_MS = 3000;

export const command = defineCommand(
  {
    usage: 'fetch PATH…',
    about: 'Downloads the imports that documents cite by URL, and theirs in turn, and locks each URL to its copy.',
    operands: [1, Infinity],
    flags: {
      into: { value: 'DIR', help: `The folder for the copies and the lock file (default: ${DEFAULT_FETCH_FOLDER})` },
      update: { help: 'Download the locked URLs again, and say what changed' },
      'allow-host': { value: 'HOST[:PORT]', repeats: true, help: 'A host that may be private or use plain http' },
      resolve: SESSION_FLAGS.resolve,
      config: SESSION_FLAGS.config,
      ...FORMAT_FLAG,
    },
    examples: ['fetch ssp.json --into imports', 'ssp.json --resolve imports', 'fetch package/ --into imports --update'],
    more: 'Exit: 0 done; 1 a download failed; 2 wrong usage or an unreadable file.\n',
  },
  async (paths, flags) => {
    const { fetchImports } = await import('../../download/fetch-imports.ts');
    let saidAt = Date.now();
    const say = (line: string): void => {
      saidAt = Date.now();
      printError(`${printable(line)}\n`);
    };
    const report = await fetchImports(paths, {
      into: flags.into ?? DEFAULT_FETCH_FOLDER,
      update: flags.update,
      allowedHosts: flags['allow-host'],
      resolve: flags.resolve,
      config: flags.config,
      onStart: (url) => say(`Downloading ${url}`),
      onRetry: (url, cause) => say(`Trying ${url} again: ${cause}`),
      onBytes(url, received) {
        if (Date.now() - saidAt > PROGRESS_INTERVAL_MS) say(`Received ${(received / 2 ** 20).toFixed(1)} MB of ${url}`);
      },
    });
    print(flags.format === 'json' ? renderJson({ reportVersion: 1, tool: TOOL, ...report }) : renderFetch(report));
    if (report.unreadable.length > 0) return EXIT.usage;
    return report.files.some(({ outcome }) => outcome === 'failed') ? EXIT.findings : EXIT.done;
  },
);
