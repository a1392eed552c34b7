import { problemWithNamespace } from '../fixes/namespaces.ts';
import type { Permissions } from '../fixes/planner.ts';
import { UsageError } from '../node/errors.ts';
import type { Values } from './command.ts';

/** The flags that allow more than the safe fixes. */
export const PERMISSION_FLAGS = {
  ns: { value: 'URI', help: 'The namespace to give to prop and part names of your own' },
  unsafe: { help: 'Also make new UUIDs, correct near misses and the like; read the diff' },
} as const;

export function permissionsOf({ ns, unsafe }: Values<typeof PERMISSION_FLAGS>): Permissions {
  const problem = ns === undefined ? undefined : problemWithNamespace(ns);
  if (problem) throw new UsageError(`--ns ${problem}`);
  return { ns, unsafe };
}
