import { serveEditor } from '../../lsp/server.ts';
import { defineCommand, EXIT } from '../command.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';

export const command = defineCommand(
  {
    usage: 'lsp',
    about: 'Serves an editor on standard input and output: diagnostics, quick fixes, definitions and completion.',
    operands: [0, 0],
    flags: {
      ...SESSION_FLAGS,
      stdio: { help: 'Accepted because editors pass it; there is no other transport' },
      clientProcessId: { value: 'PID', help: 'Accepted because editors pass it' },
    },
    examples: ['lsp', 'lsp --resolve catalogs/ --constraints house-rules.xml'],
  },
  async (_, flags) => {
    await serveEditor(sessionOptions(flags));
    return EXIT.done;
  },
);
