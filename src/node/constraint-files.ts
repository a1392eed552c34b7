import { createHash } from 'node:crypto';
import type { ConstraintSet } from '../checks/constraints/constraint-set.ts';
import { compileConstraints } from '../checks/constraints/external/compile.ts';
import { gatherFiles } from '../checks/constraints/external/gather.ts';
import { withLeastCompiler } from '../metapath/full/lazy-compiler.ts';
import { causeOf, UsageError } from './errors.ts';
import { type FileHost, portablePath } from './file-host.ts';

/** Reads and compiles the constraint files that the user named, and all that they import. */
export async function readConstraintFiles(host: FileHost, paths: readonly string[]): Promise<ConstraintSet> {
  const given = paths.map((path) => ({ path: portablePath(path), content: bytesOf(host, path) }));
  const files = gatherFiles(given, host, (content) => createHash('sha256').update(content).digest('hex'));
  return withLeastCompiler((compiler) => compileConstraints(files, compiler));
}

function bytesOf(host: FileHost, path: string): Uint8Array {
  try {
    const bytes = host.readNamed(path);
    if (!bytes) throw new Error('there is no such file');
    return bytes;
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${causeOf(error)}`);
  }
}
