import { defineCommand, EXIT } from '../command.ts';

const spec = { usage: 'mcp', about: 'Not built yet.', operands: [0, 0], flags: {}, examples: [] } as const;
export const command = defineCommand(spec, () => EXIT.usage);
