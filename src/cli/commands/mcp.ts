import { serveAssistant } from '../../mcp/server.ts';
import { defineCommand, EXIT } from '../command.ts';
import { SESSION_FLAGS, sessionOptions } from '../session-flags.ts';

export const command = defineCommand(
  {
    usage: 'mcp',
    about:
      'Serves an assistant on standard input and output, with tools that only read: validate, rule, check_patch, shape, control, coverage, changes and init.',
    operands: [0, 0],
    flags: {
      ...SESSION_FLAGS,
      root: { value: 'DIR', help: 'Read no document from outside this folder (default: the working directory)' },
    },
    examples: ['mcp', 'mcp --root package/ --resolve package/catalogs/'],
  },
  async (_, flags) => {
    await serveAssistant(sessionOptions(flags));
    return EXIT.done;
  },
);
