import { UsageError } from '../../node/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand(
  {
    usage: 'query',
    about: 'Try a Metapath expression on documents.',
    operands: [0, Infinity],
    flags: {},
    examples: [],
  },
  () => {
    throw new UsageError('this command is not built yet');
  },
);
