import { UsageError } from '../../node/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand(
  {
    usage: 'coverage',
    about: 'Show what of its baseline a document has answered.',
    operands: [0, Infinity],
    flags: {},
    examples: [],
  },
  () => {
    throw new UsageError('this command is not built yet');
  },
);
