import { decode } from '../document/decode.ts';
import { causeOf, UsageError } from './errors.ts';
import { type FileHost, portablePath } from './file-host.ts';
import type { SettingsFile } from './settings-file.ts';

/** Reads a file of settings or rules that the user named. */
function readTextFile(host: FileHost, path: string): string {
  try {
    const bytes = host.readNamed(path);
    if (!bytes) throw new Error('there is no such file');
    const { text, fault } = decode(bytes);
    if (fault) throw fault;
    return text;
  } catch (error) {
    throw new UsageError(`cannot read ${path}: ${causeOf(error)}`);
  }
}

export function readSettingsFile(host: FileHost, path: string): SettingsFile {
  return { path: portablePath(path), text: readTextFile(host, path) };
}
