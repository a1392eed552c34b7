import { defineCommand, EXIT } from '../cli/command.ts';

const spec = { usage: '', about: 'Not built yet.', operands: [0, 0], flags: {}, examples: [] } as const;
const unbuilt = defineCommand(spec, () => EXIT.usage);
export const commands = { explain: unbuilt, repair: unbuilt, walkthrough: unbuilt, ask: unbuilt, corpus: unbuilt };
