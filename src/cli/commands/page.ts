import { FileHost } from '../../node/file-host.ts';
import { writeOutput } from '../../node/output.ts';
import { UsageError } from '../../node/errors.ts';
import { renderPage } from '../../page/page-file.tsx';
import { printable } from '../../text/quote.ts';
import { defineCommand, EXIT } from '../command.ts';
import { printError } from '../terminal.ts';

export const command = defineCommand(
  {
    usage: 'page --out FILE',
    about: 'Writes one HTML file that validates in a browser, from disk or any static host. It uploads nothing.',
    operands: [0, 0],
    flags: { out: { value: 'FILE', help: 'Where to write the page' } },
    examples: ['page --out oscal-validate.html'],
  },
  (_, { out }) => {
    if (out === undefined) throw new UsageError('say where to write the page, such as --out oscal-validate.html');
    writeOutput(out, renderPage(), new FileHost());
    printError(`Wrote ${printable(out)}. Open it in a browser.\n`);
    return EXIT.done;
  },
);
