import { UsageError } from '../../node/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand(
  {
    usage: 'upgrade',
    about: 'Move documents to a later OSCAL release.',
    operands: [0, Infinity],
    flags: {},
    examples: [],
  },
  () => {
    throw new UsageError('this command is not built yet');
  },
);
