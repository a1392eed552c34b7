import { UsageError } from '../../node/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand(
  {
    usage: 'fetch',
    about: 'Download the imports that are cited by URL.',
    operands: [0, Infinity],
    flags: {},
    examples: [],
  },
  () => {
    throw new UsageError('this command is not built yet');
  },
);
