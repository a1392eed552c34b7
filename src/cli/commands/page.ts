import { UsageError } from '../../node/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand(
  {
    usage: 'page',
    about: 'Write the page that validates in a browser.',
    operands: [0, Infinity],
    flags: {},
    examples: [],
  },
  () => {
    throw new UsageError('this command is not built yet');
  },
);
