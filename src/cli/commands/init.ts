import { UsageError } from '../../node/errors.ts';
import { defineCommand } from '../command.ts';

export const command = defineCommand(
  { usage: 'init', about: 'Start a valid document.', operands: [0, Infinity], flags: {}, examples: [] },
  () => {
    throw new UsageError('this command is not built yet');
  },
);
