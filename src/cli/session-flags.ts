import type { SessionOptions } from '../node/session.ts';
import type { Values } from './command.ts';

/** The flags of every command that validates. */
export const SESSION_FLAGS = {
  resolve: { value: 'PATH', repeats: true, help: 'A file, folder or glob that supplies imports' },
  constraints: { value: 'FILE', repeats: true, help: 'External Metaschema constraints to apply too' },
  'oscal-version': { value: 'X', help: 'Judge by this release, not the declared one' },
  root: { value: 'DIR', help: 'Read no import from outside this folder' },
  now: { value: 'TIMESTAMP', help: 'The current time, for rules that ask for it' },
  config: { value: 'FILE', help: 'Settings in JSON or YAML: resolve, constraints, mappings, levels' },
} as const;

export function sessionOptions(flags: Values<typeof SESSION_FLAGS>): SessionOptions {
  const { resolve, constraints, root, now, config } = flags;
  return { resolve, constraints, root, now, config, oscalVersion: flags['oscal-version'] };
}

export const FORMAT_FLAG = {
  format: { choices: ['text', 'json'], help: 'The form of the output (default: text)' },
} as const;
