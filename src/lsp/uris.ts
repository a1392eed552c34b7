import { isAbsolute, join, relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { portablePath } from '../node/file-host.ts';

/** Undefined for what is not a local file: an untitled buffer, a version-control view, another machine's share. */
export function fileOfUri(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

export function uriOfPath(path: string): string {
  return pathToFileURL(resolve(path)).href;
}

/** Messages quote paths, so one under the working directory is spelt as the command would be given it. */
export function shortPath(path: string): string {
  const route = relative('.', path);
  return portablePath(route.startsWith('..') || isAbsolute(route) ? resolve(path) : route || '.');
}

/** A buffer with no file imports from `folder`, under a name that hides no real file. Its language hints at its format. */
export function pathOfBuffer(uri: string, languageId: string, folder: string): string {
  return shortPath(fileOfUri(uri) ?? join(folder, `${encodeURIComponent(uri)}.${encodeURIComponent(languageId)}`));
}
