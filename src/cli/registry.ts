import type { Command } from './command.ts';

interface Entry {
  readonly summary: string;
  readonly load: () => Promise<{ readonly command: Command }>;
}

/** The named commands. Each is loaded only when it is run, so that none slows validation. */
export const COMMANDS: ReadonlyMap<string, Entry> = new Map<string, Entry>([
  ['rule', { summary: 'Describe a finding code or a NIST constraint', load: () => import('./commands/rule.ts') }],
]);
